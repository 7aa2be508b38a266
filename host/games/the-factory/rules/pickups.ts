import { chance, pick, type Random } from "../../../sim/random.ts";
import type { Cause } from "./events.ts";
import { headingTo, isNear, type Point, pointOf, vector } from "./geometry.ts";
import { isGrounded } from "./hero/hero.ts";
import { slide } from "./motion.ts";
import type { Scene } from "./scene.ts";
import { type Hero, type Pickup, type Weapon, WEAPONS } from "./state.ts";
import { isUnwalkable } from "./terrain.ts";
import { TUNING } from "./tuning.ts";
import { BEATS_PER_TICK, TILE } from "./units.ts";

const { salvageChance, magnetRange, magnetSpeed } = TUNING.upgrades;
const PICKUP_RADIUS = TILE / 4;

export const drawWeapon = (random: Random): Weapon => pick(random, WEAPONS.slice(1));

export function dropLoot({ run, floor, hero }: Scene, wreck: Point, cause: Cause): void {
  const isSalvaged = hero.upgrades.includes("salvage") && (cause === "kick" || cause === "pit");
  // What falls into a pit takes its loot along, unless it is salvaged.
  if (cause === "pit" && !isSalvaged) return;
  const place = pointOf(cause === "pit" ? hero.footing : wreck);
  const { repairChance } = TUNING.difficulties[run.options.difficulty];
  if (chance(run.random, isSalvaged ? salvageChance : repairChance)) {
    floor.pickups.push({ ...place, kind: "repair" });
  } else if (chance(run.random, TUNING.crateChance)) {
    floor.pickups.push({ ...place, kind: drawWeapon(run.random) });
  }
}

/** A repair kit stays where it is until it is needed. */
export function isWanted(hero: Hero, { kind }: Pickup): boolean {
  return kind !== "repair" || hero.health < hero.maxHealth;
}

export function collectPickups({ floor, hero, emit }: Scene): void {
  const hasMagnet = hero.upgrades.includes("magnet");
  floor.pickups = floor.pickups.filter((pickup) => {
    if (!isWanted(hero, pickup)) return true;
    if (hasMagnet && isNear(pickup, hero, magnetRange)) {
      const pull = vector(headingTo(pickup, hero), magnetSpeed * BEATS_PER_TICK);
      slide(floor, pickup, PICKUP_RADIUS, pull, isUnwalkable);
    }
    if (!isGrounded(hero) || !isNear(pickup, hero, TUNING.hero.reach)) return true;
    if (pickup.kind === "repair") hero.health++;
    else arm(hero, pickup.kind);
    emit({ type: "collected", at: pointOf(pickup), pickup: pickup.kind });
    return false;
  });
}

export function arm(hero: Hero, weapon: Weapon): void {
  const { crate } = TUNING.guns[weapon];
  const rounds = hero.upgrades.includes("magnet") ? 2 * crate : crate;
  hero.ammo[weapon] = Math.min(hero.ammo[weapon] + rounds, crate * TUNING.cratesCarried);
  hero.weapon = weapon;
}
