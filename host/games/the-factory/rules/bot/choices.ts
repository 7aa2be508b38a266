// What the bot takes in the lift, in a shop and from the floor.

import { below, type Random } from "../../../../sim/state/random.ts";
import type { Command } from "../commands.ts";
import { GUN_SLOTS } from "../hero/guns.ts";
import { pairsMadeBy } from "../hero/upgrades.ts";
import { isWeapon, type Weapon } from "../kinds.ts";
import { isWanted } from "../pickups.ts";
import type { Hero, Pickup, Run } from "../state.ts";
import { ticks } from "../units.ts";

const READING_TICKS = ticks(3);
/** It chooses a route only now and then, so that a slow connection does not make it choose twice. */
const CHOOSING_TICKS = ticks(0.5);

/**
 * The bot prefers an upgrade that makes a pair, and a shop where it can afford an upgrade.
 * Otherwise it chooses at random. It never goes round again.
 */
export function chooseInLift(run: Run, hero: Hero, random: Random, leads: boolean): Command[] {
  const { tuning, routes, phaseTicks } = run;
  if (phaseTicks < READING_TICKS || phaseTicks % CHOOSING_TICKS > 0) return [];
  const orAny = (index: number, count: number): number =>
    index >= 0 ? index : below(random, count);
  if (hero.offer.length > 0) {
    const pairing = hero.offer.findIndex(
      (upgrade) => pairsMadeBy(tuning, hero, upgrade).length > 0,
    );
    return [{ choose: orAny(pairing, hero.offer.length) }];
  }
  if (!leads || run.chosenRoute !== null || phaseTicks < 2 * READING_TICKS) return [];
  const isRich = run.scrap >= 2 * tuning.jobs.shop.prices.upgrade;
  const wanted = routes.findIndex(({ job }) => job === "roof" || (job === "shop" && isRich));
  return [{ route: orAny(wanted, routes.filter(({ job }) => job !== "shop").length) }];
}

/** The place in her hands of the gun that she would give up for another, or -1 if she would keep both. */
export function slotToTrade({ tuning }: Run, hero: Hero, weapon: Weapon): number {
  // Only her first gun is given up, and never taken back.
  const first = tuning.heroes[hero.kind].weapon;
  return weapon === first ? -1 : hero.guns.findIndex((gun) => gun.weapon === first);
}

/**
 * With a person playing, it leaves them the shop and the guns, and takes a prize only where there
 * is one each.
 */
export function isWorthTaking(run: Run, hero: Hero, pickup: Pickup, leads: boolean): boolean {
  const { tuning, floor, scrap } = run;
  const { kind, price = 0 } = pickup;
  if (!isWanted(tuning, hero, pickup) || price > scrap) return false;
  const isOwnShare = floor.pickups.filter((other) => other.kind === kind).length > 1;
  const isNeeded = kind === "repair" && run.heroes.every(({ health }) => health >= hero.health);
  if (!leads && (price > 0 || !(kind === "scrap" || isOwnShare || isNeeded))) return false;
  if (!tuning.hasRoutes || !isWeapon(kind) || hero.guns.length < GUN_SLOTS) return true;
  return slotToTrade(run, hero, kind) >= 0;
}
