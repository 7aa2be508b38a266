import { type Circuit, createCircuit } from "./circuit.ts";
import { Conveyor } from "./conveyor/conveyor.ts";
import type { Snapshot } from "./conveyor/snapshot.ts";
import { createFlames, type Flames } from "./flames.ts";
import { createGrid, type Grid } from "./grid.ts";
import { createNetwork, type Network } from "./power.ts";
import { createShapes, type Shapes } from "./shapes.ts";
import { loadModule, type Module, type StatelessExports } from "./wasm.ts";

export interface Kernels {
  /** Makes a grid of at most 4096×4096 from `walls`: row by row, non-zero is a wall. */
  grid(width: number, height: number, walls: Uint8Array): Grid;
  /** Makes a network of at most 4096×4096 from `wires`: row by row, each a sum of `WIRE` bits. */
  power(width: number, height: number, wires: Uint8Array): Network;
  /** Makes a factory of at most 2048×2048 cells: an empty one, or one as it was in a snapshot. */
  conveyor(width: number, height: number, snapshot?: Snapshot): Conveyor;
  readonly circuit: Circuit;
  readonly flames: Flames;
  readonly shapes: Shapes;
}

/** The modules that are instantiated once for each owner. */
interface OwnedModules {
  readonly grid: Module<"grid">;
  readonly power: Module<"power">;
  readonly conveyor: Module<"conveyor">;
}

export function createKernels(stateless: StatelessExports, modules: OwnedModules): Kernels {
  return {
    grid: (width, height, walls) => createGrid(modules.grid, width, height, walls),
    power: (width, height, wires) => createNetwork(modules.power, width, height, wires),
    conveyor: (width, height, snapshot) => new Conveyor(modules.conveyor, width, height, snapshot),
    circuit: createCircuit(stateless),
    flames: createFlames(stateless),
    shapes: createShapes(stateless),
  };
}

/** Loads the modules that are instantiated per owner, and joins them to the stateless one. */
export async function loadKernelsWith(stateless: StatelessExports): Promise<Kernels> {
  const [grid, power, conveyor] = await Promise.all([
    loadModule<"grid">(new URL("../../build/release/grid.wasm", import.meta.url)),
    loadModule<"power">(new URL("../../build/release/power.wasm", import.meta.url)),
    loadModule<"conveyor">(new URL("../../build/release/conveyor.wasm", import.meta.url)),
  ]);
  return createKernels(stateless, { grid, power, conveyor });
}
