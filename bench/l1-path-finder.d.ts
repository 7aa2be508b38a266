declare module "l1-path-finder" {
  import type { NdArray } from "ndarray";

  interface Planner {
    /** Returns the path's length in steps, and pushes its corners on `path`. */
    search(fromX: number, fromY: number, toX: number, toY: number, path?: number[]): number;
  }

  export default function createPlanner(walls: NdArray<Uint8Array>): Planner;
}
