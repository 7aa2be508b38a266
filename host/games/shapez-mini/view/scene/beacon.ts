// The wanted shape is always in sight: on the hub or, when that is small or off the screen, on a badge.

import type { Brush } from "../../../../gfx/brush.ts";
import { clamp } from "../../../../gfx/motion.ts";
import { PAPER, RAMPS } from "../../../../gfx/palette.ts";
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

  /** The badge's pixel, or null while the hub itself shows the shape. */
  placeOf(camera: Camera): Point | null {
    const { width, height, pixelRatio } = camera;
    const hub = camera.toScreen(MIDDLE);
    const isInView = hub.x > 0 && hub.y > 0 && hub.x < width && hub.y < height;
    if (isInView) return camera.scale < LEGIBLE_TILE * pixelRatio ? hub : null;
    const [side, top, bottom] = Object.values(MARGINS).map((margin) =>
      Math.min(margin * pixelRatio, height / 3),
    );
    return { x: clamp(hub.x, side, width - side), y: clamp(hub.y, top, height - bottom) };
  }

  covers(camera: Camera, { x, y }: Point): boolean {
    const place = this.placeOf(camera);
    return place !== null && Math.hypot(x - place.x, y - place.y) < RADIUS * camera.pixelRatio;
  }

  draw(brush: Brush, camera: Camera, key: string): void {
    const place = this.placeOf(camera);
    if (!place) return;
    const hub = camera.toScreen(MIDDLE);
    if (place.x !== hub.x || place.y !== hub.y) {
      const angle = Math.atan2(hub.y - place.y, hub.x - place.x);
      brush.at({ ...place, angle, scale: camera.pixelRatio }, () =>
        brush.flat(
          polygon([
            [RADIUS - 4, -13],
            [RADIUS + 15, 0],
            [RADIUS - 4, 13],
          ]),
          RAMPS.sun.base,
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
