import fc from "fast-check";
import { parseDrawing } from "../support/drawing.ts";

/** A drawn grid, with the cells of its `a` and its `b`. */
export function drawnGrid(kernels, drawing) {
  const { width, height, symbols } = parseDrawing(drawing);
  const walls = Uint8Array.from(symbols, (symbol) => Number(symbol === "#"));
  return {
    grid: kernels.grid(width, height, walls),
    a: symbols.indexOf("a"),
    b: symbols.indexOf("b"),
  };
}

const side = fc.oneof(fc.integer({ min: 1, max: 14 }), fc.constantFrom(1, 31));

/** Grids from empty to half walls, each with some pairs of cells. */
export const randomGrids = fc.tuple(side, side, fc.nat(5)).chain(([width, height, tenths]) => {
  const cells = width * height;
  return fc.record({
    width: fc.constant(width),
    height: fc.constant(height),
    walls: fc
      .noBias(fc.array(fc.nat(9), { minLength: cells, maxLength: cells }))
      .map((rolls) => Uint8Array.from(rolls, (roll) => Number(roll < tenths))),
    pairs: fc.array(fc.tuple(fc.nat(cells - 1), fc.nat(cells - 1)), {
      minLength: 20,
      maxLength: 20,
    }),
  });
});
