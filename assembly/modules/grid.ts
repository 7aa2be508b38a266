// Kernels that work on one grid of walls. Each grid has an instance, and so a memory, of its own.

import { findEightWay } from "../grid/eight-way";
import { findFourWay } from "../grid/four-way";
import { walls } from "../grid/walls";

export { gridDistances } from "../grid/distances";
export { gridPreparePaths } from "../grid/four-way";
export * from "../grid/sight";
export {
  gridCreate,
  gridDistancesAddress,
  gridPathAddress,
  gridSetWall,
  gridWallsAddress,
  gridWallsChanged,
} from "../grid/walls";

/** Writes a shortest path's cells at `gridPathAddress`, and returns how many there are: 0 for no path. */
export function gridPath(from: i32, to: i32, isDiagonal: bool): i32 {
  if (walls[from] || walls[to]) return 0;
  return isDiagonal ? findEightWay(from, to) : findFourWay(from, to);
}
