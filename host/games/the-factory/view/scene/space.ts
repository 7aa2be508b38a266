// From the rules' units to painting units.

import type { Point } from "../../rules/geometry.ts";
import { TILE } from "../../rules/units.ts";
import { isWestward } from "../art/figure.ts";
import { CELL } from "../ground/plan.ts";

/** A body's feet are this far below its place, and its gun and its shots this far above. */
export const FOOT = 14;
export const CHEST = 18;

export const lengthOf = (units: number): number => (units * CELL) / TILE;
export const placeOf = ({ x, y }: Point): Point => ({ x: lengthOf(x), y: lengthOf(y) });
export const radiansOf = (degrees: number): number => (degrees * Math.PI) / 180;

export function along({ x, y }: Point, degrees: number, length: number): Point {
  const angle = radiansOf(degrees);
  return { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length };
}

/** In whole degrees, as the rules take them. */
export function degreesOf(east: number, south: number): number {
  return (Math.round((Math.atan2(south, east) * 180) / Math.PI) + 360) % 360;
}

/** A gun that points north or south is held out to the side, where the body does not hide it. */
export function gripOf({ x, y }: Point, degrees: number, recoil: number): Point {
  const angle = radiansOf(degrees);
  const side = (isWestward(degrees) ? -1 : 1) * Math.sin(angle) ** 2;
  return along({ x: x + side * (degrees > 180 ? 30 : 12), y: y - CHEST }, degrees, -recoil);
}
