import { TICKS_PER_SECOND } from "../../../sim/rules.ts";
import { areaOf, type Board, countFilled } from "./board.ts";
import type { Run } from "./state.ts";
import { TUNING } from "./tuning.ts";

export const fillBonusOf = (board: Board): number => areaOf(board) * TUNING.pointsPerCellWhenFull;

export const secondsOf = (ticks: number): number => Math.ceil(ticks / TICKS_PER_SECOND);

/** Hints can take all of a level's points, but none of those before it. */
export function sumOf({ pairs, speed, time, fill, hints }: Run["points"]): number {
  return Math.max(0, pairs + speed + time + fill - hints);
}

export function scoreLevel(run: Run, board: Board): void {
  const { attempt, totals } = run;
  const pairs = board.pairs.length * TUNING.pointsPerPair;
  const slowTicks = areaOf(board) * TUNING.slowTicksPerCell;
  const isFull = countFilled(board, run.wires) === areaOf(board);
  run.points = {
    pairs,
    speed:
      attempt.hints > 0
        ? 0
        : Math.floor((pairs * Math.max(0, slowTicks - attempt.ticks)) / slowTicks),
    time:
      run.options.mode === "rescue"
        ? secondsOf(run.ticksLeft ?? 0) * TUNING.pointsPerSecondLeft
        : 0,
    fill: isFull ? fillBonusOf(board) : 0,
    hints: attempt.hints * TUNING.hintCost,
  };
  run.score += sumOf(run.points);
  totals.levels++;
  totals.pairs += board.pairs.length;
  totals.filled += Number(isFull);
}
