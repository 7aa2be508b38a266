// A run is plain data. The hero's timers count ticks; all others count beats, and so slow with time.

import type { Random } from "../../../sim/random.ts";
import type { AttackName } from "./enemies/attacks.ts";
import type { Point } from "./geometry.ts";
import type { Options } from "./options.ts";
import type { Terrain } from "./terrain.ts";

export const WEAPONS = ["riveter", "scatter", "stitcher", "rail", "rocket", "disc"] as const;
export type Weapon = (typeof WEAPONS)[number];

export const UPGRADES = [
  "ricochet",
  "drill",
  "splitter",
  "seeker",
  "overclock",
  "capacitor",
  "parry",
  "piston",
  "salvage",
  "bowling",
  "quickdraw",
  "tripod",
  "blastproof",
  "shrapnel",
  "discharge",
  "magnet",
  "plating",
] as const;
export type Upgrade = (typeof UPGRADES)[number];

export const ENEMY_KINDS = [
  "gunner",
  "saw",
  "warden",
  "brute",
  "lobber",
  "sniper",
  "sprinkler",
  "mite",
  "tank",
  "duellist",
] as const;
export type EnemyKind = (typeof ENEMY_KINDS)[number];

export const MINDS = ["calm", "hunting", "searching"] as const;
export const ACTS = [
  "arriving",
  "free",
  "startled",
  "windUp",
  "striking",
  "recovering",
  "dodging",
  "stunned",
  "raging",
] as const;
export type Act = (typeof ACTS)[number];

export const HOSTILE_SHOTS = ["pellet", "orb", "bolt"] as const;
export const SHOTS = [...WEAPONS, "shard", ...HOSTILE_SHOTS] as const;
export type Shot = (typeof SHOTS)[number];

export const PICKUPS = ["repair", ...WEAPONS] as const;
export const PHASES = ["fight", "cleared", "lift", "dying", "escape", "lost", "won"] as const;
export type Phase = (typeof PHASES)[number];

export interface Hero extends Point {
  aim: number;
  /** The way that she is walking or rolling. */
  heading: number | null;
  /** The last firm ground, which enemies chase and a fall returns to. */
  footing: Point;
  health: number;
  maxHealth: number;
  energy: number;
  isSlowing: boolean;
  weapon: Weapon;
  ammo: Record<Weapon, number>;
  upgrades: Upgrade[];
  reloadTicks: number;
  /** These two count down through the move and the rest after it. */
  rollTicks: number;
  kickTicks: number;
  quickdrawTicks: number;
  graceTicks: number;
  fallTicks: number;
}

/** The motion of something that was kicked or blown. It dies away. */
export interface Shove {
  heading: number;
  speed: number;
}

export interface Enemy extends Point {
  readonly id: number;
  readonly kind: EnemyKind;
  health: number;
  readonly maxHealth: number;
  facing: number;
  shove: Shove | null;
  mind: (typeof MINDS)[number];
  /** Until it loses the trail, gives up the search or strolls somewhere else. */
  mindBeats: number;
  /** Where it last saw the hero, or where it is strolling to. */
  goal: Point;
  act: Act;
  actBeats: number;
  /** The attack under way, or else the next, and how many of its strikes have been made. */
  attack: AttackName;
  strikes: number;
  restBeats: number;
  /** Which way it circles the hero. */
  orbit: 1 | -1;
  /** While this runs, its shield is down. */
  exposedBeats: number;
  /** A boss's phase, from 0. */
  stage: number;
}

export interface Bullet extends Point {
  readonly kind: Shot;
  heading: number;
  readonly speed: number;
  readonly damage: number;
  lifeBeats: number;
  bounces: number;
  pierces: number;
  /** The enemy that it is passing through, or 0. */
  lastHit: number;
}

export interface Barrel extends Point {
  readonly id: number;
  shove: Shove | null;
  /** Null until it is lit. */
  fuseBeats: number | null;
  /** A thrown barrel is where it will land, and touches nothing until then. */
  flight: { readonly from: Point; beatsLeft: number } | null;
}

export interface Pickup extends Point {
  readonly kind: (typeof PICKUPS)[number];
}

export interface Floor extends Terrain {
  readonly number: number;
  readonly title: string;
  enemies: Enemy[];
  bullets: Bullet[];
  barrels: Barrel[];
  pickups: Pickup[];
  /** The squads that have yet to be called in. */
  reserves: EnemyKind[][];
  lastId: number;
}

/** What the player is holding, and presses that wait a few ticks for their turn. */
export interface Hands {
  held: number;
  rollPressTicks: number;
  kickPressTicks: number;
  /** Slow motion that has run dry stays off until its button has come up. */
  isSlowSpent: boolean;
}

export interface Run {
  readonly options: Options;
  readonly seed: number;
  readonly random: Random;
  readonly hands: Hands;
  readonly hero: Hero;
  floor: Floor;
  phase: Phase;
  phaseTicks: number;
  hitStopTicks: number;
  /** The upgrades to choose from in the lift. */
  offer: Upgrade[];
  score: number;
  combo: number;
  comboBeats: number;
  bestCombo: number;
  kills: number;
  ticks: number;
}
