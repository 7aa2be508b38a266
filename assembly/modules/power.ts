// One network of wires. Each has an instance, and so a memory, of its own.
// power/flood.ts explains what makes it fast.

import { createFlood } from "../power/flood";
import { createReadout } from "../power/readout";
import { createWiring } from "../power/wiring";

export { powerCellsAddress, powerCellsChanged, powerSetCell } from "../power/wiring";
export { powerFlood } from "../power/flood";
export { powerArmsAt, powerReadArms } from "../power/readout";

/** Sizes the network. Call it once per instance: the stub runtime frees nothing. */
export function powerCreate(width: i32, height: i32): void {
  createWiring(width, height);
  createFlood();
  createReadout();
}
