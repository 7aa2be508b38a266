// Power flood-fill, 64 cells at a time.
//
//   liveRows     u64 per tile   the cell's east and west arms have power
//   liveColumns  u64 per tile   its north and south arms have; the two differ only at crossovers
//   queue        i32 ring       tiles that power has entered since they were last filled
//
// A tile is filled in registers: power runs the length of every row, turns at the joints, runs the
// length of every column, and so on until it finds no new turn. What reaches an edge wakes the tile
// beyond.

import { eastward, joints, sources, southward, tileCount, tilesAcross } from "./wiring";

const FIRST_COLUMN: u64 = u64(-1) / 0xff;
const LAST_COLUMN: u64 = FIRST_COLUMN << 7;

export let liveRows = new StaticArray<u64>(0);
export let liveColumns = new StaticArray<u64>(0);
let queue = new StaticArray<i32>(0);
let isQueued = new StaticArray<bool>(0);

export function createFlood(): void {
  liveRows = new StaticArray<u64>(tileCount);
  liveColumns = new StaticArray<u64>(tileCount);
  isQueued = new StaticArray<bool>(tileCount);
  // A power of two, so that a mask wraps it.
  queue = new StaticArray<i32>(1 << (32 - clz(tileCount)));
}

/** Works out which arms have power. */
export function powerFlood(): void {
  // Locals stay in registers; globals would be read again after every store.
  const rows = liveRows;
  const columns = liveColumns;
  const ring = queue;
  const queued = isQueued;
  const east = eastward;
  const south = southward;
  const joined = joints;
  const stride = tilesAcross;
  const wrap = ring.length - 1;

  let tail = 0;
  for (let tile = 0; tile < tileCount; tile++) {
    const fed = sources[tile];
    rows[tile] = fed;
    columns[tile] = fed;
    if (fed) tail = wake(ring, queued, wrap, tail, tile);
  }

  for (let head = 0; head !== tail; head = (head + 1) & wrap) {
    const tile = ring[head];
    queued[tile] = false;
    const turns = joined[tile];
    const rowLinks = east[tile] & ~LAST_COLUMN;
    const columnLinks = south[tile];
    let down = columns[tile];
    let along = rows[tile] | (down & turns);
    let before: u64;
    do {
      before = runAlong(along, rowLinks, 1);
      down = runAlong(down | (before & turns), columnLinks, 8);
      along = before | (down & turns);
    } while (along !== before);
    rows[tile] = along;
    columns[tile] = down;

    if (feed(rows, tile + 1, (along & east[tile] & LAST_COLUMN) >> 7))
      tail = wake(ring, queued, wrap, tail, tile + 1);
    if (feed(rows, tile - 1, (along << 7) & east[tile - 1] & LAST_COLUMN))
      tail = wake(ring, queued, wrap, tail, tile - 1);
    if (feed(columns, tile + stride, (down & columnLinks) >> 56))
      tail = wake(ring, queued, wrap, tail, tile + stride);
    if (feed(columns, tile - stride, (down << 56) & south[tile - stride]))
      tail = wake(ring, queued, wrap, tail, tile - stride);
  }
}

/** Spreads power both ways along links to the bit `step` higher: over 1, then 2, then 4 cells. */
function runAlong(live: u64, links: u64, step: u64): u64 {
  const twos = links & (links >> step);
  const fours = twos & (twos >> (step * 2));
  live |= ((live & links) << step) | ((live >> step) & links);
  live |= ((live & twos) << (step * 2)) | ((live >> (step * 2)) & twos);
  return live | ((live & fours) << (step * 4)) | ((live >> (step * 4)) & fours);
}

/** Returns whether any of it is new. */
function feed(plane: StaticArray<u64>, tile: i32, power: u64): bool {
  const had = plane[tile];
  if (!(power & ~had)) return false;
  plane[tile] = had | power;
  return true;
}

function wake(
  ring: StaticArray<i32>,
  queued: StaticArray<bool>,
  wrap: i32,
  tail: i32,
  tile: i32,
): i32 {
  if (queued[tile]) return tail;
  queued[tile] = true;
  ring[tail] = tile;
  return (tail + 1) & wrap;
}
