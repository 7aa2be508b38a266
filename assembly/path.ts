// Breadth-first distances over a grid that lives in this instance's memory.
//
//   walls      u8  per cell   non-zero is a wall; the host fills it once, then calls setWall
//   exits      u8  per cell   the sides that lead to an open cell
//   distances  i32 per cell   the last search's result
//   queue      i32 per cell   each cell enters at most once, so it never wraps
//
// The exits are kept up to date as walls change. A search therefore tests no edge, reads no wall
// and needs no padding, and its result is already in the layout that the caller wants.

import { EAST, NEVER, NORTH, SOUTH, WEST } from "./constants";

let width = 0;
let height = 0;
let walls = new StaticArray<u8>(0);
let exits = new StaticArray<u8>(0);
let distances = new StaticArray<i32>(0);
let queue = new StaticArray<i32>(0);

/** Sizes the grid. Call it once per instance: the stub runtime frees nothing. */
export function gridCreate(columns: i32, rows: i32): void {
  width = columns;
  height = rows;
  const cells = columns * rows;
  walls = new StaticArray<u8>(cells);
  exits = new StaticArray<u8>(cells);
  distances = new StaticArray<i32>(cells);
  queue = new StaticArray<i32>(cells);
}

export function gridWallsAddress(): usize {
  return changetype<usize>(walls);
}

export function gridDistancesAddress(): usize {
  return changetype<usize>(distances);
}

/** Call after writing to `walls` directly. */
export function gridWallsChanged(): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) findExits(x, y);
  }
}

export function gridSetWall(cell: i32, isWall: bool): void {
  walls[cell] = u8(isWall);
  const x = cell % width;
  const y = cell / width;
  if (y > 0) findExits(x, y - 1);
  if (x < width - 1) findExits(x + 1, y);
  if (y < height - 1) findExits(x, y + 1);
  if (x > 0) findExits(x - 1, y);
}

function findExits(x: i32, y: i32): void {
  const cell = y * width + x;
  let sides = 0;
  if (y > 0 && !walls[cell - width]) sides |= NORTH;
  if (x < width - 1 && !walls[cell + 1]) sides |= EAST;
  if (y < height - 1 && !walls[cell + width]) sides |= SOUTH;
  if (x > 0 && !walls[cell - 1]) sides |= WEST;
  exits[cell] = u8(sides);
}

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
