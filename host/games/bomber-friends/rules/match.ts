// The course of a match or a ladder: who meets where, who won the round, and when it is all over.

import { createRandom } from "../../../sim/random.ts";
import { TICKS_PER_SECOND } from "../../../sim/rules.ts";
import { ARENA_IDS } from "./arenas.ts";
import { peopleIn, standing } from "./board.ts";
import type { Emit } from "./events.ts";
import { RUNGS, RUNGS_PER_ARENA } from "./ladder.ts";
import { newRound } from "./new-round.ts";
import { type Options, SEATS } from "./options.ts";
import type { Match, Phase, Round, Seat } from "./state.ts";
import { hurry } from "./sudden-death.ts";
import { TUNING } from "./tuning.ts";

/** The seat, and so the side, of whoever climbs the ladder. */
const CLIMBER = 0;

export function newMatch(options: Options, seed: number): Match {
  const progress = {
    options,
    random: createRandom(seed),
    roundNumber: 1,
    rung: options.kind === "ladder" ? options.firstRung : 0,
  };
  return {
    ...progress,
    phase: "ready",
    phaseTicks: 0,
    seats: Array.from({ length: SEATS }, newSeat),
    lives: TUNING.ladderLives,
    round: dealRound(progress),
  };
}

function newSeat(): Seat {
  const buttons = { held: 0, wish: null, bombPressTicks: 0, triggerPressed: false };
  return { ...buttons, wins: 0, knockouts: 0, score: 0 };
}

function dealRound(match: Pick<Match, "options" | "random" | "roundNumber" | "rung">): Round {
  const { options, random, roundNumber, rung } = match;
  if (options.kind === "ladder") {
    return newRound(options, RUNGS[rung].arena, ["human", ...RUNGS[rung].bots], random);
  }
  const tourStop = ARENA_IDS[(roundNumber - 1) % ARENA_IDS.length];
  const arena = options.arena === "tour" ? tourStop : options.arena;
  return newRound(options, arena, options.seats, random);
}

export function beginPhase(match: Match, phase: Phase, emit: Emit): void {
  match.phase = phase;
  match.phaseTicks = 0;
  emit({ type: "phaseBegan", phase });
}

export function beginNextRound(match: Match, emit: Emit): void {
  match.roundNumber++;
  match.round = dealRound(match);
  beginPhase(match, "ready", emit);
}

export function judgeRound(match: Match, emit: Emit): void {
  const { round, options } = match;
  const sides = [...new Set(standing(round).map(({ side }) => side))];
  const people = peopleIn(round);
  const arePeopleOut = people.length > 0 && people.every(({ hasFallen }) => hasFallen);

  if (sides.length <= 1 || (arePeopleOut && options.kind === "ladder")) {
    round.winner = sides.length === 1 ? sides[0] : null;
    round.bombs = [];
    rewardWinners(match);
    if (options.kind === "ladder") climb(match);
    beginPhase(match, "verdict", emit);
  } else if (arePeopleOut) {
    hurry(round);
  }
}

/** A fallen bomber shares in its team's win. */
function rewardWinners({ round, seats }: Match): void {
  const secondsLeft = round.isSuddenDeath ? 0 : Math.floor(round.clockTicks / TICKS_PER_SECOND);
  for (const { seat } of round.bombers.filter(({ side }) => side === round.winner)) {
    seats[seat].wins++;
    seats[seat].score += TUNING.points.round + secondsLeft * TUNING.points.secondLeft;
  }
}

/** A win climbs a rung, and clearing an arena earns a life. Falling costs one, even in a draw. */
function climb(match: Match): void {
  if (match.round.winner !== CLIMBER) {
    match.lives--;
    return;
  }
  match.rung++;
  if (match.rung === RUNGS.length) {
    match.seats[CLIMBER].score += match.lives * TUNING.points.lifeLeft;
  } else if (match.rung % RUNGS_PER_ARENA === 0) {
    match.lives = Math.min(match.lives + 1, TUNING.maxLadderLives);
  }
}

/** Whether the round just judged was the last. */
export function isDecided({ options, seats, rung, lives }: Match): boolean {
  switch (options.kind) {
    case "round":
      return true;
    case "match":
      return seats.some(({ wins }) => wins >= TUNING.roundsToWin);
    case "ladder":
      return lives === 0 || rung === RUNGS.length;
  }
}
