import type { Kernels } from "../../../kernels/kernels.ts";
import { parseChoice } from "../../../sim/formats/text.ts";
import { commandsOfSeat, inSeat } from "../../../sim/game/commands.ts";
import { type Logic, ruleVersions } from "../../../sim/game/logic.ts";
import { type Rules, TICKS_PER_SECOND, type Verdict } from "../../../sim/game/rules.ts";
import { Bot } from "./bot/bot.ts";
import { scoreOf } from "./contracts/contract.ts";
import { hashOf, load, type Save, saveSchemaFor, storedFormOf } from "./save.ts";
import {
  checkLevel,
  type Command,
  commandSchema,
  type Factory,
  type GameEvent,
  type Options,
  optionsSchema,
} from "./state.ts";
import { newFactory, step } from "./step.ts";
import { type Tuning, TUNINGS } from "./tuning.ts";
import type { Wiring } from "./wires/wiring.ts";

const FLOODS_WORK = 1000;
const LAST_LEVEL = TUNINGS[TUNINGS.length - 1].levels.length;

/** An attract screen has free upgrades, and thin lines, whose machines are near the hub. */
const ATTRACT: Options = { isSandbox: true, firstLevel: 13, lastLevel: 13 };

export function createLogic(kernels: Kernels): Logic<Factory, Command, GameEvent, Options> {
  const createRules = (
    tuning: Tuning,
    version: number,
  ): Rules<Factory, Command, GameEvent, Options, Save> => ({
    game: "shapez-mini",
    version,
    seats: 1,
    optionsSchema,
    commandSchema,
    saveSchema: saveSchemaFor(kernels, tuning),
    replayTicks: 10 * 60 * TICKS_PER_SECOND,
    start: (options, seed) => newFactory(kernels, tuning, options, seed),
    step: (factory, commands, emit) => step(factory, commandsOfSeat(0, commands), emit),
    save: storedFormOf,
    load: (save) => load(kernels, tuning, save),
    hash: hashOf,
    verdict: verdictOf,
    // Even one belt may take apart a line that runs through the whole factory.
    workOf: (event, { conveyor, wiring }) =>
      event.type === "edited"
        ? event.added.length +
          event.removed.length +
          conveyor.buildingCount / 32 +
          rewiringWork(wiring)
        : event.type === "flipped"
          ? rewiringWork(wiring)
          : 0,
  });
  return {
    ...ruleVersions(TUNINGS, createRules),
    demo({ seed, level = LAST_LEVEL, mode = "campaign", isAttract = false }) {
      parseChoice("the mode", mode, ["campaign"]);
      return {
        options: isAttract
          ? ATTRACT
          : { isSandbox: false, firstLevel: 1, lastLevel: checkLevel(level) },
        player: inSeat(0, new Bot(seed, isAttract, !isAttract)),
      };
    },
  };
}

/** An edit may find every net again, with a flood of the whole map for each bit of their number. */
const rewiringWork = ({ count }: Wiring): number => count && FLOODS_WORK + 2 * count;

function verdictOf({ level, options, contract, result }: Factory): Verdict {
  if (contract) {
    const score = result ? scoreOf(result, contract.par ?? result) : 0;
    return { outcome: result ? "won" : "running", score, details: { level } };
  }
  const isWon = options.lastLevel !== null && level > options.lastLevel;
  return {
    outcome: isWon ? "won" : "running",
    score: level - options.firstLevel,
    details: { level },
  };
}
