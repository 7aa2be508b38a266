// Breadth-first distances on a small grid, a whole wave at a time and two rows to a register.
//
//   reached  u64 per row             a bit for each cell that some wave has come to
//   planes   u64 per row, × PLANES   a bit of each cell's distance, in Gray code
//
// From one wave to the next the Gray code of the count changes in a single bit. So a wave flips one
// plane, in all the cells that were reached before it. At the end a cell holds the flips that came
// after its own wave, and the last wave's number turns those into its distance.

import { distances, height, openRows, SMALL_SIDE, width } from "./walls";

const PLANES = 8;
const ROW_BYTES = 8;
const PAIR_BYTES = 2 * ROW_BYTES;
const PLANE_BYTES = SMALL_SIDE * ROW_BYTES;

/** It has an empty pair of rows after the last. */
const reached = new StaticArray<u64>(SMALL_SIDE + 2);
const planes = new StaticArray<u64>(SMALL_SIDE * PLANES);

/** Fills `distances` from an open cell. Returns false, and fills nothing, if one would not fit in the planes. */
export function spreadWaves(start: i32): bool {
  const rows = changetype<usize>(reached);
  const open = changetype<usize>(openRows);
  const startRow = start / width;
  const end = ((height + 1) >> 1) * PAIR_BYTES;
  const nothing = i64x2.splat(0);
  for (let at = 0; at < end; at += PAIR_BYTES) v128.store(rows + at, nothing);
  reached[startRow] = u64(1) << (start - startRow * width);

  for (let wave = 1; wave < 1 << PLANES; wave++) {
    const plane = changetype<usize>(planes) + ctz(wave) * PLANE_BYTES;
    if (popcnt(wave) === 1) {
      for (let at = 0; at < end; at += PAIR_BYTES) v128.store(plane + at, nothing);
    }
    let at = (max(startRow - wave, 0) >> 1) * PAIR_BYTES;
    const last = min(((startRow + wave) >> 1) * PAIR_BYTES, end - PAIR_BYTES);
    let pair = v128.load(rows + at);
    let above = straddle(nothing, pair);
    let gained = nothing;
    for (; at <= last; at += PAIR_BYTES) {
      const next = v128.load(rows + at, PAIR_BYTES);
      const below = straddle(pair, next);
      const beside = v128.or(i64x2.shl(pair, 1), i64x2.shr_u(pair, 1));
      const spread = v128.or(v128.or(above, below), v128.or(pair, beside));
      const grown = v128.and(spread, v128.load(open + at));
      v128.store(rows + at, grown);
      v128.store(plane + at, v128.xor(v128.load(plane + at), pair));
      gained = v128.or(gained, v128.xor(grown, pair));
      above = below;
      pair = next;
    }
    if (v128.any_true(gained)) continue;
    readPlanes(wave, end);
    return true;
  }
  return false;
}

/** The lower row of one pair, and the upper row of the next. */
function straddle(upper: v128, lower: v128): v128 {
  return i64x2.shuffle(upper, lower, 1, 2);
}

/** Eight columns of two rows at a time. What spills past the end of a row is overwritten afterwards. */
function readPlanes(lastWave: i32, end: i32): void {
  const first = changetype<usize>(planes);
  const topmost = first + (31 - clz(lastWave)) * PLANE_BYTES;
  const rowBytes = width << 2;
  for (let at = 0; at < end; at += PAIR_BYTES) {
    const row = changetype<usize>(distances) + (at / ROW_BYTES) * rowBytes;
    for (let byte = (width - 1) >> 3; byte >= 0; byte--) {
      let flips = i8x16.splat(0);
      let bit = flips;
      for (let plane = topmost; plane >= first; plane -= PLANE_BYTES) {
        bit = v128.xor(bit, masksOf(plane + at + byte));
        flips = i8x16.sub(i8x16.add(flips, flips), bit);
      }
      // All ones is NEVER, at any width.
      const never = v128.not(masksOf(changetype<usize>(reached) + at + byte));
      const steps = v128.or(v128.xor(flips, i8x16.splat(i8(lastWave))), never);
      const cell = row + (byte << 5);
      storeEight(
        cell,
        i8x16.shuffle(steps, never, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23),
      );
      storeEight(
        cell + rowBytes,
        i8x16.shuffle(steps, never, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31),
      );
    }
  }
}

/** A byte of ones or zeros for each bit of the byte at an address, and of the byte a row below it. */
function masksOf(address: usize): v128 {
  const bits = i8x16(1, 2, 4, 8, 16, 32, 64, -128, 1, 2, 4, 8, 16, 32, 64, -128);
  const copies = i8x16.swizzle(
    v128.load(address),
    i8x16(0, 0, 0, 0, 0, 0, 0, 0, 8, 8, 8, 8, 8, 8, 8, 8),
  );
  return i8x16.eq(v128.and(copies, bits), bits);
}

function storeEight(address: usize, steps: v128): void {
  v128.store(address, i32x4.extend_low_i16x8_s(steps));
  v128.store(address, i32x4.extend_high_i16x8_s(steps), 16);
}
