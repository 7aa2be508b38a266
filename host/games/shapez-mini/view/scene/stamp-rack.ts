// Painting every picture anew for a zoom would stall it. So each frame paints only for a few
// milliseconds, and until its turn comes a picture is drawn scaled, from whatever size it last had.

import type { Brush } from "../../../../gfx/brush.ts";
import { type Bounds, SpriteSheet } from "../../../../gfx/sprite.ts";

export type Stamp = Pick<SpriteSheet, "draw">;

const PAINTING_MS_PER_FRAME = 4;
/** A factory can make shapes without end, so all stamps are thrown out when there are this many. */
const MAX_STAMPS = 6000;

export class StampRack {
  /** Counts the times that a stand-in was given. */
  standIns = 0;
  private readonly sizes = new Map<number, Map<string | number, Stamp>>();
  private readonly latest = new Map<string | number, { sheet: SpriteSheet; tile: number }>();
  private count = 0;
  private spentMs = 0;

  beginFrame(): void {
    this.spentMs = 0;
    if (this.count < MAX_STAMPS) return;
    this.count = 0;
    this.latest.clear();
    for (const stamps of this.sizes.values()) stamps.clear();
  }

  /** The finished stamps of one size of tile. */
  shelf(tile: number): Map<string | number, Stamp> {
    const stamps = this.sizes.get(tile) ?? new Map<string | number, Stamp>();
    this.sizes.set(tile, stamps);
    return stamps;
  }

  /** For a stamp that is not on its shelf. */
  make(id: string | number, tile: number, bounds: Bounds, paint: (brush: Brush) => void): Stamp {
    const other = this.latest.get(id);
    if (other && this.spentMs > PAINTING_MS_PER_FRAME) {
      this.standIns++;
      return {
        draw: (context, frame, x, y, scale = 1) =>
          other.sheet.draw(context, frame, x, y, (scale * tile) / other.tile),
      };
    }
    const start = performance.now();
    const sheet = new SpriteSheet(tile / 100, bounds, 1, paint);
    // Canvases paint late, when they are first drawn, and that takes about twice as long again.
    this.spentMs += 3 * (performance.now() - start);
    this.count++;
    this.latest.set(id, { sheet, tile });
    this.shelf(tile).set(id, sheet);
    return sheet;
  }
}
