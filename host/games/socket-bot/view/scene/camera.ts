import type { Frame } from "../../../../contract/view.ts";
import { type Camera, clampOrigin, toScreen } from "../../../../gfx/camera.ts";
import { clamp } from "../../../../gfx/motion.ts";
import type { Size } from "../../../../gfx/shapes.ts";
import type { Point } from "../../../../point.ts";
import type { Level } from "../../rules/level/level.ts";

/** A canvas, in its own pixels. */
interface Viewport extends Size {
  /** Kept clear above and below, for the name plate and the buttons. */
  readonly margin: number;
}

export type CameraMode = "play" | "map" | "attract";

/** In CSS pixels. If a level would need smaller cells to fit, the camera follows the bot. */
const SMALLEST_CELL = 24;
/** How many cells span the window's shorter side while the camera follows the bot. */
const CELLS_SEEN = { play: 10, attract: 7.5 };
/** The share of that side that is kept for the name plate above and the buttons below. */
const MARGIN = 0.075;
/** As shares of an upright window's height: where the inset map begins, and its greatest height. */
const INSET = { top: 0.145, tallest: 0.27 };

/**
 * Where the room is drawn and, if an upright window has to follow the bot, where its whole map is.
 * `buttonRowPixels` is the height of a row of buttons for fingers, with its margins. They are in line
 * with Pause in a wide window, and in a second row in an upright one.
 */
export function placeCameras(
  level: Level,
  { width, height, pixelRatio }: Pick<Frame, "width" | "height" | "pixelRatio">,
  mode: CameraMode,
  focus: Point,
  buttonRowPixels = 0,
): { camera: Camera; inset: Camera | null } {
  const shorter = Math.min(width, height);
  const viewport = { width, height, margin: mode === "attract" ? 0 : MARGIN * shorter };
  const whole = cellToFit(level, viewport);
  const isWhole = mode === "map" || (mode === "play" && whole >= SMALLEST_CELL * pixelRatio);
  const cellPixels = isWhole ? whole : Math.max(whole, evenBelow(shorter / CELLS_SEEN[mode]));
  if (mode !== "play" || cellPixels === whole || height < 1.5 * width) {
    const camera = cameraOn(level, viewport, cellPixels, focus);
    // With no buttons below the room, it moves down into their margin.
    if (width > height)
      camera.origin.y += Math.round(clamp(buttonRowPixels - viewport.margin, 0, viewport.margin));
    return { camera, inset: null };
  }

  const small = cellToFit(level, {
    width: 0.96 * width,
    height: INSET.tallest * height,
    margin: 0,
  });
  const [x, y] = [
    (width - small * level.width) / 2,
    Math.max(INSET.top * height, 2 * buttonRowPixels),
  ].map(Math.round);
  const top = y + small * level.height;
  const below = { width, height: height - top, margin: cellPixels / 2 };
  const camera = cameraOn(level, below, cellPixels, focus);
  camera.origin.y += top;
  return { camera, inset: { origin: { x, y }, scale: small } };
}

/** Cells have an even side, so that their middles are on whole pixels too. */
export const evenBelow = (pixels: number): number => Math.max(2, 2 * Math.floor(pixels / 2));

/** The largest cell that shows a whole level. */
export function cellToFit(level: Level, { width, height, margin }: Viewport): number {
  return evenBelow(Math.min(width / level.width, (height - 2 * margin) / level.height, height / 5));
}

/** Centres a level that fits. One that does not is centred on `focus`, in cells, as far as its edges allow. */
export function cameraOn(
  level: Level,
  viewport: Viewport,
  cellPixels: number,
  focus: Point,
): Camera {
  const place = (cells: number, room: number, margin: number, at: number): number =>
    Math.round(clampOrigin(room / 2 - at * cellPixels, cells * cellPixels, room, [margin, margin]));
  const x = place(level.width, viewport.width, 0, focus.x);
  const y = place(level.height, viewport.height, viewport.margin, focus.y);
  return { origin: { x, y }, scale: cellPixels };
}

/** The middle of a cell, in cells. */
export function middleOf({ width }: Level, cell: number): Point {
  return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
}

/** Where an arrow at the window's edge points to a cell beyond it. Null if the cell can be seen. */
export function arrowTo(
  level: Level,
  cell: number,
  camera: Camera,
  { width, height }: Size,
): { x: number; y: number; angle: number } | null {
  const target = toScreen(camera, middleOf(level, cell));
  if (target.x >= 0 && target.x <= width && target.y >= 0 && target.y <= height) return null;
  const margin = 0.7 * camera.scale;
  const [x, y] = [
    clamp(target.x, margin, width - margin),
    clamp(target.y, margin, height - margin),
  ];
  return { x, y, angle: Math.atan2(target.y - y, target.x - x) };
}
