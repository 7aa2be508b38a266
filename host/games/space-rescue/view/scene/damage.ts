import { around, type Bounds } from "../../../../gfx/sprite.ts";
import type { Run } from "../../rules/state.ts";
import type { Lattice } from "../layout.ts";

export type Wiring = Pick<Run, "board" | "wires" | "connected">;

/** In cells: how far a cable's glow or a terminal's shadow reaches from the middle of its cell. */
const REACH = 0.6;

/** The reach, from the middle of the board, of all that looks different between two wirings of one board. */
export function damageBetween(lattice: Lattice, before: Wiring, after: Wiring): Bounds {
  const cells = after.wires.flatMap((wire, pair) => {
    const former = before.wires[pair];
    if (before.connected[pair] !== after.connected[pair]) return [...former, ...wire];
    let shared = 0;
    while (shared < wire.length && wire[shared] === former[shared]) shared++;
    const from = Math.max(0, shared - 1);
    return shared === wire.length && shared === former.length
      ? []
      : [...former.slice(from), ...wire.slice(from)];
  });
  const points = cells.map((cell) => lattice.middleOf(cell));
  if (points.length === 0) return around(0);
  const [[left, right], [top, bottom]] = (["x", "y"] as const).map((axis) => {
    const places = points.map((point) => point[axis]);
    return [
      Math.min(...places) - REACH * lattice.pitch,
      Math.max(...places) + REACH * lattice.pitch,
    ];
  });
  return { left: -left, top: -top, right, bottom };
}
