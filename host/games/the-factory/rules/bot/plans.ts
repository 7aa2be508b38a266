import { isShielded } from "../enemies/bestiary.ts";
import { distance, headingTo, isNear, nearest, type Point, wrap } from "../geometry.ts";
import { isClearShot } from "../motion.ts";
import { isWanted } from "../pickups.ts";
import type { Run } from "../state.ts";
import type { Survey } from "../survey.ts";
import { cellOf, cellsWhere, centreOf, isSwitch, liftOf } from "../terrain.ts";
import { tiles } from "../units.ts";
import type { Foe } from "./eyes.ts";

const RANGE = { near: tiles(3.5), far: tiles(6), scatter: tiles(3.5), detour: tiles(6) };

/** The nearest enemy that can be shot at, preferring those that a shot would hurt. */
export function chooseTarget({ floor, hero }: Run, foes: readonly Foe[]): Foe | null {
  const inSight = foes.filter((foe) => foe.isOnScreen && isClearShot(floor, hero, foe));
  const isSoft = (foe: Foe): boolean => !isShielded(foe) || isNear(hero, foe, RANGE.near);
  return nearest(hero, inSight.filter(isSoft)) ?? nearest(hero, inSight);
}

/** The way that it would go if nothing were flying at it. */
export function chooseWish(
  run: Run,
  survey: Survey,
  foes: readonly Foe[],
  target: Foe | null,
  orbit: number,
): number | null {
  const { floor, hero } = run;
  const towards = (goal: Point | null): number | null => {
    const next = goal && survey.route(hero.footing, goal);
    return next && headingTo(hero, next);
  };
  const steps = survey.stepsTo(hero.footing);
  const handiest = (places: readonly Point[]): Point | null =>
    places
      .filter((place) => steps[cellOf(floor, place)] >= 0)
      .sort((one, other) => steps[cellOf(floor, one)] - steps[cellOf(floor, other)])
      .at(0) ?? null;

  const pickup = handiest(floor.pickups.filter((each) => isWanted(hero, each)));
  if (pickup && (!target || isNear(hero, pickup, RANGE.detour))) return towards(pickup);
  if (!target) {
    const switches = cellsWhere(floor, isSwitch).map((cell) => centreOf(floor, cell));
    const lift = run.phase === "cleared" ? [liftOf(floor)] : [];
    return towards(handiest([...foes, ...lift]) ?? handiest(switches));
  }
  const range = distance(hero, target);
  const far = hero.weapon === "scatter" ? RANGE.scatter : RANGE.far;
  if (isShielded(target) || range > far) return towards(target);
  return wrap(
    headingTo(hero, target) + orbit * (range < Math.min(RANGE.near, far >> 1) ? 150 : 90),
  );
}
