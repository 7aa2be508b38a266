import { areaInView, type Camera } from "../../../../gfx/camera.ts";
import { clamp, glide, lerp } from "../../../../gfx/motion.ts";
import type { Bounds, Size } from "../../../../gfx/shapes.ts";
import type { Area } from "../../../../kernels/conveyor/survey.ts";
import type { Point } from "../../../../point.ts";
import { MAP_SIDE } from "../../rules/pieces.ts";
import { nearestUncovered } from "./covered.ts";

/** CSS pixels to a tile. Pictures are painted for each, so at rest they are always sharp. */
export const ZOOMS = [2, 4, 6, 8, 12, 16, 20, 26, 34, 44, 56, 72, 92, 120];
const MAP_ZOOM = 1;
/** From this size of tile, machines are seen at work and a finger can pick a cell. */
export const NEAR_FROM = 34;
/** The first screen shows this many cells, which hold the hub and the circles, if the zoom stays near. */
const HOME = { across: 22.5, down: 11, leastTile: NEAR_FROM, lift: 0, aside: 0 };
const EASE_SECONDS = 0.035;
const GLIDE_SECONDS = 0.09;

export const MIDDLE: Point = { x: MAP_SIDE / 2, y: MAP_SIDE / 2 };

/** Where a camera is, in cells, and its place in ZOOMS. */
export interface Viewpoint extends Point {
  readonly zoom: number;
}

/** Pans and zooms over the map. Its pixels are the canvas's, not CSS pixels. */
export class MapCamera implements Camera {
  x = MIDDLE.x;
  y = MIDDLE.y;
  /** A place in ZOOMS, or -1 until the first `fit`. */
  zoom = -1;
  width = 1;
  height = 1;
  pixelRatio = 1;
  /** Pixels to a cell just now. It differs from `tile` only while a zoom settles. */
  scale = 1;
  /**
   * How many cells the first screen shows, by what share of its height their middle is raised, and
   * how many cells to the right of the map's middle it looks.
   */
  home = HOME;
  /** The boxes of the HUD that hide the map, in pixels. */
  covered: readonly Bounds[] = [];
  /** The pixel that stays put in a zoom, from the middle of the canvas. */
  private pivot: Point = { x: 0, y: 0 };
  private destination: Point | null = null;
  private zoomBeforeMap: number | null = null;

  constructor(private readonly viewpoint?: Viewpoint) {}

  /** Pixels to a cell at rest: even, so that the middle of a cell is on a pixel too. */
  get tile(): number {
    return Math.max(2, 2 * Math.round((ZOOMS[this.zoom] * this.pixelRatio) / 2));
  }

  /** The closest zoom that shows so many cells, unless its tile would be under `leastTile`. */
  zoomToShow(across: number, down: number, leastTile: number): number {
    const fit = Math.min(this.width / across, this.height / down) / this.pixelRatio;
    return ZOOMS.findLastIndex((size) => size <= Math.max(fit, leastTile));
  }

  fit(width: number, height: number, pixelRatio: number): void {
    Object.assign(this, { width, height, pixelRatio });
    if (this.zoom >= 0) return;
    const { x, y, zoom } = this.viewpoint ?? { ...this.homeMiddle(), zoom: this.homeZoom() };
    Object.assign(this, { x, y, zoom });
    this.scale = this.tile;
  }

  advance(seconds: number, isInstant: boolean): void {
    const share = (halfLife: number): number => (isInstant ? 1 : glide(seconds, halfLife));
    const before = this.scale;
    const isThere = Math.abs(before / this.tile - 1) < 0.01;
    // Sprites scaled far up would blur, and scaled far down too many would be needed to fill the screen.
    const from = clamp(before, this.tile / 1.4, this.tile * 2);
    this.scale = isThere ? this.tile : lerp(from, this.tile, share(EASE_SECONDS));
    this.moveBy(
      this.pivot.x * (1 / before - 1 / this.scale),
      this.pivot.y * (1 / before - 1 / this.scale),
    );

    const { destination } = this;
    if (!destination) return;
    const isNear = Math.hypot(destination.x - this.x, destination.y - this.y) * this.scale < 1;
    const step = isNear ? 1 : share(GLIDE_SECONDS);
    this.moveBy((destination.x - this.x) * step, (destination.y - this.y) * step);
    if (isNear) this.destination = null;
  }

  /** In pixels. */
  pan(across: number, down: number): void {
    this.destination = null;
    this.moveBy(across / this.scale, down / this.scale);
  }

  zoomBy(steps: number, pixel: Point = { x: this.width / 2, y: this.height / 2 }): void {
    this.zoom = clamp(this.zoom + steps, 0, ZOOMS.length - 1);
    this.pivot = { x: pixel.x - this.width / 2, y: pixel.y - this.height / 2 };
    this.zoomBeforeMap = null;
  }

  glideTo(point: Point): void {
    this.destination = point;
  }

  /** Glides no further than it takes to bring a cell into view, so many cells from the edge and clear of the HUD. */
  reveal(cell: Point, marginCells = 1.5): void {
    const { width, height, tile } = this;
    const margin = Math.min(marginCells * tile, width / 2, height / 2);
    const limits = { left: margin, top: margin, right: width - margin, bottom: height - margin };
    const middle = { x: cell.x + 0.5, y: cell.y + 0.5 };
    const inView = {
      x: clamp(width / 2 + (middle.x - this.x) * tile, limits.left, limits.right),
      y: clamp(height / 2 + (middle.y - this.y) * tile, limits.top, limits.bottom),
    };
    const pixel = nearestUncovered(inView, tile, this.covered, limits);
    this.glideToPut(middle, pixel);
  }

  /** Ends the glide higher or lower, where that brings a square of the map out from under the HUD. */
  uncover(middle: Point, radiusCells: number): void {
    const { width, height, tile } = this;
    const end = this.destination ?? this;
    const x = width / 2 + (middle.x - end.x) * tile;
    const y = height / 2 + (middle.y - end.y) * tile;
    const radius = radiusCells * tile;
    const limits = { left: x, top: radius, right: x, bottom: height - radius };
    this.glideToPut(middle, nearestUncovered({ x, y }, radius, this.covered, limits));
  }

  /** Brings an area to the middle of the top left part of the canvas, and zooms out until it fits there. */
  showWithin({ left, top, right, bottom }: Area, room: Size): void {
    const fit = Math.min(room.width / (right - left), room.height / (bottom - top));
    while (this.zoom > 0 && this.tile > fit) this.zoomBy(-1);
    this.glideToPut(
      { x: (left + right) / 2, y: (top + bottom) / 2 },
      { x: room.width / 2, y: room.height / 2 },
    );
  }

  goHome(): void {
    this.zoomBy(this.homeZoom() - this.zoom);
    this.glideTo(this.homeMiddle());
  }

  /** Glides to a place, and zooms in on it if it would be too small to work on. */
  goTo(point: Point): void {
    if (ZOOMS[this.zoom] < NEAR_FROM) this.zoomBy(this.homeZoom() - this.zoom);
    this.glideTo(point);
  }

  /** Zooms in from the map to a place on it. */
  visit(point: Point): void {
    this.toggleMap();
    [this.x, this.y] = [clamp(point.x, 0, MAP_SIDE), clamp(point.y, 0, MAP_SIDE)];
  }

  get isOnMap(): boolean {
    return this.zoom <= MAP_ZOOM;
  }

  toggleMap(): void {
    const { zoom, isOnMap } = this;
    this.zoomBy((isOnMap ? (this.zoomBeforeMap ?? this.homeZoom()) : MAP_ZOOM) - zoom);
    if (!isOnMap) this.zoomBeforeMap = zoom;
  }

  /** The pixel of the map's top left corner. */
  get origin(): Point {
    return {
      x: Math.round(this.width / 2 - this.x * this.scale),
      y: Math.round(this.height / 2 - this.y * this.scale),
    };
  }

  /** The cells of the map that show, and half a cell more for items that are coming into view. */
  get area(): Area {
    const { left, top, right, bottom } = areaInView(this, this, 0.5);
    const onMap = (edge: number): number => clamp(edge, 0, MAP_SIDE);
    return { left: onMap(left), top: onMap(top), right: onMap(right), bottom: onMap(bottom) };
  }

  private glideToPut(point: Point, pixel: Point): void {
    this.glideTo({
      x: point.x - (pixel.x - this.width / 2) / this.tile,
      y: point.y - (pixel.y - this.height / 2) / this.tile,
    });
  }

  private homeMiddle(): Point {
    const cellsDown = this.height / this.pixelRatio / ZOOMS[this.homeZoom()];
    return { x: MIDDLE.x + this.home.aside, y: MIDDLE.y + this.home.lift * cellsDown };
  }

  private homeZoom(): number {
    return this.zoomToShow(this.home.across, this.home.down, this.home.leastTile);
  }

  private moveBy(across: number, down: number): void {
    this.x = clamp(this.x + across, 0, MAP_SIDE);
    this.y = clamp(this.y + down, 0, MAP_SIDE);
  }
}

/** With a `margin`, areas that are less than so many cells apart count too. */
export function overlap(one: Area, other: Area, margin = 0): boolean {
  return (
    one.left < other.right + margin &&
    other.left < one.right + margin &&
    one.top < other.bottom + margin &&
    other.top < one.bottom + margin
  );
}
