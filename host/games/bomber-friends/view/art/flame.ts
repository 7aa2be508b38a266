// One cell of a blast, about the cell's middle. Arms meet the cell's edges at a width that depends
// only on the frame, so neighbouring cells join into one cross.

import type { Brush } from "../../../../gfx/brush.ts";
import { PAPER, RAMPS } from "../../../../gfx/palette.ts";
import { oval, TURN } from "../../../../gfx/shapes.ts";
import { DIRECTIONS } from "../../rules/geometry.ts";

/** The thickness of each frame: a burst, a roar, and a collapse. */
const SWELL = [0.62, 1.04, 1, 0.94, 0.98, 0.9, 0.82, 0.66, 0.46, 0.24];
export const FLAME_FRAMES = SWELL.length;

/** From the outside in: colour, half-width, and the size of the ripple on its edge. */
const LAYERS = [
  [RAMPS.cherry.deep, 44, 3],
  [RAMPS.cherry.base, 40.5, 3],
  [RAMPS.ember.base, 34, 3.5],
  [RAMPS.sun.base, 24, 3],
  [PAPER, 11, 2],
] as const;

const RIPPLES_PER_TILE = 2;
/** Arms run a little past the edge, where the sheet's bounds cut them off cleanly. */
const ARM_LENGTH = 54;

export function drawFlame(brush: Brush, sides: number, frame: number): void {
  const arms = DIRECTIONS.flatMap((side, quarter) => (sides & side ? [quarter] : []));
  const isStraight = arms.length === 2 && arms[1] - arms[0] === 2;
  for (const [layer, [colour, halfWidth, ripple]] of LAYERS.entries()) {
    const reach = halfWidth * SWELL[frame];
    // The two outer layers ripple together, as a shape and its outline.
    const phase = frame * 1.7 + Math.max(layer, 1) * 1.3;
    for (const quarter of arms)
      brush.fill(arm(quarter, reach, ripple * SWELL[frame], phase), colour);
    if (!isStraight) brush.fill(oval(0, 0, reach + (arms.length === 1 ? 1 : 5)), colour);
  }
}

/** An arm to the north, east, south or west. Its ripple is a function of position on the board. */
function arm(quarter: number, reach: number, ripple: number, phase: number): Path2D {
  const path = new Path2D();
  const sign = quarter === 0 || quarter === 3 ? -1 : 1;
  const edge = (along: number, side: number): void => {
    const wave = Math.sin((along / 100) * RIPPLES_PER_TILE * TURN + phase + side);
    const across = side * (reach + wave * ripple);
    if (quarter % 2 === 0) path.lineTo(across, along);
    else path.lineTo(along, across);
  };
  for (let along = -3; along <= ARM_LENGTH; along += 3) edge(sign * along, 1);
  for (let along = ARM_LENGTH; along >= -3; along -= 3) edge(sign * along, -1);
  return path;
}
