import * as v from "valibot";
import { integer } from "../../../sim/schemas.ts";
import { LAST_LEVEL, LEVEL_TEXTS, TUTORIAL } from "./campaign.ts";
import { readLevel } from "./level/text.ts";
import type { Mains, Supply } from "./mains.ts";
import type { Situation } from "./moves.ts";

export const levelSchema = integer(TUTORIAL, LAST_LEVEL);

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

export const PHASES = ["play", "cleared", "ending", "won"] as const;
export type Phase = (typeof PHASES)[number];

export const WISHES = ["use", "up", "down"] as const;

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
