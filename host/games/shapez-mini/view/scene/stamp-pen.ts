import type { Context } from "../../../../gfx/brush.ts";
import type { Pen } from "../art/acts.ts";
import type { ToolName } from "../art/tools.ts";
import type { Stamps } from "./stamps.ts";

/** Draws acts from stamps, about a pixel that the caller moves from machine to machine. */
export class StampPen implements Pen {
  x = 0;
  y = 0;
  private readonly unit: number;

  constructor(
    private readonly context: Context,
    private readonly stamps: Stamps,
  ) {
    this.unit = stamps.tile / 100;
  }

  item(key: string, x: number, y: number, scale = 1, angle = 0): void {
    const { context, unit } = this;
    const stamp = this.stamps.item(key);
    if (angle === 0) return stamp.draw(context, 0, this.x + x * unit, this.y + y * unit, scale);
    context.save();
    context.translate(this.x + x * unit, this.y + y * unit);
    context.rotate(angle);
    stamp.draw(context, 0, 0, 0, scale);
    context.restore();
  }

  itemAbove(key: string, x: number, y: number, edgeY: number): void {
    const { context, unit } = this;
    context.save();
    context.beginPath();
    context.rect(
      this.x + (x - 50) * unit,
      this.y + (y - 50) * unit,
      100 * unit,
      (edgeY - y + 50) * unit,
    );
    context.clip();
    this.item(key, x, y);
    context.restore();
  }

  tool(name: ToolName, x: number, y: number, turn = 0, scale = 1, dye = ""): void {
    const { context, unit } = this;
    this.stamps.tool(name, turn, dye).draw(context, 0, this.x + x * unit, this.y + y * unit, scale);
  }
}
