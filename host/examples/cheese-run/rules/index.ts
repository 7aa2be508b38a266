import type { Kernels } from "../../../kernels/kernels.ts";
import { copyData } from "../../../sim/copy.ts";
import { hashData } from "../../../sim/hash.ts";
import type { Logic } from "../../../sim/logic.ts";
import { type Rules, TICKS_PER_SECOND } from "../../../sim/rules.ts";
import { createBot } from "./bot.ts";
import { COLUMNS, ROWS, WALLS } from "./pantry.ts";
import {
  type Command,
  commandSchema,
  type GameEvent,
  type Options,
  optionsSchema,
  type Raid,
  raidSchema,
} from "./state.ts";
import { newRaid, step } from "./step.ts";

export function createLogic(kernels: Kernels): Logic<Raid, Command, GameEvent, Options> {
  // The walls never change, so every raid can share one grid, and it is no part of the state.
  const grid = kernels.grid(COLUMNS, ROWS, WALLS);
  const rules: Rules<Raid, Command, GameEvent, Options, Raid> = {
    game: "cheese-run",
    version: 1,
    optionsSchema,
    commandSchema,
    saveSchema: raidSchema,
    replayTicks: 10 * 60 * TICKS_PER_SECOND,
    start: (_options, seed) => newRaid(seed),
    step: (raid, commands, emit) => step(raid, commands, grid, emit),
    save: copyData,
    load: copyData,
    hash: hashData,
    verdict: ({ outcome, eaten }) => ({ outcome, score: eaten, details: {} }),
  };
  return {
    rules,
    formerRules: [],
    // The bot puts up walls as it thinks, so it has a grid of its own.
    demo: () => ({ options: {}, player: createBot(kernels.grid(COLUMNS, ROWS, WALLS)) }),
  };
}
