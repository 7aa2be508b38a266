import { below, pick } from "../../../../sim/random.ts";
import { explode, throwBarrel } from "../barrels.ts";
import { about } from "../events.ts";
import { ahead, distance, fan, isNear, pointOf, wrap } from "../geometry.ts";
import { destroy, hurtHero } from "../harm.ts";
import { isClearShot } from "../motion.ts";
import { shotSpeedIn } from "../pressure.ts";
import type { Scene } from "../scene.ts";
import { newBullet } from "../shots.ts";
import type { Enemy } from "../state.ts";
import { cellOf, centreOf, isSolid, isUnwalkable, tileUnder } from "../terrain.ts";
import { TUNING } from "../tuning.ts";
import { TILE } from "../units.ts";
import { begin, stun } from "./acts.ts";
import { ATTACKS } from "./attacks.ts";
import { BESTIARY, isBoss } from "./bestiary.ts";
import { dropIn } from "./squads.ts";
import { walk } from "./steering.ts";

/** A boss calls no more help than this. */
const MOST_MUSTERED = 4;
/** Shots start just inside the body that fires them, and so never inside a wall. */
const MUZZLE_INSET = TILE / 32;

/** Makes the next strike of an enemy's attack. */
export function strike(scene: Scene, enemy: Enemy): void {
  const { run, floor, emit } = scene;
  const { strike: blow, strikeBeats } = ATTACKS[enemy.attack];
  begin(enemy, "striking", strikeBeats);
  emit({ type: "struck", ...about(enemy), attack: enemy.attack, heading: enemy.facing });
  switch (blow.type) {
    case "volley": {
      const speed = shotSpeedIn(run, blow.speed);
      const middle = enemy.facing + enemy.strikes * blow.sweep * enemy.orbit;
      const damage = blow.shot === "bolt" ? TUNING.heavyDamage : 1;
      const flight = { speed, damage, lifeBeats: TUNING.hostileShotBeats };
      for (const heading of fan(middle, blow.count, blow.gap)) {
        const muzzle = ahead(enemy, heading, BESTIARY[enemy.kind].radius - MUZZLE_INSET);
        floor.bullets.push(newBullet(blow.shot, muzzle, heading, flight));
      }
      break;
    }
    case "lob": {
      const scatter = enemy.strikes === 0 ? 0 : below(run.random, blow.scatter);
      const place = ahead(enemy.goal, below(run.random, 360), scatter);
      const target = isUnwalkable(tileUnder(floor, place)) ? enemy.goal : place;
      throwBarrel(floor, pointOf(enemy), centreOf(floor, cellOf(floor, target)));
      break;
    }
    case "detonate":
      destroy(scene, enemy, enemy.facing, "scrapped");
      explode(scene, enemy, blow.radius);
      break;
    case "summon":
      if (floor.enemies.length <= MOST_MUSTERED)
        dropIn(scene, [pick(run.random, ["gunner", "saw"] as const)]);
      break;
    case "dash":
      break;
  }
  enemy.strikes++;
}

/** Carries a dash on. One that runs into a wall leaves the dasher stunned. */
export function dash(scene: Scene, enemy: Enemy, speed: number): void {
  const { floor, hero, pace } = scene;
  const { radius } = BESTIARY[enemy.kind];
  const before = pointOf(enemy);
  walk(scene, enemy, enemy.facing, speed);
  const reach = radius + TUNING.hero.radius + TILE / 16;
  if (isNear(enemy, hero, reach) && isClearShot(floor, enemy, hero))
    hurtHero(scene, isBoss(enemy.kind) ? TUNING.heavyDamage : 1);
  if (2 * distance(before, enemy) > speed * pace) return;
  const isAtWall = [-45, 0, 45].some((turn) =>
    isSolid(tileUnder(floor, ahead(enemy, wrap(enemy.facing + turn), radius + TILE / 2))),
  );
  if (isAtWall) stun(scene, enemy);
}
