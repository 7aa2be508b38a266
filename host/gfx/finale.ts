import type { Bounds } from "./sprite.ts";

/** All that matters in a game's ending fits in this many units. */
export const FINALE = { width: 820, height: 700 };

/** The shell's results take the right of a wide window: this much of its height. */
const RESULTS_WIDTH = 0.59;
/** They take this share of the bottom of a tall one, by whether they have a top five. */
const RESULTS_HEIGHT = { none: 0, brief: 0.32, ranked: 0.58 };

export type Results = keyof typeof RESULTS_HEIGHT;

export interface Framing {
  /** The pixel at the middle of the ending, and pixels to a unit. */
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** How far the window reaches from there, for the scenery to fill. */
  readonly reach: Bounds;
}

/** Fits an ending into as much of a window as its results will leave uncovered. */
export function frameFinale(width: number, height: number, results: Results): Framing {
  const room = { width, height };
  if (width <= height) room.height = height * (1 - RESULTS_HEIGHT[results]);
  else if (results !== "none") room.width = Math.max(width / 2, width - height * RESULTS_WIDTH);

  const scale = Math.min(room.width / FINALE.width, room.height / FINALE.height);
  const [x, y] = [Math.round(room.width / 2), Math.round(room.height / 2)];
  const [left, top, right, bottom] = [x, y, width - x, height - y].map((pixels) => pixels / scale);
  return { x, y, scale, reach: { left, top, right, bottom } };
}
