import { checkCells, checkInteger, checkObject } from "./validate.ts";
import type { Module } from "./wasm.ts";

export interface PathOptions {
  /** Allows diagonal steps, which cost √2 and need both cells beside them open. */
  readonly diagonal?: boolean;
}

/** A grid of walls, held in Wasm memory of its own. A cell is `y * width + x`. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  setWall(cell: number, isWall: boolean): void;
  /**
   * Four-neighbour steps from `cell` to every cell: -1 where there is no way, and everywhere if
   * `cell` is a wall. The array is a copy and yours to keep.
   */
  distances(cell: number): Int32Array;
  /**
   * Every cell on a shortest path, ends included, or null if there is none or an end is a wall.
   * The array is a copy and yours to keep.
   */
  path(from: number, to: number, options?: PathOptions): Int32Array | null;
  /**
   * Whether the line between two cells' centres enters no wall, and slips between no two walls that
   * touch at a corner. Grazing one wall's corner is clear. False if an end is a wall.
   */
  canSee(from: number, to: number): boolean;
}

export function createGrid(
  instantiate: Module<"grid">,
  width: number,
  height: number,
  walls: Uint8Array,
): Grid {
  checkCells(width, height, "walls", walls);
  const cellCount = width * height;
  const wasm = instantiate();
  wasm.gridCreate(width, height);
  new Uint8Array(wasm.memory.buffer, wasm.gridWallsAddress(), cellCount).set(walls);
  wasm.gridWallsChanged();

  const [distancesAt, pathAt] = [wasm.gridDistancesAddress() >>> 2, wasm.gridPathAddress() >>> 2];
  let words = new Int32Array(wasm.memory.buffer);
  const copyOut = (start: number, length: number): Int32Array => {
    // The first search for a path may grow the memory, which empties every view of it.
    if (words.length === 0) words = new Int32Array(wasm.memory.buffer);
    return words.slice(start, start + length);
  };
  const checkEnds = (from: number, to: number): void => {
    checkInteger("from", from, 0, cellCount - 1);
    checkInteger("to", to, 0, cellCount - 1);
  };

  return {
    width,
    height,
    setWall(cell, isWall) {
      checkInteger("cell", cell, 0, cellCount - 1);
      if (typeof isWall !== "boolean") throw new TypeError("isWall must be a boolean");
      wasm.gridSetWall(cell, Number(isWall));
    },
    distances(cell) {
      checkInteger("cell", cell, 0, cellCount - 1);
      wasm.gridDistances(cell);
      return copyOut(distancesAt, cellCount);
    },
    path(from, to, options = {}) {
      checkEnds(from, to);
      checkObject("options", options);
      const { diagonal = false } = options;
      if (typeof diagonal !== "boolean") throw new TypeError("diagonal must be a boolean");
      const length = wasm.gridPath(from, to, Number(diagonal));
      return length === 0 ? null : copyOut(pathAt, length);
    },
    canSee(from, to) {
      checkEnds(from, to);
      return wasm.gridCanSee(from, to) !== 0;
    },
  };
}
