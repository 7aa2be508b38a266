// A badge for a place, such as the hub, while that is too small to read or off the screen.

import type { Brush } from "../../../../gfx/brush.ts";
import { clamp } from "../../../../gfx/motion.ts";
import { PAPER, type Ramp, RAMPS } from "../../../../gfx/palette.ts";
import { oval, polygon } from "../../../../gfx/shapes.ts";
import { around, SpriteSheet } from "../../../../gfx/sprite.ts";
import type { Point } from "../../rules/pieces.ts";
import { paintItem } from "../art/items.ts";
import { type Camera, MIDDLE } from "./camera.ts";

/** In CSS pixels. The margins keep it clear of the toolbars. */
const RADIUS = 25;
const MARGINS = { side: 48, top: 150, bottom: 150 };
/** With tiles smaller than this, the shape on the hub is too small to read. */
const LEGIBLE_TILE = 20;

export class Beacon {
  private baked: { readonly id: string; readonly sheet: SpriteSheet } | null = null;

  /** `target` is in cells. */
  constructor(
    readonly target: Point = MIDDLE,
    private readonly ramp: Ramp = RAMPS.sun,
  ) {}

  /** The badge's pixel, or null while the place speaks for itself. */
  placeOf(camera: Camera): Point | null {
    const { width, height, pixelRatio } = camera;
    const { x, y } = camera.toScreen(this.target);
    const isInView = x > 0 && y > 0 && x < width && y < height;
    if (isInView) return camera.scale < LEGIBLE_TILE * pixelRatio ? { x, y } : null;
    const [side, top, bottom] = Object.values(MARGINS).map((margin) =>
      Math.min(margin * pixelRatio, height / 3),
    );
    return { x: clamp(x, side, width - side), y: clamp(y, top, height - bottom) };
  }

  covers(camera: Camera, { x, y }: Point): boolean {
    const place = this.placeOf(camera);
    return place !== null && Math.hypot(x - place.x, y - place.y) < RADIUS * camera.pixelRatio;
  }

  draw(brush: Brush, camera: Camera, key: string): void {
    const place = this.placeOf(camera);
    if (!place) return;
    const { x, y } = camera.toScreen(this.target);
    if (place.x !== x || place.y !== y) {
      const angle = Math.atan2(y - place.y, x - place.x);
      brush.at({ ...place, angle, scale: camera.pixelRatio }, () =>
        brush.flat(
          polygon([
            [RADIUS - 4, -13],
            [RADIUS + 15, 0],
            [RADIUS - 4, 13],
          ]),
          this.ramp.base,
          2.5,
        ),
      );
    }
    const id = `${key} ${camera.pixelRatio}`;
    if (this.baked?.id !== id) {
      const sheet = new SpriteSheet(camera.pixelRatio, around(RADIUS + 4), 1, (badge) => {
        badge.flat(oval(0, 0, RADIUS), PAPER, 2.5);
        paintItem(badge, key, RADIUS * 0.7, 1.4);
      });
      this.baked = { id, sheet };
    }
    this.baked.sheet.draw(brush.context, 0, place.x, place.y);
  }
}
