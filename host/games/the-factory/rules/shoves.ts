// Things that have been kicked or blown: they skid, crash, and fall into pits.

import { knockBack, stun } from "./enemies/acts.ts";
import { BESTIARY, isBoss, isPresent } from "./enemies/bestiary.ts";
import {
  distance,
  headingTo,
  isNear,
  isWithinArc,
  type Point,
  pointOf,
  vector,
} from "./geometry.ts";
import { destroy, hurtEnemy } from "./harm.ts";
import { slide } from "./motion.ts";
import type { Scene } from "./scene.ts";
import type { Barrel, Enemy, Shove } from "./state.ts";
import { isSolid, PIT, tileUnder } from "./terrain.ts";
import { TUNING } from "./tuning.ts";

const { friction, crashSpeed, crashDamage } = TUNING.shove;

/** Returns whether it met a wall head on, rather than glancing along it. */
export function skid(
  { floor, pace }: Scene,
  body: Enemy | Barrel,
  shove: Shove,
  radius: number,
): boolean {
  const before = pointOf(body);
  const { x, y } = vector(shove.heading, shove.speed);
  const hasTouched = slide(floor, body, radius, { x: x * pace, y: y * pace }, isSolid);
  const isStopped = hasTouched && 4 * distance(before, body) < 3 * shove.speed * pace;
  const hasCrashed = isStopped && shove.speed >= crashSpeed;
  shove.speed -= friction * pace;
  if (isStopped || shove.speed <= 0) body.shove = null;
  return hasCrashed;
}

/** The enemy, if any, that a skidding body is running into. */
export function enemyInTheWay(
  { floor }: Scene,
  body: Point,
  shove: Shove,
  radius: number,
): Enemy | undefined {
  if (shove.speed < crashSpeed) return undefined;
  return floor.enemies.find(
    (other) =>
      other !== body &&
      isPresent(other) &&
      !other.shove &&
      isNear(body, other, radius + BESTIARY[other.kind].radius) &&
      isWithinArc(headingTo(body, other), shove.heading, 80),
  );
}

export function tumbleEnemy(scene: Scene, enemy: Enemy, shove: Shove): void {
  const { radius } = BESTIARY[enemy.kind];
  const hasCrashed = skid(scene, enemy, shove, radius);
  if (tileUnder(scene.floor, enemy) === PIT) {
    destroy(scene, enemy, shove.heading, "pit");
    return;
  }
  const other = enemyInTheWay(scene, enemy, shove, radius);
  if (other) {
    enemy.shove = null;
    knockBack(other, headingTo(enemy, other), shove.speed);
    hurtEnemy(scene, other, crashDamage, shove.heading, "kick");
    if (!isBoss(other.kind)) stun(scene, other);
  }
  if (!hasCrashed && !other) return;
  hurtEnemy(scene, enemy, crashDamage, shove.heading, "kick");
  stun(scene, enemy);
}
