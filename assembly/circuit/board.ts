// The board that every part of the circuit kernel works on.
//
//   labels  i32 per cell   0 for an open cell; the two terminals of a pair share a number
//   arms    u8  per cell   the sides that a wire leaves by
//
// The host reads and writes both, row by row.

import { EAST, NORTH, SOUTH, WEST } from "../constants";
import { MAX_CELLS } from "./constants";

export const OFF_BOARD = -1;

export let width = 0;
export let height = 0;
export let cellCount = 0;
export const labels = new StaticArray<i32>(MAX_CELLS);
export const arms = new StaticArray<u8>(MAX_CELLS);

/** The two terminals of each pair, in the order of their first cells. */
export const terminals = new StaticArray<i32>(MAX_CELLS);
export let pairCount = 0;

const neighbours = new StaticArray<i32>(MAX_CELLS * 4);
const pairOfLabel = new StaticArray<i32>(MAX_CELLS + 1);

export function circuitLabelsAddress(): usize {
  return changetype<usize>(labels);
}

export function circuitArmsAddress(): usize {
  return changetype<usize>(arms);
}

export function circuitResize(columns: i32, rows: i32): void {
  if (columns === width && rows === height) return;
  width = columns;
  height = rows;
  cellCount = columns * rows;
  for (let cell = 0; cell < cellCount; cell++) {
    const x = cell % width;
    neighbours[cell * 4] = cell >= width ? cell - width : OFF_BOARD;
    neighbours[cell * 4 + 1] = x < width - 1 ? cell + 1 : OFF_BOARD;
    neighbours[cell * 4 + 2] = cell + width < cellCount ? cell + width : OFF_BOARD;
    neighbours[cell * 4 + 3] = x > 0 ? cell - 1 : OFF_BOARD;
  }
}

/** Call after writing `labels`, in which each number from 1 to MAX_CELLS must be twice or not at all. */
export function circuitFindPairs(): void {
  pairCount = 0;
  for (let cell = 0; cell < cellCount; cell++) pairOfLabel[labels[cell]] = -1;
  for (let cell = 0; cell < cellCount; cell++) {
    const label = labels[cell];
    if (label === 0) continue;
    if (pairOfLabel[label] >= 0) terminals[pairOfLabel[label] * 2 + 1] = cell;
    else terminals[(pairOfLabel[label] = pairCount++) * 2] = cell;
  }
}

/** A way is 0 for north to 3 for west, and its arm is `1 << way`. */
export function neighbourOf(cell: i32, way: i32): i32 {
  return neighbours[cell * 4 + way];
}

export function clearArms(): void {
  arms.fill(0, 0, cellCount);
}

export function link(cell: i32, other: i32): void {
  const first = min(cell, other);
  const second = max(cell, other);
  const isBelow = second - first === width;
  arms[first] |= u8(isBelow ? SOUTH : EAST);
  arms[second] |= u8(isBelow ? NORTH : WEST);
}
