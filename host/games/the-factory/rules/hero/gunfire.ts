import { below } from "../../../../sim/random.ts";
import { BUTTONS } from "../commands.ts";
import { ahead, fan, pointOf, wrap } from "../geometry.ts";
import type { Scene } from "../scene.ts";
import { newBullet } from "../shots.ts";
import { type Hero, type Weapon, WEAPONS } from "../state.ts";
import { TUNING } from "../tuning.ts";
import { countDown, percentOf } from "../units.ts";
import { isGrounded } from "./hero.ts";

const { upgrades } = TUNING;

export function weaponsOf(hero: Hero): Weapon[] {
  return WEAPONS.filter((weapon) => weapon === "riveter" || hero.ammo[weapon] > 0);
}

export function swapWeapon(hero: Hero): void {
  const carried = weaponsOf(hero);
  hero.weapon = carried[(carried.indexOf(hero.weapon) + 1) % carried.length];
}

export function fire({ run, floor, hero, emit }: Scene): void {
  hero.reloadTicks = countDown(hero.reloadTicks);
  hero.quickdrawTicks = countDown(hero.quickdrawTicks);
  if (!(run.hands.held & BUTTONS.fire) || hero.reloadTicks > 0 || !isGrounded(hero)) return;

  const { weapon } = hero;
  const gun = TUNING.guns[weapon];
  const extra = (upgrade: Hero["upgrades"][number]): number =>
    Number(hero.upgrades.includes(upgrade));
  const isOverclocked = hero.isSlowing && hero.upgrades.includes("overclock");
  // The extra shot goes to each side in turn, so that the main one still flies true.
  const side = Math.floor(run.ticks / gun.reloadTicks) % 2 === 0 ? 1 : -1;
  const split = extra("splitter") ? [hero.aim + side * upgrades.splitDegrees] : [];
  for (const heading of [...fan(hero.aim, gun.shots, 0), ...split]) {
    const strayed = wrap(heading + below(run.random, 2 * gun.stray + 1) - gun.stray);
    floor.bullets.push(
      newBullet(weapon, ahead(hero, hero.aim, TUNING.hero.radius >> 1), strayed, {
        speed: gun.shots > 1 ? percentOf(gun.speed, 80 + below(run.random, 30)) : gun.speed,
        damage: percentOf(gun.damage, isOverclocked ? upgrades.overclockPercent : 100),
        lifeBeats: gun.lifeBeats,
        bounces: gun.bounces + 2 * extra("ricochet"),
        pierces: gun.pierces + 2 * extra("drill"),
      }),
    );
  }
  hero.reloadTicks = percentOf(gun.reloadTicks, reloadPercentOf(hero));
  emit({ type: "fired", at: pointOf(hero), heading: hero.aim, weapon });

  if (weapon === "riveter" || --hero.ammo[weapon] > 0) return;
  hero.weapon = "riveter";
  emit({ type: "ranDry" });
}

function reloadPercentOf({ quickdrawTicks, heading, upgrades: owned }: Hero): number {
  if (quickdrawTicks > 0) return 50;
  return heading === null && owned.includes("tripod") ? upgrades.tripodReloadPercent : 100;
}
