import { OPEN, WALL } from "../../../../kernels/flames.ts";
import type { Grid } from "../../../../kernels/grid/types.ts";
import type { Point } from "../../../../point.ts";
import type { ArenaMap } from "../arena-map.ts";
import { isGrounded } from "../board.ts";
import { type ArenaGrid, DIRECTIONS, TILE } from "../geometry.ts";
import { speedOf } from "../power-ups.ts";
import type { ArenaKernels, Bomber, Round } from "../state.ts";
import { stepsByWarp } from "../warp-steps.ts";
import type { Danger } from "./danger.ts";

const UNREACHED = -1;

/** Where one bomber can get to, setting off at `startTick` and never stopping. */
export class Routes {
  readonly cells: number[] = [];

  constructor(
    private readonly grid: ArenaGrid,
    private readonly start: number,
    /** Per cell, the length of the way to its middle. */
    private readonly lengths: Int32Array,
    private readonly speed: number,
    private readonly startTick: number,
  ) {
    for (let cell = 0; cell < grid.cells; cell++) if (this.reaches(cell)) this.cells.push(cell);
  }

  reaches(cell: number): boolean {
    return this.lengths[cell] !== UNREACHED;
  }

  tilesTo(cell: number): number {
    return this.lengths[cell] / TILE;
  }

  ticksToEnter(cell: number): number {
    return this.startTick + Math.max(0, this.lengths[cell] - TILE / 2) / this.speed;
  }

  ticksToLeave(cell: number): number {
    return this.startTick + (this.lengths[cell] + TILE / 2) / this.speed;
  }

  /** Every cell from the bomber's own to the goal. */
  pathTo(goal: number): number[] {
    const path = [goal];
    while (path[0] !== this.start) {
      const length = this.lengths[path[0]] - TILE;
      const sides = DIRECTIONS.map((direction) => this.grid.neighbour(path[0], direction));
      path.unshift(
        sides.find((cell) => length >= 0 && this.lengths[cell] === length) ?? this.start,
      );
    }
    return path;
  }
}

/** Finds routes with the path kernel, in arenas of one size. */
export class Router {
  private readonly kernel: Grid;
  private readonly walls: Uint8Array;
  private readonly scratch: Int32Array;
  private map: ArenaMap | null = null;
  private stepsByCell: (Int32Array | undefined)[] = [];

  constructor(
    kernels: ArenaKernels,
    readonly grid: ArenaGrid,
  ) {
    this.walls = new Uint8Array(grid.cells);
    this.scratch = new Int32Array(grid.cells);
    this.kernel = kernels.grid(grid.columns, grid.rows, this.walls);
  }

  /** Steps from a cell to every other, through crates, bombs and warps alike. It must not be changed. */
  stepsIgnoringCrates({ map }: Round, cell: number): Int32Array {
    if (map !== this.map) [this.map, this.stepsByCell] = [map, []];
    const known = this.stepsByCell.at(cell);
    if (known) return known;
    const walls = Uint8Array.from(map.floors, ({ kind }) => Number(kind === "wall"));
    this.kernel.setWalls(walls);
    return (this.stepsByCell[cell] = stepsByWarp(this.kernel, map, cell));
  }

  /**
   * The routes that keep `marginTicks` clear of danger all the way. A cell that the bomber would be
   * in at the wrong time, or reach after a crate has landed, becomes a wall and the search runs
   * again, until none is left.
   */
  routes(
    round: Round,
    bomber: Bomber,
    danger: Danger | null,
    marginTicks = 0,
    startTick = 0,
  ): Routes {
    const { grid } = round;
    const start = grid.cellAt(bomber);
    this.layWalls(round, start);
    // A belt may be running against it.
    const drag = round.map.hasBelts ? round.tuning.beltSpeed / 2 : 0;
    const speed = speedOf(round.tuning, bomber) - drag;
    for (;;) {
      const routes = new Routes(grid, start, this.measure(bomber), speed, startTick);
      const deadly = routes.cells.filter(
        (cell) =>
          cell !== start &&
          danger?.isDeadlyDuring(
            cell,
            routes.ticksToEnter(cell) - marginTicks,
            routes.ticksToLeave(cell) + marginTicks,
          ),
      );
      for (const { cell, isCrate, ticksLeft } of round.supplies) {
        const isShut =
          isCrate && routes.reaches(cell) && routes.ticksToEnter(cell) + marginTicks >= ticksLeft;
        if (isShut && cell !== start) deadly.push(cell);
      }
      if (deadly.length === 0) return routes;
      for (const cell of deadly) this.kernel.setWall(cell, true);
    }
  }

  /** The length of a monster's way to the middle of each cell, or -1. */
  lengthsFrom(round: Round, monster: Point, passesCrates: boolean): Int32Array {
    const { grid, walls } = this;
    for (let cell = 0; cell < grid.cells; cell++)
      walls[cell] = Number(passesCrates ? round.tiles[cell] === WALL : round.tiles[cell] !== OPEN);
    for (const bomb of round.bombs) if (isGrounded(bomb)) walls[grid.cellAt(bomb)] = 1;
    walls[grid.cellAt(monster)] = 0;
    this.kernel.setWalls(walls);
    return this.measure(monster);
  }

  /** A warp is a wall here, since nobody walks across one. */
  private layWalls(round: Round, start: number): void {
    const { grid } = round;
    const [{ walls }, { tiles, map }] = [this, round];
    for (let cell = 0; cell < walls.length; cell++) walls[cell] = tiles[cell];
    for (const cell of map.warps) walls[cell] = 1;
    for (const bomb of round.bombs) if (isGrounded(bomb)) walls[grid.cellAt(bomb)] = 1;
    walls[start] = 0;
    this.kernel.setWalls(walls);
  }

  /** A bomber between two cells may go by way of either, so both are searched from. */
  private measure(bomber: Point): Int32Array {
    const { grid } = this;
    const start = grid.cellAt(bomber);
    const { side, length } = grid.offsetOf(bomber);
    const lengths = this.kernel.distances(start);
    const viaNext =
      side === null ? null : this.kernel.distances(grid.neighbour(start, side), this.scratch);
    for (let cell = 0; cell < grid.cells; cell++) {
      const steps = lengths[cell];
      if (steps === UNREACHED) continue;
      const isOnward = viaNext !== null && viaNext[cell] !== UNREACHED && viaNext[cell] < steps;
      lengths[cell] = steps * TILE + (isOnward ? -length : length);
    }
    return lengths;
  }
}
