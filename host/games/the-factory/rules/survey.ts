import type { Grid } from "../../../kernels/grid.ts";
import type { Kernels } from "../../../kernels/kernels.ts";
import type { Point } from "./geometry.ts";
import { cellOf, centreOf, heightOf, isSolid, isUnwalkable, type Terrain } from "./terrain.ts";

const DIAGONALLY = { diagonal: true };
/** Enough for a game, a replay and an attract screen, each about to open a door. */
const KEPT_SURVEYS = 8;

/** What the kernels know of one terrain. It follows from the tiles alone, so it is never saved. */
export class Survey {
  private readonly terrain: Terrain;
  private readonly ways: Grid;
  private readonly sights: Grid;
  private field: { readonly goal: number; readonly steps: Int32Array } | null = null;

  constructor(kernels: Kernels, { width, tiles }: Terrain) {
    this.terrain = { width, tiles };
    const gridOf = (blocks: (tile: string) => boolean): Grid =>
      kernels.grid(
        width,
        heightOf(this.terrain),
        Uint8Array.from(tiles, (it) => Number(blocks(it))),
      );
    this.ways = gridOf(isUnwalkable);
    this.sights = gridOf(isSolid);
  }

  canSee(from: Point, to: Point): boolean {
    return this.sights.canSee(cellOf(this.terrain, from), cellOf(this.terrain, to));
  }

  /** Steps on foot from every cell. The latest field is kept, so all who chase one goal share it. */
  stepsTo(point: Point): Int32Array {
    const goal = cellOf(this.terrain, point);
    if (this.field?.goal !== goal) this.field = { goal, steps: this.ways.distances(goal) };
    return this.field.steps;
  }

  /** Where to head for next, down the field. Null if there is no way. */
  descend(from: Point, to: Point): Point | null {
    const { terrain } = this;
    const steps = this.stepsTo(to);
    const cell = cellOf(terrain, from);
    if (steps[cell] <= 0) return steps[cell] === 0 ? to : null;
    const lower = (stride: number): number =>
      [-stride, stride].find((step) => steps[cell + step] === steps[cell] - 1) ?? 0;
    const [across, down] = [lower(1), lower(terrain.width)];
    // Two lower sides are both open, so the corner between them may be cut if it is open too.
    const isCornerOpen = steps[cell + across + down] >= 0;
    return centreOf(terrain, cell + across + (isCornerOpen ? down : 0));
  }

  /** Where to head for next, on a shortest path. Null if there is no way. */
  route(from: Point, to: Point): Point | null {
    const { terrain } = this;
    const path = this.ways.path(cellOf(terrain, from), cellOf(terrain, to), DIAGONALLY);
    return path && (path.length === 1 ? to : centreOf(terrain, path[1]));
  }

  isOf({ width, tiles }: Terrain): boolean {
    return this.terrain.tiles === tiles && this.terrain.width === width;
  }
}

export type Surveyor = (terrain: Terrain) => Survey;

/** A Wasm grid takes longer to make than a tick does, so the latest few are kept. */
export function createSurveyor(kernels: Kernels): Surveyor {
  let kept: Survey[] = [];
  return (terrain) => {
    const known = kept.find((survey) => survey.isOf(terrain));
    if (known) return known;
    kept = [new Survey(kernels, terrain), ...kept].slice(0, KEPT_SURVEYS);
    return kept[0];
  };
}
