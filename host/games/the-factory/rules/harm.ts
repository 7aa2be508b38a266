import { below } from "../../../sim/random.ts";
import { stun } from "./enemies/acts.ts";
import { sendToSearch } from "./enemies/awareness.ts";
import { isBoss, isPresent } from "./enemies/bestiary.ts";
import { about, type Cause } from "./events.ts";
import { fan, isNear, pointOf } from "./geometry.ts";
import { gainEnergy, isVulnerable } from "./hero/hero.ts";
import { INDUCTION_FLOOR } from "./options.ts";
import { dropLoot } from "./pickups.ts";
import { freeze, type Scene } from "./scene.ts";
import { scoreKill } from "./score.ts";
import { isHostile, newBullet } from "./shots.ts";
import type { Enemy } from "./state.ts";
import { TUNING } from "./tuning.ts";
import { countDown } from "./units.ts";

const { hitStopTicks, energy, upgrades } = TUNING;

export function hurtHero(scene: Scene, damage: number): void {
  if (isVulnerable(scene.hero) && scene.run.phase === "fight") wound(scene, damage);
}

/** Takes health whatever the hero is doing. Nobody dies of the introduction. */
export function wound(scene: Scene, damage: number): void {
  const { run, floor, hero, emit } = scene;
  hero.health = Math.max(floor.number === INDUCTION_FLOOR ? 1 : 0, hero.health - damage);
  hero.graceTicks = TUNING.hero.graceTicks;
  run.combo = 0;
  freeze(run, hitStopTicks.hurt);
  emit({ type: "heroHurt", at: pointOf(hero) });
  if (hero.upgrades.includes("discharge")) discharge(scene);
}

function discharge(scene: Scene): void {
  const { floor, hero, emit } = scene;
  for (const bullet of floor.bullets) if (isHostile(bullet)) bullet.lifeBeats = 0;
  for (const enemy of floor.enemies) {
    if (isPresent(enemy) && isNear(hero, enemy, upgrades.dischargeRange)) stun(scene, enemy);
  }
  gainEnergy(hero, energy.most);
  emit({ type: "discharged", at: pointOf(hero) });
}

export function hurtEnemy(
  scene: Scene,
  enemy: Enemy,
  damage: number,
  heading: number,
  cause: Cause,
): void {
  const { hero, emit } = scene;
  if (!isPresent(enemy) || enemy.act === "raging") return;
  if (!hero.isSlowing) gainEnergy(hero, energy.hit);
  if (damage >= enemy.health) {
    destroy(scene, enemy, heading, cause);
    return;
  }
  enemy.health = countDown(enemy.health, damage);
  if (enemy.mind !== "hunting") sendToSearch(enemy, hero.footing);
  emit({ type: "enemyHurt", ...about(enemy), heading });
}

/** The wreck stays in the floor's list, with no health, until the end of the tick. */
export function destroy(scene: Scene, enemy: Enemy, heading: number, cause: Cause): void {
  const { run, floor, hero, emit } = scene;
  enemy.health = 0;
  const points = cause === "scrapped" ? 0 : scoreKill(run, enemy.kind, cause);
  emit({ type: "enemyDied", ...about(enemy), heading, cause, points });
  if (cause === "scrapped") return;

  gainEnergy(hero, energy.kill);
  dropLoot(scene, enemy, cause);
  freeze(run, isBoss(enemy.kind) ? hitStopTicks.boss : hitStopTicks.kill);
  if (hero.upgrades.includes("shrapnel") && cause !== "pit") {
    const headings = fan(below(run.random, 360), upgrades.shards, 360 / upgrades.shards);
    floor.bullets.push(...headings.map((each) => newBullet("shard", enemy, each, upgrades.shard)));
  }
  if (!isBoss(enemy.kind)) return;
  for (const minion of floor.enemies)
    if (minion.health > 0) destroy(scene, minion, heading, "scrapped");
}
