import type { Point } from "../../rules/geometry.ts";
import type { Weapon } from "../../rules/state.ts";
import { figures } from "../art/figure.ts";
import { heldGun } from "../art/guns.ts";
import { heroWalking } from "../art/hero.ts";
import { STANDING } from "../art/parts.ts";
import type { Easel } from "./easel.ts";
import type { Scarf } from "./scarf.ts";

const SIZE = 1.8;
/** Where her scarf is tied, about her feet. */
export const PORTRAIT_NECK = { x: -6, y: -50 };

const portrait = figures(
  { left: 90, top: 225, right: 150, bottom: 20 },
  (brush, weapon: Weapon, isBlinking: boolean) => {
    brush.at({ scale: SIZE }, () => {
      heroWalking(STANDING, isBlinking ? "blink" : "ahead").paint(brush);
      brush.at({ x: -4, y: -38, angle: 0.3, scale: 0.9 }, () => heldGun(weapon).paint(brush));
    });
  },
);

/** The hero at ease, and larger than life. */
export function drawPortrait(
  easel: Easel,
  { x, y }: Point,
  weapon: Weapon,
  scarf: Scarf,
  seconds: number,
): void {
  easel.sketch((brush) => brush.at({ x, y, scale: SIZE }, () => scarf.paint(brush)));
  easel.draw(portrait(weapon, seconds % 3 > 2.85), x, y);
}
