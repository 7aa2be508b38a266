import { knockBack, stun } from "./enemies/acts.ts";
import { BESTIARY, isPresent } from "./enemies/bestiary.ts";
import { headingTo, isNear, type Point, pointOf } from "./geometry.ts";
import { hurtEnemy, hurtHero } from "./harm.ts";
import { freeze, type Scene } from "./scene.ts";
import { enemyInTheWay, skid } from "./shoves.ts";
import type { Barrel, Floor } from "./state.ts";
import { PIT, tileUnder } from "./terrain.ts";
import { TUNING } from "./tuning.ts";
import { countDown } from "./units.ts";

const { radius, shotFuseBeats, thrownFuseBeats, flightBeats } = TUNING.barrel;

export function addBarrel(floor: Floor, place: Point): Barrel {
  const barrel = {
    ...pointOf(place),
    id: ++floor.lastId,
    shove: null,
    fuseBeats: null,
    flight: null,
  };
  floor.barrels.push(barrel);
  return barrel;
}

export function throwBarrel(floor: Floor, from: Point, to: Point): void {
  const barrel = addBarrel(floor, to);
  barrel.flight = { from, beatsLeft: flightBeats };
  barrel.fuseBeats = thrownFuseBeats;
}

export function ignite({ emit }: Scene, barrel: Barrel): void {
  if (barrel.fuseBeats === null) emit({ type: "barrelLit", at: pointOf(barrel) });
  barrel.fuseBeats = Math.min(barrel.fuseBeats ?? shotFuseBeats, shotFuseBeats);
}

export function moveBarrels(scene: Scene): void {
  scene.floor.barrels = scene.floor.barrels.filter((barrel) => advance(scene, barrel));
}

/** Returns whether the barrel is still there. A kicked one goes off against the first enemy it meets. */
function advance(scene: Scene, barrel: Barrel): boolean {
  const { floor, pace, emit } = scene;
  const { flight, shove } = barrel;
  if (flight) {
    flight.beatsLeft = countDown(flight.beatsLeft, pace);
    if (flight.beatsLeft > 0) return true;
    barrel.flight = null;
    emit({ type: "barrelLanded", at: pointOf(barrel) });
  }
  if (shove) {
    if (skid(scene, barrel, shove, radius)) emit({ type: "barrelLanded", at: pointOf(barrel) });
    if (enemyInTheWay(scene, barrel, shove, radius)) barrel.fuseBeats = 0;
  }
  if (tileUnder(floor, barrel) === PIT) {
    emit({ type: "barrelFell", at: pointOf(barrel) });
    return false;
  }
  if (barrel.fuseBeats === null) return true;
  barrel.fuseBeats = countDown(barrel.fuseBeats, pace);
  if (barrel.fuseBeats === 0) explode(scene, barrel, TUNING.blast.barrel);
  return barrel.fuseBeats > 0;
}

/** Hurts everyone within reach who has no wall to hide behind, and lights other barrels. */
export function explode(scene: Scene, centre: Point, reach: number): void {
  const { run, floor, hero, survey, emit } = scene;
  const isCaught = (body: Point, size = 0): boolean =>
    isNear(centre, body, reach + size) && survey.canSee(centre, body);
  emit({ type: "exploded", at: pointOf(centre), radius: reach });
  freeze(run, TUNING.hitStopTicks.blast);

  if (isCaught(hero) && !hero.upgrades.includes("blastproof")) hurtHero(scene, 1);
  for (const barrel of floor.barrels) if (!barrel.flight && isCaught(barrel)) ignite(scene, barrel);
  for (const enemy of floor.enemies) {
    if (!isPresent(enemy) || !isCaught(enemy, BESTIARY[enemy.kind].radius)) continue;
    const heading = headingTo(centre, enemy);
    // A barrel is the one thing that rings the tank like a bell.
    if (enemy.kind === "tank" && reach === TUNING.blast.barrel) stun(scene, enemy);
    else if (enemy.kind !== "tank") knockBack(enemy, heading, TUNING.blast.speed);
    hurtEnemy(scene, enemy, TUNING.blast.damage, heading, "blast");
  }
}
