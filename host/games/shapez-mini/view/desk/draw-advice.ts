import type { Brush } from "../../../../gfx/brush.ts";
import { paintFinger } from "../../../../gfx/finger.ts";
import { arc, easeOut, lerp } from "../../../../gfx/motion.ts";
import { faded, RAMPS } from "../../../../gfx/palette.ts";
import { oval, segment } from "../../../../gfx/shapes.ts";
import type { Point } from "../../rules/pieces.ts";
import type { Advice } from "./coach.ts";

const DRAG_SECONDS = 2;

/** The context is in pixels, with the map's corner at its origin. */
export function drawAdvice(brush: Brush, tile: number, { from, to }: Advice, now: number): void {
  if (!from) return;
  const middleOf = ({ x, y }: Point): [number, number] => [(x + 0.5) * 100, (y + 0.5) * 100];
  const [[x, y], [toX, toY]] = [middleOf(from), middleOf(to ?? from)];
  const share = (now / DRAG_SECONDS) % 1;
  brush.at({ scale: tile / 100 }, () => {
    brush.cord(oval(x, y, 58 + 8 * arc((share * 2) % 1)), RAMPS.sun.base, 8, 3);
    brush.context.setLineDash([1, 34]);
    if (to) brush.stroke(segment(x, y, toX, toY), faded(RAMPS.sun.shade, 0.9), 15);
    const way = easeOut(share * 1.5 - 0.2);
    brush.context.setLineDash([]);
    brush.at({ x: lerp(x, toX, way), y: lerp(y, toY, way) + 8, scale: 1.1 }, () =>
      paintFinger(brush),
    );
  });
}
