import { createFlames, type Flames } from "./flames.ts";
import { createGrid, type Grid } from "./grid.ts";
import { loadModule, type Module, type StatelessExports } from "./wasm.ts";

export interface Kernels {
  /** Makes a grid of at most 4096×4096 from `walls`: row by row, non-zero is a wall. */
  grid(width: number, height: number, walls: Uint8Array): Grid;
  readonly flames: Flames;
}

export function createKernels(stateless: StatelessExports, grid: Module<"grid">): Kernels {
  return {
    grid: (width, height, walls) => createGrid(grid, width, height, walls),
    flames: createFlames(stateless),
  };
}

/** Loads the modules that are instantiated per owner, and joins them to the stateless one. */
export async function loadKernelsWith(stateless: StatelessExports): Promise<Kernels> {
  const grid = await loadModule<"grid">(new URL("../../build/release/grid.wasm", import.meta.url));
  return createKernels(stateless, grid);
}
