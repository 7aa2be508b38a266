import type { Point } from "../../../../gfx/shapes.ts";
import { trail } from "../../../../input/trail.ts";

/** A part of a stroke. */
export interface Stretch {
  /** Where the last part ended, or null if the stroke begins here. */
  readonly from: Point | null;
  /** In order, each beside the last. */
  readonly cells: readonly Point[];
  readonly isErasing: boolean;
}

/** The stroke under way. One that begins by erasing erases until it is lifted. */
export class Pen {
  private at: Point | null = null;
  private isErasing = false;

  press(cell: Point, isErasing: boolean): Stretch {
    this.at = cell;
    this.isErasing = isErasing;
    return { from: null, cells: [cell], isErasing };
  }

  /** Null if the pen is lifted, or has not left its cell. */
  moveTo(cell: Point): Stretch | null {
    const { at: from, isErasing } = this;
    if (!from) return null;
    this.at = cell;
    const cells = trail(from, { x: cell.x + 0.5, y: cell.y + 0.5 }, 0);
    return cells.length > 0 ? { from, cells, isErasing } : null;
  }

  lift(): void {
    this.at = null;
  }
}
