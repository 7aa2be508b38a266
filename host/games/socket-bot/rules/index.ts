import type { Kernels } from "../../../kernels/kernels.ts";
import { copyData } from "../../../sim/copy.ts";
import { hashData } from "../../../sim/hash.ts";
import type { Logic } from "../../../sim/logic.ts";
import { createRandom, pick } from "../../../sim/random.ts";
import { type Rules, TICKS_PER_SECOND } from "../../../sim/rules.ts";
import { Mechanic } from "./bot.ts";
import { checkLevelNumber } from "./campaign.ts";
import { type Command, commandSchema } from "./commands.ts";
import type { GameEvent } from "./events.ts";
import { powerOf } from "./history.ts";
import { readLevel } from "./level/text.ts";
import { Mains } from "./mains.ts";
import { answer, type Question } from "./questions.ts";
import { type Game, type Options, optionsSchema, type Save, saveSchema, textOf } from "./state.ts";
import { survey } from "./station.ts";
import { newGame, step, type Wiring } from "./step.ts";

/** Early levels, which are quick to solve and give little away. */
const ATTRACT_LEVELS = [0, 2, 3, 5];

export function createLogic(kernels: Kernels): Logic<Game, Command, GameEvent, Options> {
  const wiring = wiringWith(kernels);
  const rules: Rules<Game, Command, GameEvent, Options, Save> = {
    game: "socket-bot",
    version: 1,
    optionsSchema,
    commandSchema,
    saveSchema,
    replayTicks: 60 * 60 * TICKS_PER_SECOND,
    start: (options, seed) => newGame(options, seed, wiring),
    step: (game, commands, emit) => step(game, commands, wiring, emit),
    save: (game) => copyData(savedPart(game)),
    load(save) {
      const game = { ...copyData(save), mains: wiring(textOf(save)) };
      return { ...game, ...powerOf(game) };
    },
    hash: (game) => hashData(savedPart(game)),
    verdict: ({ phase, score, level, moves }) => ({
      outcome: phase === "won" ? "won" : "running",
      score,
      details: { level, moves },
    }),
  };
  return {
    rules,
    formerRules: [],
    ponder: (question) => answer(wiring, question as Question),
    demo: ({ seed, level = 1, isAttract }) => ({
      options: {
        mode: "single",
        level: isAttract ? pick(createRandom(seed), ATTRACT_LEVELS) : checkLevelNumber(level),
      },
      player: new Mechanic(),
    }),
  };
}

/** Mains keep nothing from one question to the next, so games of one level share the last that was made. */
export function wiringWith(kernels: Kernels): Wiring {
  let last: { readonly text: string; readonly mains: Mains } | undefined;
  return (text) => {
    if (last?.text !== text) last = { text, mains: new Mains(kernels, survey(readLevel(text))) };
    return last.mains;
  };
}

function savedPart(game: Game): Save {
  const { options, seed, level, phase, phaseTicks, score, situation, moves, history } = game;
  const { body, held, wish, repeatTicks } = game;
  return {
    options,
    seed,
    level,
    phase,
    phaseTicks,
    score,
    situation,
    moves,
    history,
    body,
    held,
    wish,
    repeatTicks,
  };
}
