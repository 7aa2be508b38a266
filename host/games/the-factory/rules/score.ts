import { BESTIARY, isBoss } from "./enemies/bestiary.ts";
import type { Cause } from "./events.ts";
import type { Scene } from "./scene.ts";
import type { EnemyKind, Run } from "./state.ts";
import { isBossFloor } from "./storeys.ts";
import { TUNING } from "./tuning.ts";
import { countDown, percentOf } from "./units.ts";

/** Points for each unit of an enemy's cost. Style pays. */
const POINTS: Record<Cause, number> = { shot: 10, blast: 16, kick: 20, pit: 30, scrapped: 0 };

export function multiplierOf({ combo }: Run): number {
  return Math.min(TUNING.mostMultiplier, 1 + Math.floor(combo / TUNING.comboStep));
}

export function award(run: Run, points: number): number {
  const earned = percentOf(points, TUNING.difficulties[run.options.difficulty].points);
  run.score += earned;
  return earned;
}

export function scoreKill(run: Run, kind: EnemyKind, cause: Cause): number {
  run.kills++;
  run.combo++;
  run.comboBeats = TUNING.comboBeats;
  run.bestCombo = Math.max(run.bestCombo, run.combo);
  // A boss can call for help without end, so its helpers keep a combo alive and no more.
  if (isBossFloor(run.floor.number) && !isBoss(kind)) return 0;
  return award(run, BESTIARY[kind].cost * POINTS[cause] * multiplierOf(run));
}

export function coolCombo({ run, pace }: Scene): void {
  run.comboBeats = countDown(run.comboBeats, pace);
  if (run.comboBeats === 0) run.combo = 0;
}
