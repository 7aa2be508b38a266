import { ARENA_IDS, type ArenaId, FLOORS } from "./arenas.ts";
import {
  cellOf,
  COLUMNS,
  type Direction,
  DIRECTIONS,
  EAST,
  mirrorsOf,
  neighbour,
  NORTH,
  ROWS,
  SOUTH,
  WEST,
} from "./geometry.ts";

/** Every cell inside the border, clockwise from the top left to the middle. */
function windInwards(): number[] {
  const turns: Direction[] = [EAST, SOUTH, WEST, NORTH];
  const cells: number[] = [];
  let cell = cellOf(0, 1);
  // Each leg is one shorter than the last one on its axis.
  for (let turn = 0, legs = [COLUMNS - 2, ROWS - 3]; legs[turn % 2] > 0; legs[turn++ % 2]--) {
    for (let step = 0; step < legs[turn % 2]; step++) {
      cell = neighbour(cell, turns[turn % 4]);
      cells.push(cell);
    }
  }
  return cells;
}

/** The piece of `ground` that a cell is in, with the cells that hang on others before those. */
function pieceOf(cell: number, ground: Set<number>, piece: number[] = []): number[] {
  if (!ground.delete(cell)) return piece;
  for (const way of DIRECTIONS) pieceOf(neighbour(cell, way), ground, piece);
  piece.push(cell);
  return piece;
}

/**
 * Brings forward whatever the spiral would cut off. The ground that is left then stays in one piece,
 * so the end is a fight for the last cell and not a guess at which pocket closes last.
 */
function withoutPockets(spiral: readonly number[]): number[] {
  const left = new Set(spiral);
  const order: number[] = [];
  for (const cell of left) {
    const rest = new Set(left);
    rest.delete(cell);
    const pieces = DIRECTIONS.map((way) => pieceOf(neighbour(cell, way), rest));
    const pockets = pieces.sort((one, other) => other.length - one.length).slice(1);
    for (const next of [...pockets.flat(), cell]) {
      left.delete(next);
      order.push(next);
    }
  }
  return order;
}

/** The order in which sudden death walls the cells: by arena, then by mirror. */
export const SPIRALS = Object.fromEntries(
  ARENA_IDS.map((arena) => {
    const cells = withoutPockets(
      windInwards().filter((cell) => FLOORS[arena][cell].kind !== "wall"),
    );
    return [arena, [0, 1, 2, 3].map((mirror) => cells.map((cell) => mirrorsOf(cell)[mirror]))];
  }),
) as Readonly<Record<ArenaId, number[][]>>;
