// What the instruments and cards say.

import { TICKS_PER_SECOND } from "../../../../sim/game/rules.ts";
import { counted, formatClock, formatPoints } from "../../../../ui/format.ts";
import { capacityOf, countFilled, countWarps } from "../../rules/board.ts";
import { fillBonusOf, secondsOf, sumOf } from "../../rules/score.ts";
import { placeInSector, sectorOf, SECTORS } from "../../rules/star-map/sectors.ts";
import { isAlarmed, type Run, timeLimitOf } from "../../rules/state.ts";
import type { Card } from "../art/cards.ts";
import type { Gauges, WiringStatus } from "../art/instruments.ts";

const NEEDLE_STEPS = 120;

const plus = (points: number): string => `+${formatPoints(points)}`;

export const formatElapsed = (ticks: number): string =>
  formatClock(Math.floor(ticks / TICKS_PER_SECOND));

function titlesOf({ tuning, options, level, board }: Run): [title: string, subtitle: string] {
  const size = board ? `${board.width}×${board.height}` : "";
  switch (options.mode) {
    case "rescue":
      return [tuning.stages[level - 1].system, `System ${level} of ${tuning.stages.length}`];
    case "attack":
      return [`Board ${level}`, "Time attack"];
    case "race":
      return [`Board ${level}`, "Race"];
    case "free":
      return [
        `${options.side}×${options.rows ?? options.side}, ${options.difficulty}`,
        "Free play",
      ];
    case "daily":
      return [size, "Daily puzzle"];
    case "map":
      return [`Board ${placeInSector(options.level)}`, SECTORS[sectorOf(options.level)].name];
    case "custom":
      return [size, "Workshop"];
  }
}

export function gaugesOf(run: Run): Gauges {
  const [title, subtitle] = titlesOf(run);
  const limit = timeLimitOf(run);
  const { lives, stages } = run.tuning;
  const isRescue = run.options.mode === "rescue";
  const mended = run.level - (["cleared", "homecoming", "won"].includes(run.phase) ? 0 : 1);
  const left = isRescue && run.phase === "charging" ? limit : run.ticksLeft;
  const isTimed = left !== null && limit !== null;
  return {
    title,
    subtitle,
    clock: left === null ? formatElapsed(run.attempt.ticks) : formatClock(secondsOf(left)),
    shareLeft: isTimed ? Math.ceil((NEEDLE_STEPS * left) / limit) / NEEDLE_STEPS : null,
    isAlarmed: isAlarmed(run),
    lives: isRescue ? Array.from({ length: lives }, (_, life) => life < run.lives) : null,
    systems: isRescue ? stages.map((_, stage) => stage < mended) : [],
    score: formatPoints(run.score),
    strokes: run.options.mode === "map" ? strokesOf(run) : null,
  };
}

function strokesOf({ board, wires, attempt }: Run): string {
  return `${attempt.moves}/${board ? board.pairs.length + countWarps(board, wires) : 0}`;
}

export function wiringStatusOf(run: Run): WiringStatus {
  const { board, wires, connected } = run;
  if (!board) return { connected, percentFilled: 0, bonus: "" };
  const fillable = capacityOf(board) - 2 * board.pairs.length;
  const empty = capacityOf(board) - countFilled(board, wires);
  const label = empty === 0 ? "Full board:" : "Optional: fill it all for";
  const bonus =
    run.options.mode === "race"
      ? "Join every pair; gaps are fine"
      : `${label} ${run.options.mode === "map" ? "a star" : plus(fillBonusOf(run, board))}`;
  const percentFilled = fillable === 0 ? 100 : Math.floor(100 - (100 * empty) / fillable);
  return { connected, percentFilled, bonus };
}

/** A card appears this long after a level ends, so that the engines are seen to fire first. */
export const CARD_DELAY_TICKS = 42;
/** A solved board's stars appear one by one, this far apart. */
export const STAR_TICKS = 18;

export const shownCardOf = (run: Run): Card | null =>
  run.phaseTicks >= CARD_DELAY_TICKS ? cardOf(run) : null;

export function cardOf(run: Run): Card | null {
  const { phase, points, attempt, lives } = run;
  const isRescue = run.options.mode === "rescue";
  if (phase === "failed") {
    const spare = lives === 1 ? "One life is left." : `${lives} lives are left.`;
    const rows = isRescue ? [[lives > 0 ? spare : "That was the last life.", ""] as const] : [];
    const headline = isRescue ? "Out of air!" : "Time!";
    return { headline, isGood: false, rows, hasButton: lives > 0 };
  }
  if (phase !== "cleared" || !isRescue) return null;
  const speed = attempt.hints > 0 ? "lost to hints" : formatElapsed(attempt.ticks);
  const fill = points.fill > 0 ? "Every cell" : `${wiringStatusOf(run).percentFilled}%`;
  const rows: [string, string][] = [
    [`${run.wires.length} pairs in ${counted(attempt.moves, "move")}`, plus(points.pairs)],
    [`Speed: ${speed}`, plus(points.speed)],
    [`Air left: ${formatClock(secondsOf(run.ticksLeft ?? 0))}`, plus(points.time)],
    [`${fill} filled`, plus(points.fill)],
  ];
  if (attempt.hints > 0) rows.push([`Hints: ${attempt.hints}`, `−${formatPoints(points.hints)}`]);
  const headline = `${titlesOf(run)[0]} restored!`;
  return { headline, isGood: true, rows, total: formatPoints(sumOf(points)), hasButton: true };
}
