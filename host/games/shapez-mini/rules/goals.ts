import type { Shapes } from "../../../kernels/shapes.ts";
import { below, createRandom, pick, type Random, shuffled } from "../../../sim/random.ts";
import { LEVELS } from "./levels.ts";
import { Cookbook } from "./recipes.ts";
import { TUNING } from "./tuning.ts";

export interface Goal {
  readonly key: string;
  readonly count: number;
}

/** Symmetric layers of one or two kinds of piece, so that a generated shape looks meant. */
const PATTERNS = ["aaaa", "aaaa", "abab", "abba", "aabb", "a-a-", "a--a"];
const PALETTE_SIZE = 3;

export function goalOf(shapes: Shapes, seed: number, level: number): Goal {
  if (level <= LEVELS.length) return { key: LEVELS[level - 1].key, count: LEVELS[level - 1].count };
  const dice = createRandom(seed, level);
  const cookbook = new Cookbook(shapes, level);
  let key = randomShape(dice);
  while (!cookbook.recipeFor(key)) key = randomShape(dice);
  return { key, count: TUNING.endlessCount + TUNING.endlessCountStep * (level - LEVELS.length) };
}

function randomShape(dice: Random): string {
  const palette = shuffled(dice, [..."rgbypcw"]).slice(0, PALETTE_SIZE);
  const layers = Array.from({ length: 3 + below(dice, 2) }, (_, height) => {
    // No layer is wholly the colour of the one that it lies on.
    const piece = (shade: number): string =>
      pick(dice, [..."CRSW"]) + palette[(height + shade) % PALETTE_SIZE];
    const pieces: Record<string, string> = { a: piece(0), b: piece(2 * below(dice, 2)), "-": "--" };
    return [...pick(dice, PATTERNS)].map((part) => pieces[part]).join("");
  });
  return layers.join(":");
}
