import { readdirSync } from "node:fs";
import { basename, join, resolve, sep } from "node:path";
import asc from "assemblyscript/asc";
import type { Plugin } from "vite";

const ASSEMBLY = resolve("assembly");

/** Compiles each entry in assembly/modules to build/TARGET/NAME.wasm. */
export async function compileWasm(target: "release" | "checked"): Promise<void> {
  for (const entry of readdirSync(join(ASSEMBLY, "modules"))) {
    const stderr = asc.createMemoryStream();
    const { error } = await asc.main(
      [
        `assembly/modules/${entry}`,
        ...["--target", target],
        ...["--outFile", `build/${target}/${basename(entry, ".ts")}.wasm`],
      ],
      { stderr },
    );
    if (error) throw new Error(`${entry}: ${error.message}\n${stderr.toString()}`);
  }
}

/** Recompiles the kernels and reloads the page whenever a file in assembly/ is saved. */
export function rebuildWasmOnSave(): Plugin {
  return {
    name: "rebuild-wasm-on-save",
    apply: "serve",
    configureServer({ watcher, moduleGraph, ws, config: { logger } }) {
      const rebuild = async (): Promise<void> => {
        try {
          await compileWasm("release");
          logger.info("Wasm rebuilt", { timestamp: true });
          moduleGraph.invalidateAll();
          ws.send({ type: "full-reload" });
        } catch (error) {
          logger.error(String(error));
          ws.send({ type: "error", err: { message: String(error), stack: "" } });
        }
      };
      let queue = Promise.resolve();
      watcher.add(ASSEMBLY).on("change", (file) => {
        if (file.startsWith(ASSEMBLY + sep)) queue = queue.then(rebuild);
      });
    },
  };
}
