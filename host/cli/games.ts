import { GAMES } from "../games/registry.ts";
import { loadKernels } from "../kernels/index.ts";
import type { Logic } from "../sim/logic.ts";

export async function logicOf(game: string): Promise<Logic | undefined> {
  return GAMES.find(({ id }) => id === game)?.loadLogic(await loadKernels());
}
