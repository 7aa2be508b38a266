// gridcade/bomber-friends: the rules, for bots and learners. Whatever is exported here is promised for good.

import { ADVENTURE } from "../games/bomber-friends/rules/adventure/species.ts";
import { STAGES } from "../games/bomber-friends/rules/adventure/stages.ts";
import { ARENA_IDS } from "../games/bomber-friends/rules/arenas.ts";
import { createBots } from "../games/bomber-friends/rules/bot/bot.ts";
import { ALL_BUTTONS } from "../games/bomber-friends/rules/buttons.ts";
import { GOALS } from "../games/bomber-friends/rules/house-rules.ts";
import { newMatch } from "../games/bomber-friends/rules/match.ts";
import {
  type Observation,
  observe as observeMatch,
} from "../games/bomber-friends/rules/observation.ts";
import { SEATS } from "../games/bomber-friends/rules/options.ts";
import { demoOptions } from "../games/bomber-friends/rules/requests.ts";
import { load, storedFormOf } from "../games/bomber-friends/rules/save.ts";
import type { Match } from "../games/bomber-friends/rules/state.ts";
import { step as stepMatch } from "../games/bomber-friends/rules/step.ts";
import { LATEST_TUNING } from "../games/bomber-friends/rules/tuning.ts";
import { flames } from "../kernels/entries/flames.ts";
import { createGrid } from "../kernels/entries/grid.ts";
import { checkInteger, checkList, checkOptions } from "../kernels/validate.ts";
import type { SeatCommand } from "../sim/game/commands.ts";
import { GUEST_BOT } from "../sim/game/logic.ts";
import { BOT_LEVELS } from "../sim/game/online.ts";
import { ignoreEvent } from "../sim/game/rules.ts";
import { MAX_SEED } from "../sim/state/random.ts";

export type {
  BomberView,
  BombView,
  MonsterView,
  Observation,
} from "../games/bomber-friends/rules/observation.ts";

/** Buttons are bits, to be joined with `|`. A bomb is dropped as its button goes down. */
export const BUTTONS = { up: 1, right: 2, down: 4, left: 8, bomb: 16, trigger: 32 } as const;

/** The default export of a bot's module. It is called once a round, and what it returns once a tick. */
export type Bot = (start: {
  readonly seat: number;
  readonly seed: number;
}) => (observation: Observation) => number;

export interface StartOptions {
  /** Default 1. */
  readonly seed?: number;
  /** From 2 to 8, by default 4. The adventure takes 1 or 2, by default 1. */
  readonly seats?: number;
  /** An arena from 1 to 10, or a stage from 1 to 20. Default 1. */
  readonly level?: number;
  /** Default `"last"`. */
  readonly mode?: "last" | "crown" | "paint" | "adventure";
}

/** One round, or one stage. */
class Game {
  /** @internal */
  readonly match: Match;
  /** @internal */
  ticks: number;

  /** @internal */
  constructor(match: Match, ticks: number) {
    [this.match, this.ticks] = [match, ticks];
  }

  /** How many times it has been stepped. */
  get tick(): number {
    return this.ticks;
  }

  get seats(): number {
    return this.match.round.bombers.length;
  }

  get isOver(): boolean {
    return this.match.phase !== "fight";
  }

  /** The seat that won, or 0 for a cleared stage. Null during play, and if nobody won. */
  get winner(): number | null {
    return this.match.round.winner;
  }

  /** Each seat's points, as the game awards them. */
  get scores(): number[] {
    return this.match.round.bombers.map(({ seat }) => this.match.seats[seat].score);
  }
}
export type { Game };

function matchOf(game: Game): Match {
  if (game instanceof Game) return game.match;
  throw new TypeError("game must come from start or clone");
}

/** Begins a round at the moment of "Go!". */
export function start(options: StartOptions = {}): Game {
  checkOptions("options", options, ["seed", "seats", "level", "mode"]);
  const { seed = 1, level = 1, mode = "last", seats = mode === "adventure" ? 1 : 4 } = options;
  checkInteger("seed", seed, 0, MAX_SEED);
  checkInteger("level", level, 1, mode === "adventure" ? STAGES.length : ARENA_IDS.length);
  if (mode === "adventure") checkInteger("seats", seats, 1, ADVENTURE.players);
  else checkInteger("seats", seats, 2, SEATS);
  if (mode !== "adventure" && !GOALS.includes(mode))
    throw new RangeError(`mode must be ${GOALS.join(", ")} or adventure`);
  const bots = Array.from({ length: seats }, () => GUEST_BOT);
  const wanted = { ...demoOptions({ seed, level, mode, bots }), skipsHitStop: true };
  const match = newMatch(LATEST_TUNING, wanted, seed);
  match.phase = "fight";
  return new Game(match, 0);
}

/**
 * Plays one tick, a sixtieth of a second, with each seat holding these buttons. A game that is over
 * stays as it is.
 */
export function step(game: Game, held: readonly number[]): void {
  const match = matchOf(game);
  checkList("buttons", held);
  checkInteger("buttons.length", held.length, game.seats, game.seats);
  const commands: SeatCommand<number>[] = [];
  for (let seat = 0; seat < held.length; seat++) {
    checkInteger("each of buttons", held[seat], 0, ALL_BUTTONS);
    if (held[seat] !== match.seats[seat].held) commands.push([seat, held[seat] | 0]);
  }
  if (game.isOver) return;
  stepMatch(match, commands, flames, ignoreEvent);
  game.ticks++;
}

/** A copy that shares nothing, and goes on in the same way if given the same buttons. */
export function clone(game: Game): Game {
  return new Game(load(LATEST_TUNING, storedFormOf(matchOf(game))), game.tick);
}

/** What the screen shows a seat's player. It is a copy, and yours to keep. */
export function observe(game: Game, seat: number): Observation {
  const match = matchOf(game);
  checkInteger("seat", seat, 0, game.seats - 1);
  return { ...observeMatch(flames, match, match.round.bombers[seat]), tick: game.tick };
}

/**
 * One of the game's own bots, to spar with for one round. Call what it returns before each step,
 * for its buttons.
 */
export function createOpponent(
  level: "easy" | "normal" | "hard",
  seat: number,
  seed = 1,
): (game: Game) => number {
  if (!BOT_LEVELS.includes(level)) throw new RangeError(`level must be ${BOT_LEVELS.join(", ")}`);
  checkInteger("seat", seat, 0, SEATS - 1);
  checkInteger("seed", seed, 0, MAX_SEED);
  const bots = createBots({ flames, grid: createGrid }, seed, level);
  return (game) => {
    const match = matchOf(game);
    checkInteger("seat", seat, 0, game.seats - 1);
    return bots.commands(match, [seat]).at(0)?.[1] ?? match.seats[seat].held;
  };
}
