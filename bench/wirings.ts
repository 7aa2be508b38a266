// Networks for the power kernel to be timed and tested on. Each has one source, in its first cell.

import { WIRE } from "../host/kernels/index.ts";

const { north, east, south, west, source } = WIRE;

/** One wire that winds from the top left corner through every cell to the middle. */
export function spiralWiring(width: number, height: number): Uint8Array {
  const wires = new Uint8Array(width * height);
  const legs = [
    [1, east, west],
    [width, south, north],
    [-1, west, east],
    [-width, north, south],
  ];
  const lengths = [width - 1, height - 1];
  for (let cell = 0, leg = 0, laid = 1; laid < wires.length; leg++) {
    const [step, out, back] = legs[leg % 4];
    for (let left = lengths[leg % 2]; left > 0; left--, laid++) {
      wires[cell] |= out;
      wires[(cell += step)] |= back;
    }
    if (leg > 0) lengths[leg % 2]--;
  }
  wires[0] |= source;
  return wires;
}
