// How hard the factory pushes: the difficulty sets it, and each floor adds to it.

import type { Floor, Run } from "./state.ts";
import { TUNING } from "./tuning.ts";
import { percentOf } from "./units.ts";

const { difficulties, perFloor } = TUNING;

function onFloor({ number }: Floor, amount: number, gain: number): number {
  return percentOf(amount, 100 + Math.max(0, number - 1) * gain);
}

export const healthOn = (floor: Floor, health: number): number =>
  onFloor(floor, health, perFloor.health);

export function restIn({ floor, options }: Run, beats: number): number {
  return onFloor(
    floor,
    percentOf(beats, difficulties[options.difficulty].enemyRest),
    perFloor.rest,
  );
}

export function shotSpeedIn({ floor, options }: Run, speed: number): number {
  return onFloor(
    floor,
    percentOf(speed, difficulties[options.difficulty].shotSpeed),
    perFloor.shotSpeed,
  );
}

/** Reserves are called in when no more than this many enemies are left. */
export const lullOn = (floor: Floor): number => onFloor(floor, TUNING.arrival.lull, perFloor.lull);
