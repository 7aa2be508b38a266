// What has been painted in the playground. It is kept in the page's address.

import { InputError } from "../../sim/formats/input-error.ts";
import { parseWholeNumber } from "../../sim/formats/text.ts";

export const [COLUMNS, ROWS] = [23, 17];
export const SWAMP_COST = 5;

/** A tile's number is its place here. */
export const TILES = [".", "#", "~"] as const;
export const [GRASS, WALL, SWAMP] = TILES.keys();

export interface PaintedMap {
  readonly tiles: Uint8Array;
  readonly from: number;
  readonly to: number;
}

// oxfmt-ignore
const GARDEN = [
  ".......................",
  "..............#######..",
  "...###........#.....#..",
  "...#.....~~...#...B.#..",
  "...#....~~~~..#.....#..",
  ".......~~~~~..###.###..",
  ".......~~~~~~..........",
  "..##....~~~~~......#...",
  "..##.....~~~~..#.......",
  "......#...~~...#...##..",
  "......#...~~...#...##..",
  "......#..~~~...........",
  "..A...#..~~~~....~~~...",
  "..........~~~~..~~~~~..",
  "....##......~....~~~~..",
  "....##...#.........~...",
  ".........#.............",
].join("");

export const FIRST_MAP: PaintedMap = {
  tiles: Uint8Array.from(GARDEN, (symbol) =>
    Math.max(
      TILES.findIndex((tile) => tile === symbol),
      GRASS,
    ),
  ),
  from: GARDEN.indexOf("A"),
  to: GARDEN.indexOf("B"),
};

export function addressOf({ tiles, from, to }: PaintedMap): string {
  return `#/playground?from=${from}&to=${to}&map=${tiles.join("")}`;
}

/** Throws `InputError` for a map that has been cut short or changed. */
export function mapIn(fields: URLSearchParams): PaintedMap {
  const [digits, count] = [fields.get("map"), COLUMNS * ROWS];
  if (digits !== null && (digits.length !== count || /[^012]/.test(digits)))
    throw new InputError(
      `the map must be ${count} digits from 0 to 2, and may have been cut short`,
    );
  return {
    tiles: digits === null ? FIRST_MAP.tiles : Uint8Array.from(digits, Number),
    from: parseWholeNumber("the start", fields.get("from"), count - 1) ?? FIRST_MAP.from,
    to: parseWholeNumber("the goal", fields.get("to"), count - 1) ?? FIRST_MAP.to,
  };
}
