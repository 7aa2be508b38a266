// Kernels that work on one grid of walls. Each grid has an instance, and so a memory, of its own.
export { gridDistances } from "../path";
export { gridPath, gridPathAddress } from "../route";
export { gridCanSee } from "../sight";
export {
  gridCreate,
  gridDistancesAddress,
  gridSetWall,
  gridWallsAddress,
  gridWallsChanged,
} from "../walls";
