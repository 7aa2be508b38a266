import * as v from "valibot";
import { isReadable } from "../../../sim/formats/readable.ts";
import { integer } from "../../../sim/formats/schemas.ts";
import type { Schema } from "../../../sim/game/rules.ts";
import { lastLevelOf } from "./campaign.ts";
import type { Layout } from "./layout.ts";
import { MAX_PACK_ROOMS, readLevel } from "./level/text.ts";
import type { PuzzleState } from "./puzzle.ts";
import { LATEST_TUNING, type Tuning } from "./tuning.ts";
import type { Supply, Wiring } from "./wiring.ts";

export const levelTextSchema = v.pipe(
  v.string(),
  v.check((text) => isReadable(readLevel, text), "expected a level"),
  v.examples(LATEST_TUNING.levels),
);

export type Options =
  /** A climb goes on from level to level, up to the ending. */
  | { readonly mode: "climb" | "single"; readonly level: number }
  | { readonly mode: "custom"; readonly text: string }
  | { readonly mode: "pack"; readonly texts: readonly string[] }
  /** Their rooms are generated, and arrive as commands. */
  | { readonly mode: "daily" | "endless" };

export function optionsSchemaFor(tuning: Tuning): Schema<Options> {
  return v.variant("mode", [
    v.object({ mode: v.picklist(["climb", "single"]), level: integer(0, lastLevelOf(tuning)) }),
    v.object({ mode: v.literal("custom"), text: levelTextSchema }),
    v.object({
      mode: v.literal("pack"),
      texts: v.pipe(v.array(levelTextSchema), v.minLength(1), v.maxLength(MAX_PACK_ROOMS)),
    }),
    v.object({ mode: v.picklist(["daily", "endless"]) }),
  ]);
}

export const isInStation = (options: Options): options is Options & { level: number } =>
  options.mode === "climb" || options.mode === "single";

export const isGenerated = ({ mode }: Options): boolean => mode === "daily" || mode === "endless";

/** A game is `waiting` until its generated room arrives. */
export const PHASES = ["waiting", "play", "cleared", "ending", "won"] as const;
export type Phase = (typeof PHASES)[number];

export const BUFFERED_MOVES = ["use", "up", "down"] as const;

/** Where the bot is between cells. The puzzle state changes at once, and the body catches up. */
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
  /** It is pushing against something, and the bump has already been reported. */
  isLeaning: boolean;
}

/** What undo goes back to. */
export interface UndoPoint {
  readonly puzzle: PuzzleState;
  readonly moves: number;
}

export interface Game {
  /** The table of the rules that it is played under. It is neither saved nor hashed. */
  readonly tuning: Tuning;
  readonly options: Options;
  /** It chooses the scenery, and the rooms that are generated. */
  readonly seed: number;
  /** A room's number in the station, or how many came before it in a pack or an endless game. */
  level: number;
  /** The text of a generated room, once it has arrived. */
  generated: string | null;
  phase: Phase;
  phaseTicks: number;
  score: number;
  puzzle: PuzzleState;
  /** Panel moves, in this level. */
  moves: number;
  history: UndoPoint[];
  body: Body;
  /** As `BUTTON` bits. */
  held: number;
  /** A press that came too early, kept until it can act. */
  press: { readonly move: (typeof BUFFERED_MOVES)[number]; ticksLeft: number } | null;
  /** Until a held key acts again. */
  repeatTicks: number;
  /** Since a town was lit, or the friend got out. */
  watchedTicks: number;

  // The rest is worked out from the fields above, and is not saved.
  layout: Layout;
  wiring: Wiring;
  supply: Supply;
  liveArms: Uint8Array;
}

const WAITING_ROOM = `title: On the way up
######^^######
##    ^^    ##
##@@  ^^    ##
##############`;

/** Which room a game is in. */
type Place = Pick<Game, "tuning" | "options" | "level" | "generated">;

export function textOf({ tuning, options, level, generated }: Place): string {
  if (options.mode === "custom") return options.text;
  if (options.mode === "pack") return options.texts[level];
  return isInStation(options) ? tuning.levels[level] : (generated ?? WAITING_ROOM);
}

export const BUTTON = { left: 1, right: 2, up: 4, down: 8 } as const;
export const buttonsSchema = integer(0, 15);

export const commandSchema = v.variant("do", [
  /** The directions that are down from now on, as `BUTTON` bits. */
  v.object({ do: v.literal("hold"), buttons: buttonsSchema }),
  v.object({ do: v.picklist(["use", "undo", "restart", "next"]) }),
  /** Brings the room that the game is waiting for, so that a replay needs no generator. */
  v.object({ do: v.literal("enter"), text: levelTextSchema }),
]);

export type Command = v.InferOutput<typeof commandSchema>;

export type GameEvent =
  /** `taken` and `placed` are panels, and either may be none. */
  | {
      readonly type: "swapped";
      readonly cell: number;
      readonly taken: number;
      readonly placed: number;
    }
  /** The panel button was pressed with no socket in reach or nothing to exchange. */
  | { readonly type: "fumbled" }
  | {
      readonly type: "bumped";
      readonly cell: number;
      readonly into: "wall" | "field" | "deadButton";
    }
  | { readonly type: "pressed"; readonly cell: number }
  | { readonly type: "turned"; readonly cell: number }
  | { readonly type: "collected"; readonly cell: number }
  | { readonly type: "stretched"; readonly rise: number }
  /** An elevator or a turner has no power. */
  | { readonly type: "stalled"; readonly motor: number }
  | { readonly type: "foundFuse" | "solved" }
  | { readonly type: "called" | "departed" | "arrived" | "landed" | "undone" | "restarted" }
  | { readonly type: "phaseBegan"; readonly phase: Phase };

export type Emit = (event: GameEvent) => void;
