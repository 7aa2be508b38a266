// vite-plugin-wasm makes the stateless kernels an ordinary module, instantiated once for the page.
import * as stateless from "../build/release/stateless.wasm";
import { loadKernelsWith } from "../host/kernels/kernels.ts";

export const kernels = await loadKernelsWith(stateless);
