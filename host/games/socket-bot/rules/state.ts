import * as v from "valibot";
import type { Schema } from "../../../sim/rules.ts";
import { integer } from "../../../sim/schemas.ts";
import { LAST_LEVEL, LEVEL_TEXTS, TUTORIAL } from "./campaign.ts";
import { buttonsSchema } from "./commands.ts";
import { MAX_SIDE, MAX_SPRINGS } from "./level/level.ts";
import { readLevel } from "./level/text.ts";
import { NO_PANEL, PANELS } from "./level/tiles.ts";
import type { Mains, Supply } from "./mains.ts";
import type { Situation } from "./moves.ts";
import { type Station, survey } from "./station.ts";
import { CELL } from "./tuning.ts";

const levelSchema = integer(TUTORIAL, LAST_LEVEL);

function isReadable(text: string): boolean {
  try {
    return Boolean(readLevel(text));
  } catch {
    return false;
  }
}

export const levelTextSchema = v.pipe(
  v.string(),
  v.check(isReadable, "expected a level"),
  v.examples(LEVEL_TEXTS),
);

export const optionsSchema = v.variant("mode", [
  /** A climb goes on from level to level, up to the ending. */
  v.object({ mode: v.picklist(["climb", "single"]), level: levelSchema }),
  v.object({
    mode: v.literal("custom"),
    text: levelTextSchema,
  }),
]);

export type Options = v.InferOutput<typeof optionsSchema>;

const PHASES = ["play", "cleared", "ending", "won"] as const;
export type Phase = (typeof PHASES)[number];

const WISHES = ["use", "up", "down"] as const;

/** Where the bot is between cells. It follows the situation, which has already arrived. */
export interface Body {
  /** Its middle. */
  x: number;
  /** The top of its wheel's cell. */
  y: number;
  /** How far its head is raised. */
  neck: number;
  speedX: number;
  speedY: number;
  isRiding: boolean;
  /** It is pressed against something, which has had its bump. */
  isLeaning: boolean;
}

/** What undo goes back to. */
export interface Moment {
  readonly situation: Situation;
  readonly moves: number;
}

export interface Save {
  readonly options: Options;
  /** It only chooses the scenery. */
  readonly seed: number;
  level: number;
  phase: Phase;
  phaseTicks: number;
  score: number;
  situation: Situation;
  /** Panel moves, in this level. */
  moves: number;
  history: Moment[];
  body: Body;
  held: number;
  /** A press that is waiting for its chance. */
  wish: { readonly move: (typeof WISHES)[number]; ticksLeft: number } | null;
  /** Until a held key acts again. */
  repeatTicks: number;
}

/** A save, and what follows from it. */
export interface Game extends Save {
  mains: Mains;
  supply: Supply;
  liveArms: Uint8Array;
}

export function textOf({ options, level }: Pick<Save, "options" | "level">): string {
  return options.mode === "custom" ? options.text : LEVEL_TEXTS[level];
}

const panel = v.picklist([NO_PANEL, ...PANELS]);
const length = integer(-MAX_SIDE * CELL, MAX_SIDE * CELL);

const situationSchema = v.object({
  cell: integer(0),
  stretch: integer(0, MAX_SPRINGS),
  hasLeft: v.boolean(),
  setting: v.object({
    panels: v.array(panel),
    carried: panel,
    openDoors: integer(0, 15),
    springs: integer(0, (1 << MAX_SPRINGS) - 1),
  }),
});

function fits({ level, sockets }: Station, { cell, stretch, setting }: Situation): boolean {
  return (
    cell < level.tiles.length &&
    cell >= stretch * level.width &&
    setting.panels.length === sockets.length
  );
}

const shapeSchema: Schema<Save> = v.object({
  options: optionsSchema,
  seed: integer(0),
  level: levelSchema,
  phase: v.picklist(PHASES),
  phaseTicks: integer(0),
  score: integer(0),
  situation: situationSchema,
  moves: integer(0),
  history: v.array(v.object({ situation: situationSchema, moves: integer(0) })),
  body: v.object({
    x: length,
    y: length,
    neck: length,
    speedX: integer(-CELL, CELL),
    speedY: integer(-CELL, CELL),
    isRiding: v.boolean(),
    isLeaning: v.boolean(),
  }),
  held: buttonsSchema,
  wish: v.nullable(v.object({ move: v.picklist(WISHES), ticksLeft: integer(0) })),
  repeatTicks: integer(0),
});

export const saveSchema: Schema<Save> = v.pipe(
  shapeSchema,
  v.check((save) => {
    const station = survey(readLevel(textOf(save)));
    return [save, ...save.history].every(({ situation }) => fits(station, situation));
  }, "the save does not fit its level"),
);
