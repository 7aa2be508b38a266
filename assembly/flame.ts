// Flame propagation: which cells burn, and when, as bombs go off and set each other off.
//
//   in    tiles      u8  per cell   OPEN, WALL or BLOCK
//         bombs      i32 × 3 each   cell, strength, fuse
//   out   arms       u8  per cell   the sides a flame crosses, and CORE under a bomb
//         firstBurn  i32 per cell   tick of the first flame, or NEVER
//         lastBurn   i32 per cell   tick of the last flame, or NEVER
//         wentOff    i32 per bomb   its tick, or NEVER
//
// All that happens on one tick is one blast. Nothing is ever removed from the board: a block stops
// flames for as long as `firstBurn` says that it stands, which is at least to the end of the blast
// that hit it. No ray can change where another ray of its blast stops, so the order of the bombs
// cannot matter.

import { BLOCK, CORE, EAST, NEVER, NORTH, SOUTH, WALL, WEST } from "./constants";
import { sortAscending } from "./sort";

const BOMB_WORDS = 3;
const CELL = 0;
const STRENGTH = 1;
const FUSE = 2;
const NO_BOMB = -1;

let tiles = new StaticArray<u8>(0);
let arms = new StaticArray<u8>(0);
let firstBurn = new StaticArray<i32>(0);
let lastBurn = new StaticArray<i32>(0);
/** The head of the list of unexploded bombs in each cell; `nextInCell` links the rest. */
let bombInCell = new StaticArray<i32>(0);

let bombs = new StaticArray<i32>(0);
let wentOff = new StaticArray<i32>(0);
let nextInCell = new StaticArray<i32>(0);
/** Fuse in the high half and bomb in the low half, so that sorting orders the bombs by fuse. */
let schedule = new StaticArray<u64>(0);
/** A stack of the bombs that the current blast has lit but not yet spread. */
let lit = new StaticArray<i32>(0);
let litCount = 0;

/**
 * Makes room for a board and its bombs, which may move the arrays. Room doubles, so the memory that
 * the stub runtime never frees stays below the memory in use.
 */
export function flameReserve(cellCount: i32, bombCount: i32): void {
  if (cellCount > tiles.length) {
    const room = max(cellCount, tiles.length * 2);
    tiles = new StaticArray<u8>(room);
    arms = new StaticArray<u8>(room);
    firstBurn = new StaticArray<i32>(room);
    lastBurn = new StaticArray<i32>(room);
    bombInCell = new StaticArray<i32>(room);
  }
  if (bombCount > wentOff.length) {
    const room = max(bombCount, wentOff.length * 2);
    bombs = new StaticArray<i32>(room * BOMB_WORDS);
    wentOff = new StaticArray<i32>(room);
    nextInCell = new StaticArray<i32>(room);
    schedule = new StaticArray<u64>(room);
    lit = new StaticArray<i32>(room);
  }
}

export function flameTilesAddress(): usize {
  return changetype<usize>(tiles);
}

export function flameBombsAddress(): usize {
  return changetype<usize>(bombs);
}

export function flameArmsAddress(): usize {
  return changetype<usize>(arms);
}

export function flameFirstBurnAddress(): usize {
  return changetype<usize>(firstBurn);
}

export function flameLastBurnAddress(): usize {
  return changetype<usize>(lastBurn);
}

export function flameWentOffAddress(): usize {
  return changetype<usize>(wentOff);
}

/**
 * Plays out every fuse up to `lastTick`. A block that is hit goes on stopping flames for
 * `rubbleTicks` more.
 */
export function flameSpread(
  width: i32,
  height: i32,
  bombCount: i32,
  lastTick: i32,
  rubbleTicks: i32,
): void {
  clear(width * height);
  const dueCount = placeBombs(bombCount, lastTick);
  sortAscending(schedule, dueCount);

  for (let turn = 0; turn < dueCount; turn++) {
    const due = i32(schedule[turn]);
    if (wentOff[due] !== NEVER) continue;
    const tick = bombs[due * BOMB_WORDS + FUSE];
    const standingSince = tick - rubbleTicks;
    lightBombsIn(bombs[due * BOMB_WORDS + CELL], tick);

    while (litCount > 0) {
      const bomb = lit[--litCount];
      const cell = bombs[bomb * BOMB_WORDS + CELL];
      const strength = bombs[bomb * BOMB_WORDS + STRENGTH];
      const x = cell % width;
      const y = cell / width;
      burn(cell, CORE, tick);
      castRay(cell, -width, min(strength, y), NORTH, SOUTH, tick, standingSince);
      castRay(cell, 1, min(strength, width - 1 - x), EAST, WEST, tick, standingSince);
      castRay(cell, width, min(strength, height - 1 - y), SOUTH, NORTH, tick, standingSince);
      castRay(cell, -1, min(strength, x), WEST, EAST, tick, standingSince);
    }
  }
}

function clear(cellCount: i32): void {
  const bytes = usize(cellCount) << 2;
  memory.fill(changetype<usize>(arms), 0, cellCount);
  // NEVER and NO_BOMB are all ones, so a byte fill writes them.
  memory.fill(changetype<usize>(firstBurn), 0xff, bytes);
  memory.fill(changetype<usize>(lastBurn), 0xff, bytes);
  memory.fill(changetype<usize>(bombInCell), 0xff, bytes);
}

/** Links each bomb into its cell, and returns how many of them it scheduled. */
function placeBombs(bombCount: i32, lastTick: i32): i32 {
  let dueCount = 0;
  for (let bomb = 0; bomb < bombCount; bomb++) {
    const cell = bombs[bomb * BOMB_WORDS + CELL];
    const fuse = bombs[bomb * BOMB_WORDS + FUSE];
    wentOff[bomb] = NEVER;
    nextInCell[bomb] = bombInCell[cell];
    bombInCell[cell] = bomb;
    if (fuse <= lastTick) schedule[dueCount++] = (u64(fuse) << 32) | u64(bomb);
  }
  return dueCount;
}

function lightBombsIn(cell: i32, tick: i32): void {
  for (let bomb = bombInCell[cell]; bomb !== NO_BOMB; bomb = nextInCell[bomb]) {
    wentOff[bomb] = tick;
    lit[litCount++] = bomb;
  }
  bombInCell[cell] = NO_BOMB;
}

/** A block stands if it is unburnt, or first burnt no earlier than `standingSince`. */
function castRay(
  cell: i32,
  stride: i32,
  reach: i32,
  ahead: i32,
  behind: i32,
  tick: i32,
  standingSince: i32,
): void {
  for (; reach > 0; reach--) {
    const next = cell + stride;
    const tile = i32(tiles[next]);
    if (tile === WALL) return;
    const stops = tile === BLOCK && (firstBurn[next] === NEVER || firstBurn[next] >= standingSince);
    arms[cell] |= u8(ahead);
    burn(next, behind, tick);
    if (stops) return;
    if (bombInCell[next] !== NO_BOMB) lightBombsIn(next, tick);
    cell = next;
  }
}

function burn(cell: i32, sides: i32, tick: i32): void {
  arms[cell] |= u8(sides);
  if (firstBurn[cell] === NEVER) firstBurn[cell] = tick;
  lastBurn[cell] = tick;
}
