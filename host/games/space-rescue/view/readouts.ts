// What the instruments and cards say.

import { TICKS_PER_SECOND } from "../../../sim/rules.ts";
import { formatClock } from "../../../ui/clock.ts";
import { areaOf, countFilled } from "../rules/board.ts";
import { fillBonusOf, secondsOf, sumOf } from "../rules/score.ts";
import { isAlarmed, type Run, timeLimitOf } from "../rules/state.ts";
import { STAGES, TUNING } from "../rules/tuning.ts";
import type { Card } from "./art/cards.ts";
import type { Gauges, Monitor } from "./art/instruments.ts";

const NEEDLE_STEPS = 120;

export const formatPoints = (points: number): string => points.toLocaleString("en");

export const formatElapsed = (ticks: number): string =>
  formatClock(Math.floor(ticks / TICKS_PER_SECOND));

function titlesOf({ options, level, board }: Run): [title: string, subtitle: string] {
  const size = board ? `${board.width}×${board.height}` : "";
  switch (options.mode) {
    case "rescue":
      return [STAGES[level - 1].system, `System ${level} of ${STAGES.length}`];
    case "attack":
      return [`Board ${level}`, "Time attack"];
    case "free":
      return [`${options.side}×${options.side}, ${options.difficulty}`, "Free play"];
    case "daily":
      return [size, "Daily puzzle"];
    case "custom":
      return [size, "Workshop"];
  }
}

export function gaugesOf(run: Run): Gauges {
  const [title, subtitle] = titlesOf(run);
  const limit = timeLimitOf(run);
  const isFresh = run.phase === "charging" && run.options.mode === "rescue";
  const mended = run.level - (["cleared", "homecoming", "won"].includes(run.phase) ? 0 : 1);
  const left = isFresh ? limit : run.ticksLeft;
  return {
    title,
    subtitle,
    clock: left === null ? formatElapsed(run.attempt.ticks) : formatClock(secondsOf(left)),
    shareLeft:
      left === null || limit === null
        ? null
        : Math.ceil((NEEDLE_STEPS * left) / limit) / NEEDLE_STEPS,
    isAlarmed: isAlarmed(run),
    lives:
      run.options.mode === "rescue"
        ? Array.from({ length: TUNING.lives }, (_, life) => life < run.lives)
        : null,
    systems: run.options.mode === "rescue" ? STAGES.map((_, stage) => stage < mended) : [],
    score: formatPoints(run.score),
  };
}

export function monitorOf({ board, wires, connected }: Run): Monitor {
  if (!board) return { connected, percentFilled: 0, bonus: "" };
  const open = areaOf(board) - 2 * board.pairs.length;
  return {
    connected,
    percentFilled:
      open === 0
        ? 100
        : Math.floor(100 - (100 * (areaOf(board) - countFilled(board, wires))) / open),
    bonus: `${countFilled(board, wires) === areaOf(board) ? "Full board:" : "Optional: fill it all for"} +${formatPoints(fillBonusOf(board))}`,
  };
}

/** A card waits this long, for the engines. */
export const CARD_DELAY_TICKS = 42;

export const shownCardOf = (run: Run): Card | null =>
  run.phaseTicks >= CARD_DELAY_TICKS ? cardOf(run) : null;

export function cardOf(run: Run): Card | null {
  const { phase, points, attempt, lives } = run;
  const isRescue = run.options.mode === "rescue";
  if (phase === "failed") {
    const spare = lives === 1 ? "One life is left." : `${lives} lives are left.`;
    const rows = isRescue ? [[lives > 0 ? spare : "That was the last life.", ""] as const] : [];
    return {
      headline: isRescue ? "Out of air!" : "Time!",
      isGood: false,
      rows,
      hasButton: lives > 0,
    };
  }
  if (phase !== "cleared" || !isRescue) return null;
  const plus = (value: number): string => `+${formatPoints(value)}`;
  return {
    headline: `${titlesOf(run)[0]} restored!`,
    isGood: true,
    rows: [
      [`${run.wires.length} pairs in ${attempt.moves} moves`, plus(points.pairs)],
      [
        `Speed: ${attempt.hints > 0 ? "lost to hints" : formatElapsed(attempt.ticks)}`,
        plus(points.speed),
      ],
      [`Air left: ${formatClock(secondsOf(run.ticksLeft ?? 0))}`, plus(points.time)],
      [
        points.fill > 0 ? "Every cell filled" : `${monitorOf(run).percentFilled}% filled`,
        plus(points.fill),
      ],
      ...(attempt.hints > 0
        ? [[`Hints: ${attempt.hints}`, `−${formatPoints(points.hints)}`] as const]
        : []),
    ],
    total: formatPoints(sumOf(points)),
    hasButton: true,
  };
}
