import { about } from "../events.ts";
import { ahead, headingTo, isNear, isWithinArc, pointOf, turnBetween, wrap } from "../geometry.ts";
import { drawWeapon } from "../pickups.ts";
import { freeze, type Scene } from "../scene.ts";
import { isHostile } from "../shots.ts";
import type { Act, Enemy, Hero } from "../state.ts";
import { isUnwalkable, tileUnder } from "../terrain.ts";
import { TUNING } from "../tuning.ts";
import { begin } from "./acts.ts";

const { stages, rageBeats, dodgeRange, dodgeBeats } = TUNING.boss;
const OFF_GUARD: readonly Act[] = ["recovering", "stunned"];

/** Each third of its health that a boss loses begins a phase, and yields a repair kit and a gun. */
export function escalate(scene: Scene, boss: Enemy): void {
  const { run, floor, hero, emit } = scene;
  const stage = Math.floor(((boss.maxHealth - boss.health) * stages) / boss.maxHealth);
  if (stage <= boss.stage) return;
  boss.stage = stage;
  boss.exposedBeats = 0;
  begin(boss, "raging", rageBeats);
  floor.bullets = floor.bullets.filter((bullet) => !isHostile(bullet));
  floor.pickups.push(
    { ...pointOf(boss), kind: "repair" },
    { ...pointOf(hero.footing), kind: drawWeapon(run.random) },
  );
  freeze(run, TUNING.hitStopTicks.hurt);
  emit({ type: "raged", ...about(boss) });
}

/** No shot touches the duellist unless time is slowed, or she is caught off guard. */
export function isElusive({ kind, act }: Enemy, { isSlowing }: Hero): boolean {
  return kind === "duellist" && !isSlowing && !OFF_GUARD.includes(act);
}

/** Between attacks, the duellist darts out of the way of a shot. */
export function sidestep({ floor, hero, emit }: Scene, enemy: Enemy): void {
  if (!isElusive(enemy, hero)) return;
  const shot = floor.bullets.find(
    (bullet) =>
      !isHostile(bullet) &&
      isNear(bullet, enemy, dodgeRange) &&
      isWithinArc(headingTo(bullet, enemy), bullet.heading, 25),
  );
  if (!shot) return;
  const side = turnBetween(shot.heading, headingTo(shot, enemy)) < 0 ? -90 : 90;
  const isCramped = isUnwalkable(
    tileUnder(floor, ahead(enemy, wrap(shot.heading + side), dodgeRange)),
  );
  enemy.orbit = side > 0 === isCramped ? 1 : -1;
  enemy.facing = wrap(shot.heading + 180);
  begin(enemy, "dodging", dodgeBeats);
  emit({ type: "dodged", ...about(enemy) });
}
