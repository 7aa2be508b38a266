// A floor of The Factory with far more on it than any run has.

import { addEnemy, vacancies } from "../host/games/the-factory/rules/enemies/squads.ts";
import { createLogic } from "../host/games/the-factory/rules/index.ts";
import { newBullet } from "../host/games/the-factory/rules/shots.ts";
import type { Run } from "../host/games/the-factory/rules/state.ts";
import { STOREYS } from "../host/games/the-factory/rules/storeys.ts";
import { cellsWhere, centreOf, isSolid } from "../host/games/the-factory/rules/terrain.ts";
import { TUNING } from "../host/games/the-factory/rules/tuning.ts";
import type { Kernels } from "../host/kernels/index.ts";
import { below, pick } from "../host/sim/random.ts";
import { ignoreEvent } from "../host/sim/rules.ts";

const [ENEMIES, BULLETS] = [200, 1000];
const [WARM_UP_TICKS, TIMED_TICKS] = [200, 1200];
const FLOOR = 9;

export const STRESS_NAME = `the-factory, ${ENEMIES} enemies and ${BULLETS} bullets`;

/** Replaces what the last tick destroyed. Half of the new bullets are the hero's, which cost most. */
function topUp(run: Run): void {
  const { floor, random, hero } = run;
  run.hitStopTicks = 0;
  hero.graceTicks = TUNING.hero.graceTicks;
  for (const place of vacancies(floor, random, () => true).slice(
    0,
    Math.max(0, ENEMIES - floor.enemies.length),
  )) {
    addEnemy(floor, random, pick(random, STOREYS[FLOOR].roster), place).mind = "hunting";
  }
  const open = cellsWhere(floor, (tile) => !isSolid(tile));
  while (floor.bullets.length < BULLETS) {
    const kind = pick(random, ["riveter", "pellet"] as const);
    floor.bullets.push(
      newBullet(kind, centreOf(floor, pick(random, open)), below(random, 360), TUNING.guns.riveter),
    );
  }
  if (floor.enemies.length < ENEMIES)
    throw new Error("The stress floor has no room for its enemies.");
}

/** The median and the 99th percentile of a tick of the rules, in milliseconds. */
export function timeStressTicks(kernels: Kernels): [median: number, slow: number] {
  const { rules } = createLogic(kernels);
  const run = rules.start({ difficulty: "normal", firstFloor: FLOOR }, 1);
  run.hero.upgrades = [];
  const times = Array.from({ length: WARM_UP_TICKS + TIMED_TICKS }, () => {
    topUp(run);
    const start = performance.now();
    rules.step(run, [], ignoreEvent);
    return performance.now() - start;
  })
    .slice(WARM_UP_TICKS)
    .sort((one, other) => one - other);
  return [times[TIMED_TICKS >> 1], times[Math.floor(TIMED_TICKS * 0.99)]];
}
