// The first order that needs an ore gets a badge that points to it.

import { LEVELS } from "../../rules/levels.ts";
import { ORES } from "../../rules/terrain.ts";

/** The colours that each primary dye goes into. */
const TINTS: Partial<Record<string, RegExp>> = { r: /[rypw]/, g: /[gycw]/, b: /[bpcw]/ };

const firstLevelOf = (ore: string): number =>
  LEVELS.findIndex(({ key }) => TINTS[ore]?.test(key) ?? key.includes(ore[0])) + 1;

/** By level. The coach shows the way to the first level's. */
export const NEW_ORES: ReadonlyMap<number, string> = new Map(
  ORES.map((ore) => [firstLevelOf(ore), ore] as const).filter(([level]) => level > 1),
);
