// The kick, and the stomp that takes its place for one hero.

import type { Point } from "../../../../point.ts";
import { isPresent, knockBack } from "../enemies/acts.ts";
import { aboutHero } from "../events.ts";
import { headingTo, isNear, isWithinArc, pointOf } from "../geometry.ts";
import { hurtEnemy } from "../harm.ts";
import { isClearShot } from "../motion.ts";
import { addHitStop, type Bullet, isHostile, newBullet, type StepContext } from "../state.ts";
import { countDown } from "../units.ts";
import { buildTurret } from "./helpers.ts";
import { gainEnergy, has, isGrounded, isKicking } from "./hero.ts";

export function kick(context: StepContext): void {
  const { tuning, hero } = context;
  const { move, kick: numbers } = tuning.heroes[hero.kind];
  hero.kickTicks = countDown(hero.kickTicks);
  if (isKicking(tuning, hero) && (has(hero, "parry") || move === "stomp")) meetShots(context);
  if (hero.buttons.kickPressTicks === 0 || hero.kickTicks > 0 || !isGrounded(tuning, hero)) return;
  hero.buttons.kickPressTicks = 0;
  hero.kickTicks = numbers.ticks + numbers.restTicks;
  if (move === "turret") buildTurret(context);
  else strike(context);
}

/**
 * A kick sends things the way of the aim, so that they can go into a pit or a crowd. A stomp sends
 * them outwards.
 */
function strike(context: StepContext): void {
  const { tuning, run, floor, hero, emit } = context;
  const { move, kick: numbers } = tuning.heroes[hero.kind];
  const enemies = floor.enemies.filter(
    (it) => isPresent(it) && isInReach(context, it, tuning.bestiary[it.kind].radius),
  );
  const barrels = floor.barrels.filter(
    (it) => !it.flight && isInReach(context, it, tuning.barrel.radius),
  );
  const hasLanded = enemies.length + barrels.length > 0;
  emit({ type: "kicked", ...aboutHero(hero), heading: hero.aim, hasLanded });
  if (hasLanded) addHitStop(run, tuning.hitStopTicks.kick);

  const damage = has(hero, "piston") ? tuning.upgrades.pistonDamage : numbers.damage;
  const wayOf = (body: Point): number => (move === "stomp" ? headingTo(hero, body) : hero.aim);
  for (const barrel of barrels)
    barrel.shove = { heading: wayOf(barrel), speed: tuning.barrel.kickSpeed };
  for (const enemy of enemies) {
    knockBack(tuning, enemy, wayOf(enemy), numbers.speed);
    hurtEnemy(context, enemy, damage, wayOf(enemy), "kick");
  }
}

function isInReach({ tuning, floor, hero }: StepContext, target: Point, radius: number): boolean {
  const { reach, halfArc } = tuning.heroes[hero.kind].kick;
  return (
    isNear(hero, target, reach + radius) &&
    isWithinArc(headingTo(hero, target), hero.aim, halfArc) &&
    isClearShot(floor, hero, target)
  );
}

/** A parry sends the shots in reach back, and a plain stomp puts them out. */
function meetShots(context: StepContext): void {
  const { tuning, floor, hero, emit } = context;
  floor.bullets = floor.bullets.flatMap((bullet): Bullet | [] => {
    if (!isHostile(bullet) || !isInReach(context, bullet, tuning.hero.radius)) return bullet;
    emit({ type: "parried", at: pointOf(bullet) });
    if (!has(hero, "parry")) return [];
    gainEnergy(tuning, hero, tuning.energy.hit);
    return newBullet("shard", hero.seat, bullet, hero.aim, tuning.upgrades.parried);
  });
}
