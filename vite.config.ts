import { defineConfig } from "vite";
import wasm from "vite-plugin-wasm";
import { rebuildWasmOnSave } from "./tools/wasm.ts";

/** The site. */
export default defineConfig({
  root: "web",
  base: "./",
  plugins: [wasm(), rebuildWasmOnSave()],
  // A top-level `var` would slow the benchmark's JavaScript.
  worker: { format: "es", rolldownOptions: { output: { topLevelVar: false } } },
  build: { outDir: "../dist/site", emptyOutDir: true, assetsInlineLimit: 0, target: "es2023" },
});
