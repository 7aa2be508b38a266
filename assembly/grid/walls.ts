// The grid that lives in this instance's memory, which the path and sight kernels read.
//
//   walls      u8  per cell   non-zero is a wall; the host fills it once, then calls setWall
//   exits      u8  per cell   the sides that lead to an open cell
//   openRows   u64 per row    on a small grid, a bit for each open cell
//   distances  i32 per cell   the last breadth-first search's result
//   queue      i32 per cell   that search's queue, or the last path; no cell is in it twice
//
// The exits are kept up to date as walls change. A search therefore tests no edge, reads no wall
// and needs no padding, and its result is already in the layout that the caller wants.

import { EAST, NORTH, SOUTH, WEST } from "../constants";

/** A grid is small if neither side is longer than this, so that a row fits in a word. */
export const SMALL_SIDE = 64;
/** Vector stores may run this far past the last cell. */
const SLACK = 2 * SMALL_SIDE;

export let width = 0;
export let height = 0;
export let cellCount = 0;
export let isSmall = false;
export let openCount = 0;
/** Pairs of open cells that share a side. */
export let linkCount = 0;
/** It changes whenever a wall does, so that what was worked out from the walls can tell that it is stale. */
export let revision: i64 = 0;

export let walls = new StaticArray<u8>(0);
export let exits = new StaticArray<u8>(0);
export const openRows = new StaticArray<u64>(SMALL_SIDE);
export let distances = new StaticArray<i32>(0);
export let queue = new StaticArray<i32>(0);

/** Makes an open grid. Call it once per instance: the stub runtime frees nothing. */
export function gridCreate(columns: i32, rows: i32): void {
  width = columns;
  height = rows;
  cellCount = columns * rows;
  isSmall = max(columns, rows) <= SMALL_SIDE;
  walls = new StaticArray<u8>(cellCount);
  exits = new StaticArray<u8>(cellCount);
  distances = new StaticArray<i32>(cellCount + SLACK);
  queue = new StaticArray<i32>(cellCount + SLACK);
}

export function gridWallsAddress(): usize {
  return changetype<usize>(walls);
}

export function gridDistancesAddress(): usize {
  return changetype<usize>(distances);
}

export function gridPathAddress(): usize {
  return changetype<usize>(queue);
}

/** Call after `gridCreate`, and after writing to `walls` directly. */
export function gridWallsChanged(): void {
  revision++;
  openCount = linkCount = 0;
  openRows.fill(0);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      findExits(x, y);
      if (walls[y * width + x]) continue;
      openCount++;
      linkCount += popcnt(i32(exits[y * width + x]) & (EAST | SOUTH));
      if (isSmall) openRows[y] |= u64(1) << x;
    }
  }
}

export function gridSetWall(cell: i32, isWall: bool): void {
  if ((walls[cell] !== 0) === isWall) return;
  revision++;
  walls[cell] = u8(isWall);
  const change = isWall ? -1 : 1;
  openCount += change;
  linkCount += change * popcnt(i32(exits[cell]));
  const x = cell % width;
  const y = cell / width;
  if (isSmall) openRows[y] ^= u64(1) << x;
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
