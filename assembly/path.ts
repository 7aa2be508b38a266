// Breadth-first distances from one cell to all others.

import { EAST, NEVER, NORTH, SOUTH, WEST } from "./constants";
import { distances, exits, queue, walls, width } from "./walls";

/** Fills `distances` with four-neighbour steps from `start`, and returns how many cells it reached. */
export function gridDistances(start: i32): i32 {
  // Locals stay in registers; globals would be read again after every store.
  const steps = distances;
  const pending = queue;
  const open = exits;
  const stride = width;

  // NEVER is all ones, so a byte fill writes it.
  memory.fill(changetype<usize>(steps), 0xff, usize(steps.length) << 2);
  if (walls[start]) return 0;

  steps[start] = 0;
  pending[0] = start;
  let tail = 1;
  for (let head = 0; head < tail; head++) {
    const cell = pending[head];
    const sides = i32(open[cell]);
    const next = steps[cell] + 1;
    if (sides & NORTH) tail = visit(steps, pending, tail, cell - stride, next);
    if (sides & WEST) tail = visit(steps, pending, tail, cell - 1, next);
    if (sides & EAST) tail = visit(steps, pending, tail, cell + 1, next);
    if (sides & SOUTH) tail = visit(steps, pending, tail, cell + stride, next);
  }
  return tail;
}

function visit(
  steps: StaticArray<i32>,
  pending: StaticArray<i32>,
  tail: i32,
  cell: i32,
  distance: i32,
): i32 {
  if (steps[cell] !== NEVER) return tail;
  steps[cell] = distance;
  pending[tail] = cell;
  return tail + 1;
}
