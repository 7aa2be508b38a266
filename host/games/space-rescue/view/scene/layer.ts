import { Brush, type Context } from "../../../../gfx/brush.ts";
import { createCanvas } from "../../../../gfx/sprite.ts";
import type { Point } from "../layout.ts";

/** A picture about a point, painted again only when what it shows has changed. */
export class Layer {
  private readonly brush: Brush;
  private shown: readonly unknown[] | null = null;

  /** The size is in units, and `scale` is pixels to a unit. */
  constructor(
    width: number,
    height: number,
    private readonly scale: number,
  ) {
    const even = (units: number): number => 2 * Math.ceil((units * scale) / 2);
    this.brush = new Brush(createCanvas(even(width), even(height)));
  }

  /** `at` is in units, and the context in pixels. */
  draw(
    context: Context,
    at: Point,
    shows: readonly unknown[],
    paint: (brush: Brush) => void,
  ): void {
    const { brush, scale, shown } = this;
    const { canvas } = brush.context;
    const [x, y] = [canvas.width / 2, canvas.height / 2];
    if (!shown || shows.some((each, index) => each !== shown[index])) {
      this.shown = shows;
      brush.context.clearRect(0, 0, canvas.width, canvas.height);
      brush.at({ x, y, scale }, () => paint(brush));
    }
    context.drawImage(canvas, Math.round(at.x * scale) - x, Math.round(at.y * scale) - y);
  }
}
