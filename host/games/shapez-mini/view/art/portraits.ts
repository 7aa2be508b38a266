// A whole building, painted in one go: for ghosts and menus.

import type { Brush } from "../../../../gfx/brush.ts";
import { box } from "../../../../gfx/shapes.ts";
import { buildingOf } from "../../rules/pieces.ts";
import { ACTS, type Job, NO_JOB, type Pen } from "./acts.ts";
import { JOINED, paintBelt, STILL_FRAME } from "./belts.ts";
import { paintBody, paintFooting } from "./bodies.ts";
import { ITEM_RADIUS, paintItem } from "./items.ts";
import { TOOLS } from "./tools.ts";

/** The lines of an item on a belt are this much thicker than those of a large one. */
export const SMALL_ITEM_WEIGHT = 1.9;

export function paintPortrait(brush: Brush, form: number, job: Partial<Job> = {}): void {
  const { kind, facing } = buildingOf(0, 0, form);
  if (kind === "belt") return paintBelt(brush, facing, facing ^ 2, STILL_FRAME, JOINED);
  paintFooting(brush, form);
  paintBody(brush, form);
  ACTS[kind]?.(penOf(brush), { ...NO_JOB, kind, form, ...job });
}

function penOf(brush: Brush): Pen {
  const pen: Pen = {
    item: (key, x, y, scale, angle) =>
      brush.at({ x, y, scale, angle }, () => paintItem(brush, key, ITEM_RADIUS, SMALL_ITEM_WEIGHT)),
    itemAbove: (key, x, y, edgeY) =>
      brush.within(box(x - 50, y - 50, 100, edgeY - y + 50), () => pen.item(key, x, y)),
    tool: (name, x, y, turn = 0, scale = 1, dye = "") =>
      brush.at({ x, y, scale }, () => TOOLS[name](brush, turn, dye)),
  };
  return pen;
}
