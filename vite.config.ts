import { defineConfig } from "vite";
import wasm from "vite-plugin-wasm";
import { rebuildWasmOnSave } from "./tools/wasm.ts";

/** The site. */
export default defineConfig({
  root: "web",
  base: "./",
  plugins: [wasm(), rebuildWasmOnSave()],
  worker: { format: "es" },
  build: { outDir: "../dist/site", emptyOutDir: true, assetsInlineLimit: 0, target: "es2023" },
});
