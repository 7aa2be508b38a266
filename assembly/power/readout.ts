// Turns the flood's bitboards back into arms: for one cell, or for all, 16 at a time.

import { EAST, NORTH, SOUTH, WEST } from "../constants";
import { liveColumns, liveRows } from "./flood";
import { bitAt, cells, height, SLACK, tileAt, width } from "./wiring";

let liveArms = new StaticArray<u8>(0);

export function createReadout(): void {
  liveArms = new StaticArray<u8>(width * height + SLACK);
}

export function powerArmsAt(cell: i32): i32 {
  const tile = tileAt(cell % width, cell / width);
  const bit = bitAt(cell % width, cell / width);
  const along = liveRows[tile] & bit ? EAST | WEST : 0;
  const down = liveColumns[tile] & bit ? NORTH | SOUTH : 0;
  return cells[cell] & (along | down);
}

/** Writes the live arms of every cell, and returns their address. */
export function powerReadArms(): usize {
  const wires = changetype<usize>(cells);
  const arms = changetype<usize>(liveArms);
  const rows = changetype<usize>(liveRows);
  const columns = changetype<usize>(liveColumns);
  const across = width;
  for (let y = 0; y < height; y++) {
    // Picks this row's byte of one tile eight times, and then of the next.
    const row = i8x16.add(
      i8x16(0, 0, 0, 0, 0, 0, 0, 0, 8, 8, 8, 8, 8, 8, 8, 8),
      i8x16.splat(i8(y & 7)),
    );
    const first = tileAt(0, y) << 3;
    // What spills past the end of a row is overwritten by the next.
    for (let x = 0; x < across; x += 16) {
      const along = spread(v128.load(rows + first + x), row, EAST | WEST);
      const down = spread(v128.load(columns + first + x), row, NORTH | SOUTH);
      const cell = y * across + x;
      v128.store(arms + cell, v128.and(v128.load(wires + cell), v128.or(along, down)));
    }
  }
  return arms;
}

/** A byte for each of the 16 cells in one row of two tiles: `arms` where its bit is set. */
function spread(tiles: v128, row: v128, arms: i32): v128 {
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  return v128.and(i8x16.eq(v128.and(i8x16.swizzle(tiles, row), bits), bits), i8x16.splat(i8(arms)));
}
