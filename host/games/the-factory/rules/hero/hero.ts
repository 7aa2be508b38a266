import type { Difficulty } from "../options.ts";
import type { Hero, Upgrade } from "../state.ts";
import { TUNING } from "../tuning.ts";

export function newHero(difficulty: Difficulty): Hero {
  const health = TUNING.difficulties[difficulty].heroHealth;
  return {
    x: 0,
    y: 0,
    aim: 0,
    heading: null,
    footing: { x: 0, y: 0 },
    health,
    maxHealth: health,
    energy: TUNING.energy.most,
    isSlowing: false,
    weapon: "riveter",
    ammo: { riveter: 0, scatter: 0, stitcher: 0, rail: 0, rocket: 0, disc: 0 },
    upgrades: [],
    reloadTicks: 0,
    rollTicks: 0,
    kickTicks: 0,
    quickdrawTicks: 0,
    graceTicks: 0,
    fallTicks: 0,
  };
}

export const isRolling = ({ rollTicks }: Hero): boolean => rollTicks > TUNING.roll.restTicks;
export const isKicking = ({ kickTicks }: Hero): boolean => kickTicks > TUNING.kick.restTicks;

/** On her feet: free to fight, and in the way of other bodies. */
export function isGrounded(hero: Hero): boolean {
  return hero.health > 0 && hero.fallTicks === 0 && !isRolling(hero);
}

export const isVulnerable = (hero: Hero): boolean => isGrounded(hero) && hero.graceTicks === 0;

export function gainEnergy(hero: Hero, amount: number): void {
  hero.energy = Math.min(TUNING.energy.most, hero.energy + amount);
}

export function install(hero: Hero, upgrade: Upgrade): void {
  hero.upgrades.push(upgrade);
  if (upgrade !== "plating") return;
  hero.maxHealth += TUNING.upgrades.plating;
  hero.health = hero.maxHealth;
}
