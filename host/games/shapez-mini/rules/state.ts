import type { Conveyor } from "../../../kernels/conveyor/conveyor.ts";
import type { Kernels } from "../../../kernels/kernels.ts";
import type { Shapes } from "../../../kernels/shapes.ts";
import { type Goal, goalOf } from "./goals.ts";
import { LEVELS, openingLevel } from "./levels.ts";
import type { Options } from "./options.ts";
import { HUB, type Kind } from "./pieces.ts";
import { generateTerrain, type Terrain } from "./terrain.ts";
import { MAP_SIDE, type Track } from "./tuning.ts";
import { setPaces } from "./upgrades.ts";

/** One step to undo or redo, as packed pieces. */
export interface Change {
  readonly added: string;
  readonly removed: string;
}

/** All of a game that is plain data. */
export interface Progress {
  readonly options: Options;
  readonly seed: number;
  level: number;
  goal: Goal;
  tiers: Record<Track, number>;
  /** What upgrades have cost, by key. */
  spent: Record<string, number>;
  speed: number;
  /** How long the factory has run, which a pause or fast-forward makes differ from the game. */
  ticks: number;
  done: Change[];
  undone: Change[];
}

export interface Factory extends Progress {
  readonly terrain: Terrain;
  readonly conveyor: Conveyor;
  readonly shapes: Shapes;
}

export function newFactory(kernels: Kernels, options: Options, seed: number): Factory {
  const factory: Factory = {
    options,
    seed,
    level: options.firstLevel,
    goal: goalOf(kernels.shapes, seed, options.firstLevel),
    tiers: { belts: 0, mining: 0, shaping: 0, finishing: 0 },
    spent: {},
    speed: 1,
    ticks: 0,
    done: [],
    undone: [],
    terrain: generateTerrain(seed),
    conveyor: kernels.conveyor(MAP_SIDE, MAP_SIDE),
    shapes: kernels.shapes,
  };
  factory.conveyor.edit({ place: [HUB] });
  setPaces(factory);
  return factory;
}

/** The level whose buildings are open. */
export function openLevelOf({ options, level }: Progress): number {
  return options.isSandbox ? LEVELS.length : level;
}

export function isOpen(progress: Progress, kind: Kind): boolean {
  return kind !== "hub" && openingLevel(kind) <= openLevelOf(progress);
}
