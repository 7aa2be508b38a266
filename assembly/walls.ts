// The grid that lives in this instance's memory, which the path and sight kernels read.
//
//   walls      u8  per cell   non-zero is a wall; the host fills it once, then calls setWall
//   exits      u8  per cell   the sides that lead to an open cell
//   distances  i32 per cell   the last breadth-first search's result
//   queue      i32 per cell   that search's queue, or the last path; no cell is in it twice
//
// The exits are kept up to date as walls change. A search therefore tests no edge, reads no wall
// and needs no padding, and its result is already in the layout that the caller wants.

import { EAST, NORTH, SOUTH, WEST } from "./constants";

export let width = 0;
export let height = 0;
export let walls = new StaticArray<u8>(0);
export let exits = new StaticArray<u8>(0);
export let distances = new StaticArray<i32>(0);
export let queue = new StaticArray<i32>(0);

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
