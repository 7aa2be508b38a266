import { Brush, type Context } from "../../../../gfx/brush.ts";
import { clamp } from "../../../../gfx/motion.ts";
import { SpriteSheet } from "../../../../gfx/sprite.ts";
import type { Figure } from "../art/figure.ts";

/** Draws figures on one canvas at one scale, baking each the first time that it is asked for. */
export class Easel {
  /** False with reduced motion: whatever would blink or flare is then left out, or held steady. */
  hasFlashes = true;
  private readonly brush: Brush;
  private readonly baked = new Map<Figure, SpriteSheet>();

  /** `scale` is pixels to a painting unit. */
  constructor(
    readonly context: Context,
    readonly scale: number,
  ) {
    this.brush = new Brush(context);
  }

  sheetOf(figure: Figure): SpriteSheet {
    const sheet =
      this.baked.get(figure) ?? new SpriteSheet(this.scale, figure.bounds, 1, figure.paint);
    this.baked.set(figure, sheet);
    return sheet;
  }

  draw(figure: Figure, x: number, y: number, scaleX = 1, scaleY = scaleX): void {
    this.sheetOf(figure).draw(this.context, 0, x * this.scale, y * this.scale, scaleX, scaleY);
  }

  /** For the few things that are turned freely, which is slow. */
  drawTurned(figure: Figure, x: number, y: number, angle: number, scale = 1): void {
    const pivot = (figure.bounds.top - figure.bounds.bottom) * 0.4;
    const placement = { x: x * this.scale, y: (y - pivot * scale) * this.scale, angle, scale };
    this.brush.at(placement, () => this.draw(figure, 0, pivot));
  }

  fade(opacity: number, draw: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * clamp(opacity);
    draw();
    this.context.globalAlpha = before;
  }

  /** Paints afresh, in painting units, what is never the same twice. */
  sketch(paint: (brush: Brush) => void): void {
    this.brush.at({ scale: this.scale }, () => paint(this.brush));
  }
}
