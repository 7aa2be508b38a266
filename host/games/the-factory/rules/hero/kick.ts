import { knockBack } from "../enemies/acts.ts";
import { BESTIARY, isPresent } from "../enemies/bestiary.ts";
import { headingTo, isNear, isWithinArc, type Point, pointOf } from "../geometry.ts";
import { hurtEnemy } from "../harm.ts";
import { isClearShot } from "../motion.ts";
import { freeze, type Scene } from "../scene.ts";
import { isHostile, newBullet } from "../shots.ts";
import { TUNING } from "../tuning.ts";
import { countDown } from "../units.ts";
import { gainEnergy, isGrounded, isKicking } from "./hero.ts";

const { ticks, restTicks, reach, halfArc, speed } = TUNING.kick;

/** What is kicked goes the way of the aim, so that it can be sent into a pit or a crowd. */
export function kick(scene: Scene): void {
  const { run, floor, hero, emit } = scene;
  hero.kickTicks = countDown(hero.kickTicks);
  if (isKicking(hero) && hero.upgrades.includes("parry")) parry(scene);
  if (run.hands.kickPressTicks === 0 || hero.kickTicks > 0 || !isGrounded(hero)) return;
  run.hands.kickPressTicks = 0;
  hero.kickTicks = ticks + restTicks;

  const enemies = floor.enemies.filter(
    (it) => isPresent(it) && isInReach(scene, it, BESTIARY[it.kind].radius),
  );
  const barrels = floor.barrels.filter(
    (it) => !it.flight && isInReach(scene, it, TUNING.barrel.radius),
  );
  const hasLanded = enemies.length + barrels.length > 0;
  emit({ type: "kicked", at: pointOf(hero), heading: hero.aim, hasLanded });
  if (hasLanded) freeze(run, TUNING.hitStopTicks.kick);

  const damage = hero.upgrades.includes("piston")
    ? TUNING.upgrades.pistonDamage
    : TUNING.kick.damage;
  for (const barrel of barrels)
    barrel.shove = { heading: hero.aim, speed: TUNING.barrel.kickSpeed };
  for (const enemy of enemies) {
    knockBack(enemy, hero.aim, speed);
    hurtEnemy(scene, enemy, damage, hero.aim, "kick");
  }
}

function isInReach({ floor, hero }: Scene, target: Point, radius: number): boolean {
  return (
    isNear(hero, target, reach + radius) &&
    isWithinArc(headingTo(hero, target), hero.aim, halfArc) &&
    isClearShot(floor, hero, target)
  );
}

function parry(scene: Scene): void {
  const { floor, hero, emit } = scene;
  floor.bullets = floor.bullets.map((bullet) => {
    if (!isHostile(bullet) || !isInReach(scene, bullet, TUNING.hero.radius)) return bullet;
    gainEnergy(hero, TUNING.energy.hit);
    emit({ type: "parried", at: pointOf(bullet) });
    return newBullet("shard", bullet, hero.aim, TUNING.guns.riveter);
  });
}
