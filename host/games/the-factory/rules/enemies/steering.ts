import { distance, headingTo, isNear, type Point, turnTowards, vector, wrap } from "../geometry.ts";
import { isClearShot, slide } from "../motion.ts";
import type { Scene } from "../scene.ts";
import type { Enemy } from "../state.ts";
import { isUnwalkable } from "../terrain.ts";
import { percentOf, TILE } from "../units.ts";
import { BESTIARY } from "./bestiary.ts";

const GAIT_PERCENT = { hunting: 100, circling: 65, searching: 85, calm: 40 };

/** Moves an enemy that is free to go where it likes. */
export function steer(scene: Scene, enemy: Enemy, sees: boolean): void {
  if (enemy.mind === "hunting") hunt(scene, enemy, sees);
  else if (!isNear(enemy, enemy.goal, TILE / 2)) {
    walkTo(scene, enemy, scene.survey.route(enemy, enemy.goal), true);
  } else if (enemy.mind === "searching") {
    enemy.facing = wrap(enemy.facing + enemy.orbit * scene.pace);
  }
}

function hunt(scene: Scene, enemy: Enemy, sees: boolean): void {
  const { floor, hero, survey } = scene;
  const { near, far, speed } = BESTIARY[enemy.kind];
  const range = distance(enemy, hero);
  if (sees) face(scene, enemy, hero);
  if (!sees || range > far || !isClearShot(floor, enemy, hero)) {
    walkTo(scene, enemy, survey.descend(enemy, hero.footing), !sees);
    return;
  }
  const heading = wrap(headingTo(enemy, hero) + enemy.orbit * (range < near ? 150 : 90));
  if (walk(scene, enemy, heading, percentOf(speed, GAIT_PERCENT.circling))) {
    enemy.orbit = enemy.orbit === 1 ? -1 : 1;
  }
}

function walkTo(scene: Scene, enemy: Enemy, waypoint: Point | null, looksAhead: boolean): void {
  if (!waypoint) return;
  const speed = percentOf(BESTIARY[enemy.kind].speed, GAIT_PERCENT[enemy.mind]);
  if (looksAhead) face(scene, enemy, waypoint);
  walk(scene, enemy, headingTo(enemy, waypoint), speed);
}

/** To an enemy on its feet, the edge of a pit is a wall. Returns whether it touched either. */
export function walk(
  { floor, pace }: Scene,
  enemy: Enemy,
  heading: number,
  speed: number,
): boolean {
  const { x, y } = vector(heading, speed);
  return slide(
    floor,
    enemy,
    BESTIARY[enemy.kind].radius,
    { x: x * pace, y: y * pace },
    isUnwalkable,
  );
}

export function face({ pace }: Scene, enemy: Enemy, target: Point): void {
  enemy.facing = turnTowards(
    enemy.facing,
    headingTo(enemy, target),
    BESTIARY[enemy.kind].turn * pace,
  );
}
