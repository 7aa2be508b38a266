import { checkCells, checkInteger } from "./validate.ts";
import type { Module } from "./wasm.ts";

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
  // Memory grows only in gridCreate, so views made after it stay valid.
  const { buffer } = wasm.memory;
  const distances = new Int32Array(buffer, wasm.gridDistancesAddress(), cellCount);
  new Uint8Array(buffer, wasm.gridWallsAddress(), cellCount).set(walls);
  wasm.gridWallsChanged();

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
      return distances.slice();
    },
  };
}
