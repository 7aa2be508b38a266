import { below } from "../../../../sim/random.ts";
import { about } from "../events.ts";
import { ahead, isNear, type Point, pointOf } from "../geometry.ts";
import type { Scene } from "../scene.ts";
import type { Enemy } from "../state.ts";
import { cellOf, centreOf, isUnwalkable, tileUnder } from "../terrain.ts";
import { TUNING } from "../tuning.ts";
import { countDown } from "../units.ts";
import { begin } from "./acts.ts";
import { isBoss } from "./bestiary.ts";

const { senses } = TUNING;

export function seesHero({ hero, survey }: Scene, enemy: Enemy): boolean {
  const range = enemy.mind === "calm" ? senses.calmRange : senses.alertRange;
  return hero.health > 0 && isNear(enemy, hero, range) && survey.canSee(enemy, hero);
}

/** Calm, hunting, searching and calm again. Only sight starts a hunt; a boss never leaves off. */
export function think(scene: Scene, enemy: Enemy, sees: boolean): void {
  const { hero, pace, emit } = scene;
  if (sees || isBoss(enemy.kind)) {
    if (enemy.mind !== "hunting") {
      if (enemy.act === "free") begin(enemy, "startled", senses.startleBeats);
      emit({ type: "noticed", ...about(enemy) });
    }
    setMind(enemy, "hunting", senses.trailBeats, hero.footing);
    return;
  }
  enemy.mindBeats = countDown(enemy.mindBeats, pace);
  if (enemy.mindBeats > 0) return;
  if (enemy.mind === "hunting") {
    sendToSearch(enemy, enemy.goal);
    return;
  }
  if (enemy.mind === "searching") emit({ type: "gaveUp", ...about(enemy) });
  const beats = senses.strollBeats + below(scene.run.random, senses.strollBeats);
  setMind(enemy, "calm", beats, somewhereNear(scene, enemy));
}

export function sendToSearch(enemy: Enemy, place: Point): void {
  setMind(enemy, "searching", senses.searchBeats, place);
}

function setMind(enemy: Enemy, mind: Enemy["mind"], beats: number, goal: Point): void {
  enemy.mind = mind;
  enemy.mindBeats = beats;
  enemy.goal = pointOf(goal);
}

function somewhereNear({ run, floor, survey }: Scene, enemy: Enemy): Point {
  const place = ahead(enemy, below(run.random, 360), below(run.random, senses.strollRange));
  const isHandy = !isUnwalkable(tileUnder(floor, place)) && survey.canSee(enemy, place);
  return isHandy ? centreOf(floor, cellOf(floor, place)) : enemy;
}
