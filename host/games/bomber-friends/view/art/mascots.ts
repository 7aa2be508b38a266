import type { Brush } from "../../../../gfx/brush.ts";
import { RAMPS } from "../../../../gfx/palette.ts";
import { CAST } from "../cast.ts";
import { drawBomb } from "./bomb.ts";
import { drawBomber, GESTURES } from "./bomber.ts";

const PLACES = [
  { x: -82, angle: -0.08, pose: GESTURES.cheering },
  { x: 82, angle: 0.08, pose: GESTURES.cheering },
  { x: 158, angle: 0.12, pose: GESTURES.calm },
  { x: -158, angle: -0.12, pose: GESTURES.calm },
];

export function paintMascots(brush: Brush): void {
  PLACES.forEach(({ pose, ...place }, seat) =>
    brush.at({ ...place, y: -2, scale: 0.92 }, () => drawBomber(brush, CAST[seat], pose)),
  );
  brush.at({ scale: 1.15 }, () => drawBomb(brush, "fused", RAMPS.sun, 0));
}
