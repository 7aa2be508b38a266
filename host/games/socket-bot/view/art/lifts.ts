import type { Brush } from "../../../../gfx/brush.ts";
import { faded, INK, PAPER, RAMPS } from "../../../../gfx/palette.ts";
import { box, line, outline, oval, polygon, segment } from "../../../../gfx/shapes.ts";

export function paintShaft(brush: Brush, isExit: boolean): void {
  const rail = isExit ? RAMPS.cherry : RAMPS.steel;
  brush.fill(box(-50, -50, 100, 100), faded(isExit ? RAMPS.cherry.deep : RAMPS.moss.deep, 0.62));
  if (isExit)
    brush.stroke(
      line([
        [-15, 8],
        [0, -8],
        [15, 8],
      ]),
      faded(rail.light, 0.45),
      7,
    );
  else brush.stroke(outline("M-38 -50 L38 50 M38 -50 L-38 50"), faded(rail.base, 0.3), 4);
  for (const x of [-46, 36]) {
    brush.fill(box(x - 2, -50, 14, 100), INK);
    brush.fill(box(x + 1, -50, 8, 100), rail.shade);
    brush.fill(box(x + 1, -50, 3, 100), rail.base);
  }
}

/** The grating that carries the bot across a shaft while the car is elsewhere. */
export function paintGrating(brush: Brush): void {
  brush.flat(box(-48, 52, 96, 8, 2), RAMPS.steel.base, 2.5);
  for (let x = -36; x <= 36; x += 18) brush.fill(box(x - 3, 53, 6, 6), INK);
}

/** It stands behind the bot, with its floor at the foot of the cell. */
export function paintCar(brush: Brush, isExit: boolean, isRunning: boolean): void {
  const ramp = isExit ? RAMPS.cherry : RAMPS.sky;
  const arrow = polygon([
    [0, -8],
    [8, 5],
    [-8, 5],
  ]);
  brush.fill(
    box(-42, -76, 84, 126),
    faded(isRunning ? RAMPS.sun.light : INK, isRunning ? 0.24 : 0.35),
  );
  for (const x of [-42, 42]) brush.cord(segment(x, -74, x, 50), ramp.base, 6);
  brush.cord(segment(-42, 14, 42, 14), ramp.shade, 4, 2.5);
  brush.cord(oval(0, -106, 8), RAMPS.stone.base, 4, 2.5);
  brush.solid(box(-49, -102, 98, 30, [22, 22, 4, 4]), ramp, { depth: 5 });
  brush.solid(box(-49, 51, 98, 17, [3, 3, 9, 9]), ramp, { depth: 4 });
  const lamp = isRunning ? (isExit ? PAPER : RAMPS.sun.base) : RAMPS.coal.shade;
  for (const way of isExit ? [0] : [-1, 1]) {
    brush.at({ x: way * 13, y: -87 - Math.max(way, 0) * 2, scaleY: way > 0 ? -1 : 1 }, () =>
      brush.flat(arrow, lamp, 2),
    );
  }
}
