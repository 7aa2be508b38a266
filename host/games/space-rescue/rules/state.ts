import * as v from "valibot";
import { InputError } from "../../../sim/input-error.ts";
import { integer, list, seedSchema } from "../../../sim/schemas.ts";
import {
  boardSchema,
  cellSchema,
  DIFFICULTIES,
  isLawful,
  isSound,
  MAX_CELLS,
  SIDES,
} from "./board.ts";
import { STAGES, TUNING } from "./tuning.ts";

export const optionsSchema = v.variant("mode", [
  v.object({ mode: v.literal("rescue"), firstLevel: integer(1, STAGES.length) }),
  v.object({
    mode: v.literal("free"),
    side: integer(SIDES.least, SIDES.most),
    difficulty: v.picklist(DIFFICULTIES),
  }),
  v.object({ mode: v.picklist(["daily", "attack", "custom"]) }),
]);

export type Options = v.InferOutput<typeof optionsSchema>;

export function rescueFrom(firstLevel = 1): Options {
  if (firstLevel >= 1 && firstLevel <= STAGES.length) return { mode: "rescue", firstLevel };
  throw new InputError(
    `Space Rescue's level must be from 1 to ${STAGES.length}, not ${firstLevel}`,
  );
}

export const wireSchema = list(cellSchema, 0, MAX_CELLS);
const wiring = v.array(wireSchema);
const count = integer(0);

const runShape = v.object({
  options: optionsSchema,
  seed: seedSchema,
  /** It is `charging` until a board is loaded, and `homecoming` after the last level of a rescue. */
  phase: v.picklist(["charging", "play", "cleared", "failed", "homecoming", "won", "lost"]),
  phaseTicks: count,
  level: integer(1),
  lives: integer(0, TUNING.lives),
  /** Null in a game without a countdown. */
  ticksLeft: v.nullable(count),
  score: count,

  board: v.nullable(boardSchema),
  /** For each pair. */
  wires: wiring,
  connected: v.array(v.boolean()),
  /** The pair whose wire is in hand, and all the wires as they were when it was taken. */
  grip: v.nullable(v.object({ pair: count, cutsTails: v.boolean(), before: wiring })),
  past: v.array(wiring),
  future: v.array(wiring),

  /** This attempt at this level. Its points are reckoned when it is cleared. */
  attempt: v.object({ ticks: count, moves: count, hints: count }),
  points: v.object({ pairs: count, speed: count, time: count, fill: count, hints: count }),
  totals: v.object({ levels: count, pairs: count, filled: count, ticks: count }),
});

export type Run = v.InferOutput<typeof runShape>;

export const saveSchema = v.pipe(runShape, v.check(isConsistent, "its wires do not fit its board"));

function isConsistent({
  options,
  level,
  phase,
  board,
  wires,
  connected,
  grip,
  past,
  future,
}: Run): boolean {
  if (options.mode === "rescue" && level > STAGES.length) return false;
  if (!board) return phase === "charging" && !grip;
  const { length } = board.pairs;
  const fits = (each: Run["wires"]): boolean =>
    each.length === length && each.every((wire, pair) => isLawful(board, pair, wire));
  const isGripped = !grip || (grip.pair < length && fits(grip.before));
  return (
    isSound(board) &&
    connected.length === length &&
    isGripped &&
    [wires, ...past, ...future].every(fits)
  );
}

export function newRun(options: Options, seed: number): Run {
  return {
    options,
    seed,
    phase: "charging",
    phaseTicks: 0,
    level: options.mode === "rescue" ? options.firstLevel : 1,
    lives: TUNING.lives,
    ticksLeft: options.mode === "attack" ? TUNING.attack.ticks : null,
    score: 0,
    board: null,
    wires: [],
    connected: [],
    grip: null,
    past: [],
    future: [],
    attempt: { ticks: 0, moves: 0, hints: 0 },
    points: { pairs: 0, speed: 0, time: 0, fill: 0, hints: 0 },
    totals: { levels: 0, pairs: 0, filled: 0, ticks: 0 },
  };
}

/** The whole of the countdown that `ticksLeft` is part of. */
export function timeLimitOf({ options, level }: Run): number | null {
  if (options.mode === "rescue") return STAGES[level - 1].ticks;
  return options.mode === "attack" ? TUNING.attack.ticks : null;
}

export const isAlarmed = ({ phase, ticksLeft }: Run): boolean =>
  phase === "play" && ticksLeft !== null && ticksLeft <= TUNING.alarmTicks;
