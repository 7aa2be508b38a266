import type { Kernels } from "../../../kernels/kernels.ts";
import { parseChoice } from "../../../sim/formats/text.ts";
import { commandsOfSeat, inSeat } from "../../../sim/game/commands.ts";
import { type DemoRequest, type Logic, ruleVersions } from "../../../sim/game/logic.ts";
import { type Rules, TICKS_PER_SECOND } from "../../../sim/game/rules.ts";
import { hashData } from "../../../sim/state/hash.ts";
import { createRandom, pick } from "../../../sim/state/random.ts";
import { Bot } from "./bot.ts";
import { checkLevelNumber } from "./campaign.ts";
import { generateRoom } from "./generator/generate.ts";
import { orderFor, readOrder } from "./generator/order.ts";
import { load, type Save, saveSchemaFor, storedFormOf } from "./save.ts";
import { solve } from "./solver.ts";
import {
  type Command,
  commandSchema,
  type Game,
  type GameEvent,
  type Options,
  optionsSchemaFor,
} from "./state.ts";
import { newGame, step } from "./step.ts";
import type { Tasks } from "./tasks.ts";
import { LATEST_TUNING, type Tuning, TUNINGS } from "./tuning.ts";
import { createWiringCache } from "./wiring.ts";

/** Early levels, which are quick to solve and give little away. */
const ATTRACT_LEVELS = [0, 2, 3, 5];

function demoOptionsOf({ seed, level = 1, mode = "climb", isAttract }: DemoRequest): Options {
  if (isAttract) return { mode: "single", level: pick(createRandom(seed), ATTRACT_LEVELS) };
  const chosen = parseChoice("the mode", mode, ["climb", "daily", "endless"]);
  if (chosen !== "climb") return { mode: chosen };
  return { mode: "single", level: checkLevelNumber(LATEST_TUNING, level) };
}

export function createLogic(kernels: Kernels): Logic<Game, Command, GameEvent, Options, Tasks> {
  const wiringOf = createWiringCache(kernels);
  const createRules = (
    tuning: Tuning,
    version: number,
  ): Rules<Game, Command, GameEvent, Options, Save> => ({
    game: "socket-bot",
    version,
    seats: 1,
    optionsSchema: optionsSchemaFor(tuning),
    commandSchema,
    saveSchema: saveSchemaFor(tuning),
    replayTicks: 60 * 60 * TICKS_PER_SECOND,
    start: (options, seed) => newGame(tuning, options, seed, wiringOf),
    step: (game, commands, emit) => step(game, commandsOfSeat(0, commands), wiringOf, emit),
    save: (game) => structuredClone(storedFormOf(game)),
    load: (save) => load(tuning, save, wiringOf),
    hash: (game) => hashData(storedFormOf(game)),
    workOf: (_, { layout }) => layout.level.tiles.length / 64,
    verdict: ({ phase, score, level, moves }) => ({
      outcome: phase === "won" ? "won" : "running",
      score,
      details: { level, moves },
    }),
  });
  return {
    ...ruleVersions(TUNINGS, createRules),
    tasks: {
      solve: ({ text, from }) => solve(wiringOf(text), { from }),
      generate: (order) => generateRoom(kernels, order),
    },
    make: (request) => generateRoom(kernels, readOrder(request)),
    demo: (request) => ({
      options: demoOptionsOf(request),
      player: inSeat(0, new Bot((game) => generateRoom(kernels, orderFor(game.seed, game.level)))),
    }),
  };
}
