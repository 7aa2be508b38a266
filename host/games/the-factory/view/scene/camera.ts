import { type Camera, clampOrigin } from "../../../../gfx/camera.ts";
import { clamp, glide, lerp, Shake } from "../../../../gfx/motion.ts";
import { isTouching } from "../../../../input/touching.ts";
import type { Point } from "../../../../point.ts";
import { bossOf, type Run } from "../../rules/state.ts";
import { heightOf, type Terrain } from "../../rules/terrain.ts";
import { CELL } from "../art/ground/cells.ts";
import { along, HEIGHTS, partWay, placeOf } from "./coordinates.ts";

/** How many cells past the outer wall it looks at each end, to keep the hero clear of the HUD and of thumbs. */
const OVERHANGS = {
  wide: {
    plain: { x: [0.6, 0.6], y: [1.4, 1.4] },
    touch: { x: [4.5, 4.5], y: [2.5, 2.5] },
  },
  tall: {
    plain: { x: [0.6, 0.6], y: [6, 1.4] },
    touch: { x: [0.6, 0.6], y: [6, 7.5] },
  },
};
const LEAN = 70;
const GLIDE_SECONDS = 0.11;
/** How many tiles the screen shows, whatever its shape. */
const TILES_IN_VIEW = { play: 23 * 13, attract: 15 * 11 };
/** In CSS pixels. A small attract screen shows fewer tiles, so that they stay legible. */
const LEAST_ATTRACT_TILE = 20;

/** Pixels to a painting unit. Whole pixels to a tile keep the ground's seams sharp. */
export function scaleFor(screen: Point, isAttract = false, pixelRatio = 1): number {
  const tile = Math.sqrt((screen.x * screen.y) / TILES_IN_VIEW[isAttract ? "attract" : "play"]);
  return Math.ceil(Math.max(tile, isAttract ? LEAST_ATTRACT_TILE * pixelRatio : 0)) / CELL;
}

/** The cells that are kept in view round two heroes, and how far it draws back to do so. */
const ROUND_TWO = { x: 8, y: 7 };
const LEAST_ZOOM = 0.3;
const ZOOM_SECONDS = 0.25;

/** Holds one hero still on the screen, to the pixel, or draws back to hold two. It leans towards an aim or a boss. */
export class FollowCamera implements Camera {
  readonly shake = new Shake();
  /** The pixel at which the floor's corner is drawn. */
  origin: Point = { x: 0, y: 0 };
  scale = 1;
  /** From 0 to 1: how far it may ignore the edges of the floor. */
  freedom = 0;
  /** From 1 down. `scale` includes it. */
  zoom = 1;
  private lean: Point = { x: 0, y: 0 };

  recoil(degrees: number, strength: number): void {
    this.lean = along(this.lean, degrees, -strength);
  }

  advance(seconds: number, lean: Point): void {
    this.lean = partWay(this.lean, lean, glide(seconds, GLIDE_SECONDS));
    this.shake.advance(seconds);
  }

  /** `baseScale` is the scale with no zoom. */
  zoomToHold(
    [first, second = first]: readonly Point[],
    screen: Point,
    baseScale: number,
    seconds: number,
  ): void {
    const fit = (axis: "x" | "y"): number =>
      screen[axis] / baseScale / (Math.abs(first[axis] - second[axis]) + ROUND_TWO[axis] * CELL);
    const wanted = first === second ? 1 : clamp(Math.min(fit("x"), fit("y")), LEAST_ZOOM);
    this.zoom = lerp(
      this.zoom,
      wanted,
      glide(seconds, wanted < this.zoom ? ZOOM_SECONDS / 2 : ZOOM_SECONDS),
    );
    // Sprites are sharp, and fast to draw, only with no zoom at all.
    if (wanted === 1 && this.zoom > 0.995) this.zoom = 1;
  }

  frame(
    [first, second = first]: readonly Point[],
    terrain: Terrain,
    screen: Point,
    baseScale: number,
    isSteady: boolean,
  ): void {
    const [hero, scale] = [partWay(first, second, 0.5), baseScale * this.zoom];
    const size = { x: terrain.width * CELL, y: heightOf(terrain) * CELL };
    const overhang =
      OVERHANGS[screen.x > screen.y ? "wide" : "tall"][isTouching() ? "touch" : "plain"];
    const pixels = (units: number): number => Math.round(units * scale);
    const originOn = (axis: "x" | "y"): number => {
      const centred = (screen[axis] >> 1) - pixels(hero[axis]) - pixels(this.lean[axis]);
      const [before, after] = overhang[axis];
      const extent = pixels(size[axis] + after * CELL);
      const held = Math.floor(
        clampOrigin(centred, extent, screen[axis], [pixels(before * CELL), 0]),
      );
      return (
        Math.round(lerp(held, centred, this.freedom)) + (isSteady ? 0 : pixels(this.shake[axis]))
      );
    };
    this.scale = scale;
    this.origin = { x: originOn("x"), y: originOn("y") };
  }
}

/** Towards a boss, all the way for its entrance, or else the way that a lone hero aims. */
export function leanOf({ heroes, floor }: Run): Point {
  const [first, second = first] = heroes;
  const boss = bossOf(floor);
  if (!boss) return along({ x: 0, y: 0 }, first.aim, first === second ? LEAN : 0);
  const pull = boss.act === "arriving" ? 1 : first === second ? 0.3 : 0;
  const { x, y } = placeOf({
    x: boss.x - (first.x + second.x) / 2,
    y: boss.y - (first.y + second.y) / 2,
  });
  return { x: x * pull, y: (y - HEIGHTS[boss.kind] / 2) * pull };
}
