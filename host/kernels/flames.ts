import { BLOCK, OPEN } from "../../assembly/constants.ts";
import { checkCells, checkInteger, checkObject, MAX_SIDE } from "./validate.ts";
import type { StatelessExports } from "./wasm.ts";

export {
  BLOCK,
  CORE,
  EAST,
  NEVER,
  NORTH,
  OPEN,
  SOUTH,
  WALL,
  WEST,
} from "../../assembly/constants.ts";

const MAX_BOMBS = 1_000_000;
const MAX_TICKS = 1_000_000_000;

export interface FlameBoard {
  readonly width: number;
  readonly height: number;
  /** Row by row: 0 is open, 1 a wall, 2 a block that burns and stops the flame. */
  readonly tiles: Uint8Array;
}

export interface FlameBomb {
  /** An open cell. Bombs may share one. */
  readonly cell: number;
  /** How many cells the flame runs each way. */
  readonly strength: number;
  /** Ticks until it goes off by itself; 0 is now. */
  readonly fuse: number;
}

export interface Blast {
  /** Per cell, the sides that a flame crosses (1 north, 2 east, 4 south, 8 west), plus 16 under a bomb. */
  readonly arms: Uint8Array;
  /** Per bomb, the tick at which it goes off, or -1 if it does not. */
  readonly wentOff: Int32Array;
}

export interface Forecast {
  /** Per cell, the tick of the first flame to reach it, or -1. */
  readonly firstBurn: Int32Array;
  /** Per cell, the tick of the last flame to reach it, or -1. */
  readonly lastBurn: Int32Array;
  /** Per bomb, the tick at which it goes off. */
  readonly wentOff: Int32Array;
}

export interface ForecastOptions {
  /** How long a block goes on stopping flames after the blast that hit it. Default 0. */
  readonly rubbleTicks?: number;
}

/** Neither call changes its arguments, and the results are copies and yours to keep. */
export interface Flames {
  /** Sets off the bombs whose fuse is 0, and every bomb that their flames reach. */
  blast(board: FlameBoard, bombs: readonly FlameBomb[]): Blast;
  /** Plays out every fuse, with chains, to say when each cell will burn. */
  forecast(board: FlameBoard, bombs: readonly FlameBomb[], options?: ForecastOptions): Forecast;
}

export function createFlames(wasm: StatelessExports): Flames {
  // Views are made afresh each time, because memory growth empties the old ones.
  const bytes = (address: number, length: number): Uint8Array =>
    new Uint8Array(wasm.memory.buffer, address, length);
  const words = (address: number, length: number): Int32Array =>
    new Int32Array(wasm.memory.buffer, address, length);

  function spread(
    board: FlameBoard,
    bombs: readonly FlameBomb[],
    lastTick: number,
    rubbleTicks: number,
  ): void {
    checkBoard(board);
    checkBombs(bombs, board.tiles);
    wasm.flameReserve(board.tiles.length, bombs.length);
    bytes(wasm.flameTilesAddress(), board.tiles.length).set(board.tiles);
    const packed = words(wasm.flameBombsAddress(), bombs.length * 3);
    let word = 0;
    for (const { cell, strength, fuse } of bombs) {
      packed[word++] = cell;
      packed[word++] = strength;
      packed[word++] = fuse;
    }
    wasm.flameSpread(board.width, board.height, bombs.length, lastTick, rubbleTicks);
  }

  return {
    blast(board, bombs) {
      spread(board, bombs, 0, 0);
      return {
        arms: bytes(wasm.flameArmsAddress(), board.tiles.length).slice(),
        wentOff: words(wasm.flameWentOffAddress(), bombs.length).slice(),
      };
    },
    forecast(board, bombs, options = {}) {
      checkObject("options", options);
      const { rubbleTicks = 0 } = options;
      checkInteger("rubbleTicks", rubbleTicks, 0, MAX_TICKS);
      spread(board, bombs, MAX_TICKS, rubbleTicks);
      return {
        firstBurn: words(wasm.flameFirstBurnAddress(), board.tiles.length).slice(),
        lastBurn: words(wasm.flameLastBurnAddress(), board.tiles.length).slice(),
        wentOff: words(wasm.flameWentOffAddress(), bombs.length).slice(),
      };
    },
  };
}

function checkBoard(board: FlameBoard): void {
  checkObject("board", board);
  const { width, height, tiles } = board;
  checkCells(width, height, "tiles", tiles);
  for (let cell = 0; cell < tiles.length; cell++) {
    if (tiles[cell] > BLOCK) throw new RangeError(`tiles[${cell}] must be 0, 1 or 2`);
  }
}

function checkBombs(bombs: readonly FlameBomb[], tiles: Uint8Array): void {
  const isList: boolean = Array.isArray(bombs);
  if (!isList) throw new TypeError("bombs must be an array");
  checkInteger("bombs.length", bombs.length, 0, MAX_BOMBS);
  for (const bomb of bombs) {
    checkObject("each of bombs", bomb);
    checkInteger("a bomb's cell", bomb.cell, 0, tiles.length - 1);
    checkInteger("a bomb's strength", bomb.strength, 0, MAX_SIDE);
    checkInteger("a bomb's fuse", bomb.fuse, 0, MAX_TICKS);
    if (tiles[bomb.cell] !== OPEN) {
      throw new RangeError(`a bomb's cell must be open, and ${bomb.cell} is not`);
    }
  }
}
