import { defineConfig } from "vite";
import manifest from "./package.json" with { type: "json" };

/**
 * The library and the command. Library mode inlines the Wasm, so the library needs no help from
 * the bundler of whoever uses it.
 */
export default defineConfig({
  build: {
    outDir: "dist/node",
    target: "node20",
    minify: false,
    lib: { entry: { library: "host/kernels/index.ts", cli: "host/cli/main.ts" }, formats: ["es"] },
    // Manifests load their views lazily, and the command never asks for one.
    rolldownOptions: { external: [/^node:/, /\/view\//, ...Object.keys(manifest.dependencies)] },
  },
});
