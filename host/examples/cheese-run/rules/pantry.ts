/** `#` is a crate; the mouse starts at `m` and the cat at `c`. A cell is `y * COLUMNS + x`. */
const PLAN = [
  "###############",
  "#m....#.......#",
  "#.###.#.##.##.#",
  "#.............#",
  "#.##.##.#.###.#",
  "#.............#",
  "#.###.#.##.##.#",
  "#.....#......c#",
  "###############",
];
const MARKS = [...PLAN.join("")];

export const COLUMNS = PLAN[0].length;
export const ROWS = PLAN.length;
export const WALLS = Uint8Array.from(MARKS, (mark) => Number(mark === "#"));
export const FLOOR = [...WALLS.keys()].filter((cell) => !WALLS[cell]);
export const STARTS = { mouse: MARKS.indexOf("m"), cat: MARKS.indexOf("c") };

export const WAYS = ["up", "down", "left", "right"] as const;
export type Way = (typeof WAYS)[number];

const STRIDES: Record<Way, number> = { up: -COLUMNS, down: COLUMNS, left: -1, right: 1 };

/** The next cell that way, or the same one if a crate is there. */
export function ahead(cell: number, way: Way): number {
  return WALLS[cell + STRIDES[way]] ? cell : cell + STRIDES[way];
}
