import * as v from "valibot";
import { InputError } from "../../../sim/input-error.ts";
import { integer } from "../../../sim/schemas.ts";

const MAX_CHOSEN_LEVEL = 1000;

export const optionsSchema = v.object({
  /** Every building is open, and upgrades are free. */
  isSandbox: v.boolean(),
  firstLevel: integer(1, MAX_CHOSEN_LEVEL),
  /** Completing it wins the game. People play with none, and never finish. */
  lastLevel: v.nullable(integer(1, MAX_CHOSEN_LEVEL)),
});

export type Options = v.InferOutput<typeof optionsSchema>;

export function checkLevel(level: number): number {
  if (level >= 1 && level <= MAX_CHOSEN_LEVEL) return level;
  throw new InputError(`Shapez mini's level must be from 1 to ${MAX_CHOSEN_LEVEL}, not ${level}`);
}
