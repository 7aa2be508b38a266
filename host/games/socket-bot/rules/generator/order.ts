// What a generated room is asked to be.

import { InputError } from "../../../../sim/formats/input-error.ts";
import { parseChoice } from "../../../../sim/formats/text.ts";
import type { MakeRequest } from "../../../../sim/game/logic.ts";
import { createRandom, pick } from "../../../../sim/state/random.ts";

export const FEATURES = ["plain", "turner", "battery", "car"] as const;
export type Feature = (typeof FEATURES)[number];

const LEAST_PARS = { easy: 4, normal: 5, hard: 6 };
const DIFFICULTIES = Object.keys(LEAST_PARS) as (keyof typeof LEAST_PARS)[];
/** An endless game turns from normal to hard at this room, counted from 0. */
const FIRST_HARD_ROOM = 4;

export interface Order {
  readonly seed: number;
  /** How many rooms of the same seed came before it. */
  readonly index: number;
  /** What its solution must use. */
  readonly feature: Feature;
  readonly leastPar: number;
}

/** For a daily room, which is the first of its seed, or a room of an endless game. */
export function orderFor(seed: number, index: number): Order {
  const first = FEATURES.indexOf(pick(createRandom(seed), FEATURES));
  const feature = FEATURES[(first + index) % FEATURES.length];
  return {
    seed,
    index,
    feature,
    leastPar: LEAST_PARS[index < FIRST_HARD_ROOM ? "normal" : "hard"],
  };
}

/** With only a seed, it is the daily room of that seed. Throws `InputError` for a bad request. */
export function readOrder({ seed, kind, size, difficulty = "normal" }: MakeRequest): Order {
  if (size !== undefined) throw new InputError("Socket Bot's rooms come in one size");
  const order = orderFor(seed, 0);
  return {
    ...order,
    feature: parseChoice("--kind", kind ?? order.feature, FEATURES),
    leastPar: LEAST_PARS[parseChoice("--difficulty", difficulty, DIFFICULTIES)],
  };
}
