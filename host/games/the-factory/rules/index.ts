import type { Kernels } from "../../../kernels/kernels.ts";
import { copyData } from "../../../sim/copy.ts";
import { hashData } from "../../../sim/hash.ts";
import type { Logic } from "../../../sim/logic.ts";
import { type Rules, TICKS_PER_SECOND } from "../../../sim/rules.ts";
import { Bot } from "./bot/bot.ts";
import { type Command, commandSchema } from "./commands.ts";
import type { GameEvent } from "./events.ts";
import { type Options, optionsFrom, optionsSchema } from "./options.ts";
import { newRun, verdictOf } from "./run.ts";
import { saveSchema } from "./save.ts";
import type { Run } from "./state.ts";
import { step } from "./step.ts";
import { createSurveyor } from "./survey.ts";

/** Busy floors from every sector. */
const ATTRACT_FLOORS = [3, 4, 6, 7];

export function createLogic(kernels: Kernels): Logic<Run, Command, GameEvent, Options> {
  const surveyor = createSurveyor(kernels);
  const rules: Rules<Run, Command, GameEvent, Options, Run> = {
    game: "the-factory",
    version: 1,
    optionsSchema,
    commandSchema,
    saveSchema,
    replayTicks: 30 * 60 * TICKS_PER_SECOND,
    start: (options, seed) => newRun(options, seed),
    step: (run, commands, emit) => step(run, commands, surveyor, emit),
    save: copyData,
    load: copyData,
    hash: hashData,
    verdict: verdictOf,
  };
  return {
    rules,
    formerRules: [],
    demo: ({ seed, level, difficulty, isAttract }) => ({
      options: optionsFrom(
        isAttract ? ATTRACT_FLOORS[seed % ATTRACT_FLOORS.length] : level,
        difficulty,
      ),
      // The bot has grids of its own, so that its questions never displace the enemies' field.
      player: new Bot(createSurveyor(kernels), seed),
    }),
  };
}
