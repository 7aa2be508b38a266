import { createKernels } from "../../host/kernels/kernels.ts";
import { loadModule } from "../../host/kernels/wasm.ts";

async function loadBuild(name) {
  const load = (module) =>
    loadModule(new URL(`../../build/${name}/${module}.wasm`, import.meta.url));
  const [stateless, grid, power, conveyor] = await Promise.all(
    ["stateless", "grid", "power", "conveyor"].map(load),
  );
  const kernels = createKernels(stateless(), { grid, power, conveyor });
  return { name, stateless, grid, power, conveyor, kernels };
}

/** The build that ships, and one that traps on any access out of bounds. */
export const BUILDS = await Promise.all(["release", "checked"].map(loadBuild));

export const { kernels } = BUILDS[0];
