// The raw exports of the modules in assembly/modules, and the one place that uses the loader.

import { instantiateSync } from "@assemblyscript/loader";

export interface StatelessExports {
  readonly memory: WebAssembly.Memory;
  flameReserve(cellCount: number, bombCount: number): void;
  flameTilesAddress(): number;
  flameBombsAddress(): number;
  flameArmsAddress(): number;
  flameFirstBurnAddress(): number;
  flameLastBurnAddress(): number;
  flameWentOffAddress(): number;
  flameSpread(
    width: number,
    height: number,
    bombCount: number,
    lastTick: number,
    rubbleTicks: number,
  ): void;
}

export interface GridExports {
  readonly memory: WebAssembly.Memory;
  gridCreate(width: number, height: number): void;
  gridWallsAddress(): number;
  gridDistancesAddress(): number;
  gridWallsChanged(): void;
  gridSetWall(cell: number, isWall: number): void;
  gridDistances(start: number): number;
}

export interface ModuleExports {
  stateless: StatelessExports;
  grid: GridExports;
}

/** A compiled module that remembers what its instances export. */
export type Module<Name extends keyof ModuleExports> = () => ModuleExports[Name];

/** Compiles the module at a `file:`, `data:` or web address. Calling the result makes an instance. */
export async function loadModule<Name extends keyof ModuleExports>(
  url: URL,
): Promise<Module<Name>> {
  const compiled = await WebAssembly.compile(await readBytes(url));
  // The loader writes into its imports object, so each instance needs a fresh one.
  return () => instantiateSync(compiled, {}).exports as unknown as ModuleExports[Name];
}

async function readBytes(url: URL): Promise<BufferSource> {
  // Node cannot fetch a file, and an import of node:fs would trouble browser bundlers.
  if (url.protocol === "file:") return process.getBuiltinModule("node:fs").readFileSync(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url.href}: status ${response.status}`);
  return response.arrayBuffer();
}
