import { InputError } from "../../../sim/input-error.ts";

const FILES = import.meta.glob<string>("./levels/*.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The text of each level, by its number. The first is the tutorial. */
export const LEVEL_TEXTS: readonly string[] = Object.keys(FILES)
  .sort()
  .map((name) => FILES[name]);

export const TUTORIAL = 0;
export const LAST_LEVEL = LEVEL_TEXTS.length - 1;
export const CHAPTERS = [
  "The Cellar",
  "The Turbine Hall",
  "The Switchyard",
  "The Relay Tower",
] as const;
export const LEVELS_PER_CHAPTER = 4;

/** From 0. The tutorial belongs to the first. */
export function chapterOf(level: number): number {
  return Math.max(0, Math.floor((level - 1) / LEVELS_PER_CHAPTER));
}

export function checkLevelNumber(level: number): number {
  if (level <= LAST_LEVEL) return level;
  throw new InputError(
    `Socket Bot has levels 1 to ${LAST_LEVEL}, and 0 is the tutorial; there is no level ${level}`,
  );
}

export const MEDALS = ["bronze", "silver", "gold"] as const;
export type Medal = (typeof MEDALS)[number];

/** Gold is par, and silver is up to half as many moves again. */
export function medalFor(moves: number, par: number): Medal {
  return moves <= par ? "gold" : moves <= Math.ceil(par * 1.5) ? "silver" : "bronze";
}
