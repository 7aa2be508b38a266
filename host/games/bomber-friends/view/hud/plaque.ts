import type { Brush } from "../../../../gfx/brush.ts";
import { faded, INK, type Ramp } from "../../../../gfx/palette.ts";
import { box, shifted } from "../../../../gfx/shapes.ts";

/** A painted wooden sign, from its top left corner. */
export function drawPlaque(
  brush: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  ramp: Ramp,
): void {
  const board = box(x, y, width, height, Math.min(30, height * 0.32));
  brush.fill(shifted(board, 6, 12), faded(INK, 0.28));
  brush.solid(board, ramp, { depth: 9, outline: 4.5 });
}
