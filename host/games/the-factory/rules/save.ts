import * as v from "valibot";
import type { Schema } from "../../../sim/rules.ts";
import { integer, list, randomSchema, seedSchema } from "../../../sim/schemas.ts";
import { ALL_BUTTONS } from "./commands.ts";
import { ATTACK_NAMES } from "./enemies/attacks.ts";
import { INDUCTION_FLOOR, optionsSchema, TOP_FLOOR } from "./options.ts";
import {
  ACTS,
  ENEMY_KINDS,
  type Floor,
  type Hero,
  MINDS,
  PHASES,
  PICKUPS,
  type Run,
  SHOTS,
  UPGRADES,
  WEAPONS,
} from "./state.ts";
import { heightOf, isSolid, LIFT, tileUnder } from "./terrain.ts";
import { TUNING } from "./tuning.ts";
import { TILE } from "./units.ts";

const MAX_SIDE = 128;
const MAX_THINGS = 4096;

const count = integer(0, 0x7fff_ffff);
const health = integer(0, 32);
const degrees = integer(0, 359);
const speed = integer(0, TILE);
const place = { x: integer(0, MAX_SIDE * TILE), y: integer(0, MAX_SIDE * TILE) };
const point = v.object(place);
const shove = v.nullable(v.object({ heading: degrees, speed }));
const upgrade = v.picklist(UPGRADES);

const hero: Schema<Hero> = v.object({
  ...place,
  ...v.entriesFromList(
    ["reloadTicks", "rollTicks", "kickTicks", "quickdrawTicks", "graceTicks", "fallTicks"],
    count,
  ),
  aim: degrees,
  heading: v.nullable(degrees),
  footing: point,
  health,
  maxHealth: health,
  energy: integer(0, TUNING.energy.most),
  isSlowing: v.boolean(),
  weapon: v.picklist(WEAPONS),
  ammo: v.object(v.entriesFromList(WEAPONS, count)),
  upgrades: list(upgrade, 0, UPGRADES.length),
});

const enemy = v.object({
  ...place,
  ...v.entriesFromList(
    ["id", "mindBeats", "actBeats", "strikes", "restBeats", "exposedBeats"],
    count,
  ),
  ...v.entriesFromList(["health", "maxHealth"], integer(1, 1_000_000)),
  kind: v.picklist(ENEMY_KINDS),
  facing: degrees,
  shove,
  mind: v.picklist(MINDS),
  goal: point,
  act: v.picklist(ACTS),
  attack: v.picklist(ATTACK_NAMES),
  orbit: v.picklist([1, -1]),
  stage: integer(0, TUNING.boss.stages - 1),
});

const bullet = v.object({
  ...place,
  ...v.entriesFromList(["damage", "lifeBeats", "bounces", "pierces", "lastHit"], count),
  kind: v.picklist(SHOTS),
  heading: degrees,
  speed,
});

const barrel = v.object({
  ...place,
  id: count,
  shove,
  fuseBeats: v.nullable(count),
  flight: v.nullable(v.object({ from: point, beatsLeft: count })),
});

const floor: Schema<Floor> = v.object({
  number: integer(INDUCTION_FLOOR, TOP_FLOOR),
  title: v.pipe(v.string(), v.maxLength(40)),
  width: integer(3, MAX_SIDE),
  tiles: v.pipe(v.string(), v.maxLength(MAX_SIDE * MAX_SIDE), v.regex(/^[#=~.,X_!abAB]+$/)),
  enemies: list(enemy, 0, MAX_THINGS),
  bullets: list(bullet, 0, MAX_THINGS),
  barrels: list(barrel, 0, MAX_THINGS),
  pickups: list(v.object({ ...place, kind: v.picklist(PICKUPS) }), 0, MAX_THINGS),
  reserves: list(list(v.picklist(ENEMY_KINDS), 1, MAX_SIDE), 0, MAX_SIDE),
  lastId: count,
});

/** The rules rely on these facts, and would otherwise ask the kernels about cells that are not there. */
function isSound({ floor, hero, phase, offer }: Run): boolean {
  const { enemies, bullets, barrels, pickups } = floor;
  const goals = enemies.map(({ goal }) => goal);
  const things = [hero, hero.footing, ...enemies, ...goals, ...bullets, ...barrels, ...pickups];
  return (
    Number.isInteger(heightOf(floor)) &&
    heightOf(floor) <= MAX_SIDE &&
    floor.tiles.includes(LIFT) &&
    (phase !== "lift" || (floor.number < TOP_FLOOR && offer.length > 0)) &&
    !things.some((thing) => isSolid(tileUnder(floor, thing)))
  );
}

/** A save is the state itself, tiles and all, so it outlives any change to the layouts. */
export const saveSchema: Schema<Run> = v.pipe(
  v.object({
    ...v.entriesFromList(
      ["phaseTicks", "hitStopTicks", "score", "combo", "comboBeats", "bestCombo", "kills", "ticks"],
      count,
    ),
    options: optionsSchema,
    seed: seedSchema,
    random: randomSchema,
    hands: v.object({
      held: integer(0, ALL_BUTTONS),
      rollPressTicks: count,
      kickPressTicks: count,
      isSlowSpent: v.boolean(),
    }),
    hero,
    floor,
    phase: v.picklist(PHASES),
    offer: list(upgrade, 0, TUNING.offerSize),
  }),
  v.check((run: Run) => isSound(run), "its floor is misshapen, or something is inside a wall"),
);
