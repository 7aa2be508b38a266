import type { Point } from "../../rules/geometry.ts";

/** In the HUD's units: a narrower window has no room between the instruments in its corners. */
const WIDE = 1100;

/** How far down the screen each thing in the middle of the HUD is. */
interface Rows {
  readonly notice: number;
  readonly bossBar: number;
  readonly caption: number;
}

/** In a narrow window all are at the top, since thumbs take the bottom. */
export function rowsOf(size: Point, hasBoss = false): Rows {
  return size.x < WIDE
    ? { notice: 190, bossBar: 176, caption: hasBoss ? 246 : 276 }
    : { notice: 62, bossBar: size.y - 46, caption: size.y - (hasBoss ? 112 : 46) };
}
