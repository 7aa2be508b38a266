import type { Kernels } from "../../../kernels/kernels.ts";
import { copyData } from "../../../sim/copy.ts";
import { hashData } from "../../../sim/hash.ts";
import type { Logic } from "../../../sim/logic.ts";
import { type Rules, TICKS_PER_SECOND } from "../../../sim/rules.ts";
import { createBots } from "./bot/bots.ts";
import { type Command, commandSchema } from "./buttons.ts";
import { demoOptions } from "./demo.ts";
import type { GameEvent } from "./events.ts";
import { newMatch } from "./match.ts";
import { type Options, optionsSchema } from "./options.ts";
import { saveSchema } from "./save.ts";
import type { Match } from "./state.ts";
import { step } from "./step.ts";
import { verdictOf } from "./verdict.ts";

export function createLogic(kernels: Kernels): Logic<Match, Command, GameEvent, Options> {
  const rules: Rules<Match, Command, GameEvent, Options, Match> = {
    game: "bomber-friends",
    version: 1,
    optionsSchema,
    commandSchema,
    saveSchema,
    replayTicks: 30 * 60 * TICKS_PER_SECOND,
    start: newMatch,
    step: (match, commands, emit) => step(match, commands, kernels.flames, emit),
    save: copyData,
    load: copyData,
    hash: hashData,
    verdict: verdictOf,
  };
  return {
    rules,
    formerRules: [],
    opponents: (_options, seed) => createBots(kernels, seed),
    demo: (request) => ({
      options: demoOptions(request),
      player: createBots(kernels, request.seed),
    }),
  };
}
