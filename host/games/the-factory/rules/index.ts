import type { Kernels } from "../../../kernels/kernels.ts";
import { parseChoice } from "../../../sim/formats/text.ts";
import { type Logic, ruleVersions } from "../../../sim/game/logic.ts";
import type { Bots } from "../../../sim/game/online.ts";
import { type Rules, TICKS_PER_SECOND } from "../../../sim/game/rules.ts";
import { copyData } from "../../../sim/state/copy.ts";
import { hashData } from "../../../sim/state/hash.ts";
import { createBots } from "./bot/bot.ts";
import { type Command, commandSchema } from "./commands.ts";
import type { GameEvent } from "./events.ts";
import { lightFloor } from "./jobs.ts";
import { createOnlineRules } from "./online.ts";
import {
  firstOptionsSchema,
  heroesNumbered,
  type Options,
  optionsFrom,
  optionsSchema,
  SEATS,
} from "./options.ts";
import { createPathfinderCache } from "./pathfinder.ts";
import { newRun } from "./run.ts";
import { load, type Save, saveSchemaOf, storedFormOf } from "./save/index.ts";
import { verdictOf } from "./score.ts";
import type { Run } from "./state.ts";
import { step } from "./step.ts";
import { hurtsHeroes } from "./terrain.ts";
import { type Tuning, TUNINGS } from "./tuning.ts";

/** Busy floors from every sector. */
const ATTRACT_FLOORS = [3, 4, 6, 7];

export function createLogic(kernels: Kernels): Logic<Run, Command, GameEvent, Options> {
  const pathfinderOf = createPathfinderCache(kernels);
  const botPathfinderOf = createPathfinderCache(kernels, hurtsHeroes);
  const botsFor = (seed: number): Bots<Run, Command> => createBots(botPathfinderOf, seed);
  const createRules = (
    tuning: Tuning,
    version: number,
  ): Rules<Run, Command, GameEvent, Options, Save> => ({
    game: "the-factory",
    version,
    seats: tuning.hasRoutes ? SEATS : 1,
    optionsSchema: tuning.hasRoutes ? optionsSchema : firstOptionsSchema,
    commandSchema,
    saveSchema: saveSchemaOf(tuning),
    replayTicks: 30 * 60 * TICKS_PER_SECOND,
    start: (options, seed) => newRun(tuning, options, seed),
    step: (run, commands, emit) => step(run, commands, pathfinderOf, emit),
    save: (run) => copyData(storedFormOf(run)),
    load(save) {
      const run = load(tuning, save);
      lightFloor(run, pathfinderOf);
      return run;
    },
    hash: (run) => hashData(storedFormOf(run)),
    verdict: verdictOf,
  });

  return {
    ...ruleVersions(TUNINGS, createRules),
    online: createOnlineRules(pathfinderOf, botsFor),
    opponents({ bots: seats = [] }, seed) {
      const bots = botsFor(seed);
      return { commands: (run) => bots.commands(run, seats) };
    },
    demo({ seed, level, difficulty, heroes, mode = "run", isAttract }) {
      parseChoice("the mode", mode, ["run"]);
      const bots = botsFor(seed);
      return {
        options: {
          ...optionsFrom(
            isAttract ? ATTRACT_FLOORS[seed % ATTRACT_FLOORS.length] : level,
            difficulty,
          ),
          ...(heroes && { heroes: heroesNumbered(heroes) }),
        },
        player: { commands: (run) => bots.commands(run, [...run.heroes.keys()]) },
      };
    },
  };
}
