import * as v from "valibot";
import { KINDS } from "../../../kernels/conveyor/buildings.ts";
import type { Conveyor } from "../../../kernels/conveyor/conveyor.ts";
import type { Shapes } from "../../../kernels/shapes.ts";
import { InputError } from "../../../sim/formats/input-error.ts";
import { readableText } from "../../../sim/formats/readable.ts";
import { integer, list } from "../../../sim/formats/schemas.ts";
import type { Schema } from "../../../sim/game/rules.ts";
import type { UndoDirection, UndoHistory } from "../../../sim/state/undo.ts";
import { contractChoiceSchema } from "./contracts/choice.ts";
import type { Contract, Measures } from "./contracts/contract.ts";
import type { Goal } from "./goals.ts";
import { unpackParts } from "./packed-parts.ts";
import { isBuildable, MAP_SIDE, type Part, type PartKind } from "./pieces.ts";
import type { Terrain } from "./terrain.ts";
import { openingLevel, type Track, TRACKS, type Tuning } from "./tuning.ts";
import { SWITCHED_ON, WIRE_KINDS } from "./wires/wire.ts";
import type { Wiring } from "./wires/wiring.ts";

const MAX_CHOSEN_LEVEL = 1000;
const MAX_LAYOUT_LENGTH = 20_000;
const MAX_SETTING_LENGTH = 35;

export const layoutSchema = readableText(unpackParts, MAX_LAYOUT_LENGTH, [""]);

export const optionsSchema = v.object({
  /** Every building is unlocked, and upgrades are free. */
  isSandbox: v.boolean(),
  firstLevel: integer(1, MAX_CHOSEN_LEVEL),
  /** Completing it wins the game. It is null when a person plays, so that game never ends. */
  lastLevel: v.nullable(integer(1, MAX_CHOSEN_LEVEL)),
  /** With this, the game is that one puzzle, and the fields above count for nothing. */
  contract: v.optional(v.nullable(contractChoiceSchema)),
  /** Packed parts that a contract begins with, such as an earlier solution. */
  layout: v.optional(layoutSchema),
});
export type Options = v.InferOutput<typeof optionsSchema>;

export function checkLevel(level: number): number {
  if (level >= 1 && level <= MAX_CHOSEN_LEVEL) return level;
  throw new InputError(`Shapez mini's level must be from 1 to ${MAX_CHOSEN_LEVEL}, not ${level}`);
}

export const speedSchema: Schema<number> = v.picklist([0, 1, 4]);
const point = { x: integer(0, MAP_SIDE - 1), y: integer(0, MAP_SIDE - 1) };
const piece = v.object({
  ...point,
  kind: v.picklist(KINDS),
  facing: integer(0, 3),
  isFlipped: v.optional(v.boolean()),
});

const wire = v.object({
  ...point,
  kind: v.picklist(WIRE_KINDS),
  facing: integer(0, 3),
  setting: v.optional(
    v.pipe(v.string(), v.maxLength(MAX_SETTING_LENGTH), v.examples([SWITCHED_ON, "r", "CuCuCuCu"])),
  ),
});
const cells = list(v.object(point), 0, MAP_SIDE * MAP_SIDE);
const isContinued = v.optional(v.boolean());

/**
 * Building and erasing are each one step to undo. A large edit is sent in slices, and each after the
 * first `isContinued`. An erasure's `cells` are of the first layer, and its `wires` of the second.
 */
export const commandSchema = v.variant("do", [
  v.object({
    do: v.literal("build"),
    pieces: list(v.union([piece, wire]), 0, 2 * MAP_SIDE * MAP_SIDE),
    isContinued,
  }),
  v.object({ do: v.literal("erase"), cells, wires: v.optional(cells), isContinued }),
  v.object({ do: v.picklist(["turn", "flip"]), ...point }),
  v.object({ do: v.picklist(["undo", "redo"]) }),
  v.object({ do: v.literal("upgrade"), track: v.picklist(TRACKS) }),
  v.object({ do: v.literal("run"), speed: speedSchema }),
]);
export type Command = v.InferOutput<typeof commandSchema>;

/** A shape of which a round had too few or, where its quota is 0, one that spoilt the round. */
export interface Miss {
  readonly key: string;
  readonly count: number;
  readonly quota: number;
}

export type GameEvent =
  | {
      readonly type: "edited";
      readonly cause: "build" | "erase" | UndoDirection;
      readonly added: readonly Part[];
      readonly removed: readonly Part[];
    }
  /** Some of the wanted shape have reached the hub. */
  | { readonly type: "progressed" }
  /** A round has added to the run of good ones, or ended it. */
  | { readonly type: "judged"; readonly miss: Miss | null }
  | { readonly type: "flipped" }
  | { readonly type: "solved" }
  | { readonly type: "speedSet" }
  | { readonly type: "completed"; readonly level: number; readonly key: string }
  | { readonly type: "upgraded"; readonly track: Track };

export type Emit = (event: GameEvent) => void;

/** One step to undo or redo, as packed parts. */
export interface Change {
  readonly added: string;
  readonly removed: string;
  /** To the player, it and the step before are one. */
  readonly isContinued?: boolean;
}

/** The round in play, for a goal that is a rate. */
export interface Round {
  ticks: number;
  /** The good rounds running before it. */
  readonly held: number;
  /** What the hub had had of the flow's keys, and then of its banned ones, when counting began. */
  before: number[];
}

export interface Factory {
  /** The table of the rules that it is played under. It is neither saved nor hashed. */
  readonly tuning: Tuning;
  readonly options: Options;
  readonly seed: number;
  level: number;
  goal: Goal;
  round?: Round;
  /** It follows from the options and the seed, and is neither saved nor hashed. */
  readonly contract: Contract | null;
  /** Set once the contract is solved. */
  result?: Measures;
  tiers: Record<Track, number>;
  /** What upgrades have cost, by key. */
  spent: Record<string, number>;
  /** The ticks that the factory runs for each tick of the game: 0 while it is stopped. */
  speed: number;
  /** How long the factory has run. Stopping and fast-forward make it differ from the game's tick. */
  ticks: number;
  readonly history: UndoHistory<Change>;
  readonly terrain: Terrain;
  readonly conveyor: Conveyor;
  readonly wiring: Wiring;
  readonly shapes: Shapes;
}

/** The level whose buildings are unlocked. */
export function openLevelOf({ tuning, options, level }: Factory): number {
  return options.isSandbox ? tuning.levels.length : level;
}

export function isOpen(factory: Factory, kind: PartKind): boolean {
  if (factory.contract) return factory.contract.kinds.includes(kind);
  return isBuildable(kind) && openingLevel(factory.tuning, kind) <= openLevelOf(factory);
}
