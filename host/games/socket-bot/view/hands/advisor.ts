// Keeps the solver's answer for wherever the player has got to.

import type { Ponder } from "../../../../contract/view.ts";
import { isWeighty } from "../../rules/history.ts";
import { attempt, headOf, MOVES, obstaclesAt, type Situation } from "../../rules/moves.ts";
import type { Question } from "../../rules/questions.ts";
import type { Solution, Step } from "../../rules/solver.ts";
import { type Game, textOf } from "../../rules/state.ts";
import type { Station } from "../../rules/station.ts";

/** A player who is busy with the panels has no use for an answer that is stale when it comes. */
const PATIENCE_TICKS = 20;

export interface Hint {
  readonly cell: number;
  readonly words: string;
}

export const ask = (ponder: Ponder, question: Question, signal: AbortSignal): Promise<Solution> =>
  ponder(question, signal) as Promise<Solution>;

export class Advisor {
  /** Null until the answer has come. */
  solution: Solution | null = null;
  /** What the question was about. Rolling to and fro changes nothing, and so asks nothing. */
  subject: Situation | null = null;
  private last: Situation | null = null;
  private waitedTicks = 0;
  private errand = new AbortController();

  constructor(private readonly ponder: Ponder) {}

  /** Call on every tick of play. */
  follow(game: Game): void {
    const { situation } = game;
    if (situation !== this.last && !(this.last && isToAndFro(game, this.last))) {
      this.errand.abort();
      this.errand = new AbortController();
      this.subject = situation;
      this.solution = null;
      this.waitedTicks = 0;
    }
    this.last = situation;
    if (++this.waitedTicks !== PATIENCE_TICKS || !this.subject || situation.hasLeft) return;
    ask(this.ponder, { text: textOf(game), from: this.subject }, this.errand.signal).then(
      (solution) => (this.solution = solution),
      // The room can be played without advice.
      () => (this.solution = { status: "gave-up" }),
    );
  }

  hint(game: Game): Hint | null {
    const { subject, solution } = this;
    return subject && solution?.status === "solved" ? hintFor(game, subject, solution.steps) : null;
  }

  dispose(): void {
    this.errand.abort();
  }
}

/** Whether a step leads each way between where the bot is and where it was. */
function isToAndFro({ mains: { station }, supply, situation }: Game, last: Situation): boolean {
  const leads = (from: Situation, to: Situation): boolean =>
    MOVES.map((move) => attempt(station, supply, from, move)).some(
      (next) => next?.cell === to.cell && next.stretch === to.stretch,
    );
  return situation.setting === last.setting && leads(last, situation) && leads(situation, last);
}

/** The first step of a plan that is more than getting about. */
function hintFor(game: Game, start: Situation, steps: readonly Step[]): Hint | null {
  const { station } = game.mains;
  let from = start;
  for (const { move, after } of steps) {
    if (after.hasLeft) return { cell: from.cell, words: "Ride the red elevator up" };
    if (move === "use") return { cell: headOf(station, after), words: swapWords(from, after) };
    if (after.setting.springs !== from.setting.springs) return springHint(station, from, after);
    if (after.setting.openDoors !== from.setting.openDoors) {
      const obstacles = obstaclesAt(station, game.supply, from, move === "left" ? -1 : 1);
      const cell =
        obstacles.find((each) => station.level.tiles[each].kind === "button") ?? from.cell;
      return { cell, words: "Roll into this button" };
    }
    if (isWeighty(station, from, unchanged(from, after))) {
      return { cell: from.cell + (move === "left" ? -1 : 1), words: "Drop down here" };
    }
    from = after;
  }
  return null;
}

/** A plan that came from a worker has copies of the setting where the solver had one object. */
const unchanged = ({ setting }: Situation, after: Situation): Situation => ({ ...after, setting });

function swapWords(from: Situation, after: Situation): string {
  if (!from.setting.carried) return "Take this panel";
  return after.setting.carried ? "Swap panels here" : "Put your panel here";
}

function springHint({ springs }: Station, from: Situation, after: Situation): Hint {
  const index = 31 - Math.clz32(after.setting.springs & ~from.setting.springs);
  return { cell: springs[index], words: "Collect this spring" };
}
