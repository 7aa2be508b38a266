// Answers one question for a game's logic. It listens before it loads anything, and so misses nothing.

import { type Kernels, loadKernels } from "../host/kernels/index.ts";
import type { Errand, Reply } from "../host/shell/ponder.ts";
import type { Logic } from "../host/sim/logic.ts";

// The registry would bring every game's view into the worker's bundle too.
const RULES = import.meta.glob<{ createLogic(kernels: Kernels): Logic }>(
  "../host/games/*/rules/index.ts",
);

async function answer({ game, question }: Errand): Promise<Reply> {
  try {
    const [rules, kernels] = await Promise.all([
      RULES[`../host/games/${game}/rules/index.ts`](),
      loadKernels(),
    ]);
    return { answer: rules.createLogic(kernels).ponder?.(question) };
  } catch (error) {
    return { failure: String(error) };
  }
}

addEventListener(
  "message",
  ({ data }: MessageEvent<Errand>) => void answer(data).then((reply) => postMessage(reply)),
);
