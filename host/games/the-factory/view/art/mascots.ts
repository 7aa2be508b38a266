import type { Brush, Placement } from "../../../../gfx/brush.ts";
import { RAMPS } from "../../../../gfx/palette.ts";
import { outline } from "../../../../gfx/shapes.ts";
import { impact, muzzleFlash } from "./bursts.ts";
import { facing, type Figure } from "./figure.ts";
import { heldGun } from "./guns.ts";
import { heroWalking, SCARF } from "./hero.ts";
import { STANDING } from "./parts.ts";
import { robot } from "./robots.ts";

const SCARF_TAIL = "M-112-52Q-150-84-190-66L-176-56-188-42Q-150-56-112-40Z";

const TABLEAU: readonly (readonly [Figure, Placement])[] = [
  [facing(robot("brute", STANDING, "angry"), 180), { x: 138, scale: 0.92 }],
  [facing(robot("gunner", 2, "dazed"), 180), { x: 52, y: -6, angle: 0.25, scale: 0.95 }],
  [heroWalking(2, "ahead"), { x: -108, scale: 1.15 }],
  [heldGun("riveter"), { x: -108, y: -38, scale: 1.1 }],
  [muzzleFlash(), { x: -34, y: -40, scale: 0.8 }],
  [impact(RAMPS.sun.base, 0), { x: 40, y: -40, scale: 0.6 }],
];

export function paintMascots(brush: Brush): void {
  brush.solid(outline(SCARF_TAIL), SCARF, { depth: 4 });
  for (const [figure, placement] of TABLEAU) brush.at(placement, () => figure.paint(brush));
}
