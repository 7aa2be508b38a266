import type { Brush } from "./brush.ts";
import { INK, RAMPS } from "./palette.ts";
import { box, outline, union } from "./shapes.ts";

/** A glove for a lesson, pointing at the origin from below. */
export function paintFinger(brush: Brush): void {
  brush.at({ angle: -0.35 }, () => {
    brush.solid(box(-10, 70, 48, 18, 6), RAMPS.ember, { depth: 4 });
    const glove = union(box(-9, 0, 18, 56, 9), box(-12, 30, 54, 44, 16), box(-26, 40, 30, 18, 9));
    brush.solid(glove, RAMPS.snow, { depth: 5 });
    brush.stroke(outline("M10 31V42M21 31V42M32 34V43"), INK, 2.5);
  });
}
