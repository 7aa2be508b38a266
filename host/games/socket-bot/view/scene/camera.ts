import type { Point } from "../../../../gfx/shapes.ts";
import { clamp } from "../../../../gfx/motion.ts";
import type { Region } from "../art/plan.ts";
import type { Level } from "../../rules/level/level.ts";

/** A canvas, in its own pixels. */
export interface Window {
  readonly width: number;
  readonly height: number;
  /** Kept clear above and below, for the instruments. */
  readonly margin: number;
}

/** Where a level lies on a canvas. `x` and `y` are its top left corner; all are whole pixels. */
export interface Lens extends Point {
  readonly cellPixels: number;
}

/** Cells have an even side, so that their middles are on whole pixels too. */
export const evenBelow = (pixels: number): number => Math.max(2, 2 * Math.floor(pixels / 2));

/** The largest cell that shows a whole level. */
export function cellToFit(level: Level, { width, height, margin }: Window): number {
  return evenBelow(Math.min(width / level.width, (height - 2 * margin) / level.height, height / 6));
}

/** Centres a level that fits. One that does not is centred on `focus`, in cells, as far as its edges allow. */
export function lensOn(level: Level, window: Window, cellPixels: number, focus: Point): Lens {
  const place = (cells: number, room: number, margin: number, at: number): number => {
    const slack = room - cells * cellPixels;
    return Math.round(
      slack >= 2 * margin ? slack / 2 : clamp(room / 2 - at * cellPixels, slack - margin, margin),
    );
  };
  return {
    cellPixels,
    x: place(level.width, window.width, 0, focus.x),
    y: place(level.height, window.height, window.margin, focus.y),
  };
}

export function regionSeen({ x, y, cellPixels }: Lens, width: number, height: number): Region {
  return {
    left: Math.floor(-x / cellPixels),
    top: Math.floor(-y / cellPixels),
    right: Math.ceil((width - x) / cellPixels),
    bottom: Math.ceil((height - y) / cellPixels),
  };
}

/** The middle of a cell, in cells. */
export function middleOf({ width }: Level, cell: number): Point {
  return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
}
