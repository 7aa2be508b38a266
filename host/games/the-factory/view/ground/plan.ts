import { box, union } from "../../../../gfx/shapes.ts";
import { heightOf, type Terrain, tileAt } from "../../rules/terrain.ts";

/** Painting units in a tile. */
export const CELL = 100;
/** How far the top of a wall or a machine reaches over the tile to its north. */
export const LIP = 26;

export interface Cell {
  readonly column: number;
  readonly row: number;
  /** Its top left corner. */
  readonly x: number;
  readonly y: number;
  readonly tile: string;
  readonly beside: (east: number, south: number) => string;
}

/** Every cell in reading order, with `margin` more of wall all round. */
export function cellsOf(terrain: Terrain, margin = 0): Cell[] {
  const cells: Cell[] = [];
  for (let row = -margin; row < heightOf(terrain) + margin; row++) {
    for (let column = -margin; column < terrain.width + margin; column++) {
      const beside = (east: number, south: number): string =>
        tileAt(terrain, column + east, row + south);
      cells.push({ column, row, x: column * CELL, y: row * CELL, tile: beside(0, 0), beside });
    }
  }
  return cells;
}

export const areaOf = (cells: readonly Cell[]): Path2D =>
  union(...cells.map(({ x, y }) => box(x, y, CELL, CELL)));
