// The public library. Whatever is exported here is promised for good.

import { type Kernels, loadKernelsWith } from "./kernels.ts";
import { loadModule } from "./wasm.ts";

export type { Blast, FlameBoard, FlameBomb, Flames, Forecast, ForecastOptions } from "./flames.ts";
export type { Grid } from "./grid.ts";
export type { Kernels };

/** Compiles the Wasm kernels, in Node or in a browser. */
export async function loadKernels(): Promise<Kernels> {
  const url = new URL("../../build/release/stateless.wasm", import.meta.url);
  const instantiate = await loadModule<"stateless">(url);
  return loadKernelsWith(instantiate());
}
