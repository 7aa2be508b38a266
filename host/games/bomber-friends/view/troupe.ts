// What the view remembers about each bomber and bomb from tick to tick.

import { lerp } from "../../../gfx/motion.ts";
import { laneDistance, type Point, TILE } from "../rules/geometry.ts";
import { SEATS } from "../rules/options.ts";
import type { Round } from "../rules/state.ts";

export interface Actor {
  /** Tiles walked, which keeps the feet in step with the ground. */
  walked: number;
  /** The view's time of the last squash, and of the fall. */
  squashedAt: number;
  fellAt: number;
}

export class Troupe {
  actors: Actor[] = [];
  private readonly previous = new Map<Point, Point>();

  constructor() {
    this.reset();
  }

  reset(): void {
    this.actors = Array.from({ length: SEATS }, () => ({
      walked: 0,
      squashedAt: -Infinity,
      fellAt: -Infinity,
    }));
    this.previous.clear();
  }

  beforeTick({ bombers, bombs }: Round): void {
    for (const bomber of bombers) {
      this.actors[bomber.seat].walked += laneDistance(bomber, this.lastPlaceOf(bomber)) / TILE;
    }
    this.previous.clear();
    for (const body of [...bombers, ...bombs]) this.previous.set(body, { x: body.x, y: body.y });
  }

  /** Where to draw a bomber or a bomb, in tiles. */
  placeOf(body: Point, between: number): Point {
    const last = this.lastPlaceOf(body);
    return { x: lerp(last.x, body.x, between) / TILE, y: lerp(last.y, body.y, between) / TILE };
  }

  /** A warp or a throw is a jump, and must not be drawn as a dash. */
  private lastPlaceOf(body: Point): Point {
    const last = this.previous.get(body) ?? body;
    return laneDistance(last, body) < TILE / 2 ? last : body;
  }
}
