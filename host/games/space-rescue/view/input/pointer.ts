// A click grabs a wire and hovering lays it, or a press grabs it and dragging lays it.

import { clamp, lerp } from "../../../../gfx/motion.ts";
import type { Size } from "../../../../gfx/shapes.ts";
import type { PointerSample } from "../../../../input/pointer.ts";
import { OFF_BOARD } from "../../../../kernels/circuit-graph.ts";
import type { Point } from "../../../../point.ts";
import {
  cellOf,
  isWarp,
  neighbourOf,
  NO_PAIR,
  offsetOf,
  terminalAt,
  twinOf,
} from "../../rules/board.ts";
import type { Command, Run } from "../../rules/state.ts";
import { nodeUnder, pairAt } from "../../rules/wiring.ts";
import type { BoardGrid } from "../scene/board-grid.ts";

/** In cells: how far into the next one the pointer must go, and how far off the board to let go. */
const SLACK = 0.12;
const MARGIN = 0.3;
const PRIMARY_BUTTON = 1;

/** What the pointer needs to know on one tick. */
interface PointerContext {
  readonly run: Run;
  readonly grid: BoardGrid;
  /** Turns a pixel into cells, with the fraction. */
  readonly toCells: (pixel: Point) => Point;
  readonly cutsTails: boolean;
}

export class PointerInput {
  /** The cell that the pointer counts as being in. */
  cell: number | null = null;
  /** Whether the press that is under way has held a wire. */
  hasHeldWire = false;
  private press: { hasMoved: boolean } | null = null;
  /** The terminal that the held wire has to reach. Within a tick, this is ahead of the run. */
  private goal: number | null = null;
  /** The terminal that a wire was brought to, while the pointer is near. People click it from habit. */
  private arrivedAt: number | null = null;

  commands(context: PointerContext, samples: readonly PointerSample[]): Command[] {
    const [{ grip, wires }, { grid }] = [context.run, context];
    this.goal = grip && twinOf(grid.board, grip.pair, wires[grip.pair][0]);
    return samples.flatMap((sample): Command[] => {
      if (sample.kind === "leave" || sample.kind === "pinch") return this.leave();
      const anywhere = context.toCells(sample);
      if (sample.kind === "down") this.hasHeldWire = false;
      const point = onBoard(grid.size, anywhere);
      if (!point) return [...this.runOff(context, anywhere), ...this.leave()];
      if (!grid.shows(point, MARGIN)) return this.leave();
      const commands = this.follow(context, point);
      if (sample.kind === "down" && sample.buttons === PRIMARY_BUTTON)
        return [...commands, ...this.click(context, point)];
      if (sample.kind !== "up") return commands;
      const wasDrag = this.press?.hasMoved ?? false;
      this.press = null;
      return wasDrag ? [...commands, ...this.letGo()] : commands;
    });
  }

  /** For a time when it is not followed, as between boards. */
  forget(): void {
    this.cell = this.press = this.arrivedAt = null;
  }

  /** The pointer has left the board. A wire follows it to the edge, and through any warp there. */
  private runOff(context: PointerContext, beyond: Point): Command[] {
    const { grid } = context;
    if (this.cell === null) return [];
    const edge = edgeOn(grid.size, grid.centreOf(this.cell), beyond);
    if (!grid.shows(edge, MARGIN)) return [];
    const commands = this.follow(context, edge);
    const far = neighbourOf(grid.board, this.cell, grid.sideAt(this.cell, edge));
    if (this.goal === null || far === OFF_BOARD || !isWarp(grid.board, this.cell, far))
      return commands;
    return [...commands, { do: "move", cell: cellOf(grid.board, far) }];
  }

  private follow(context: PointerContext, point: Point): Command[] {
    const [{ grid }, { arrivedAt }] = [context, this];
    const from = (this.cell ??= grid.cellAt(point) ?? 0);
    const passed = grid.trail(from, point, SLACK);
    const cell = passed.at(-1);
    if (cell === undefined) return [];
    // A drag from the terminal that was just reached is meant, and begins the wire again.
    const isFreshStart = this.press?.hasMoved === false && arrivedAt === from;
    const start = isFreshStart ? this.grab(context, from) : [];
    this.cell = cell;
    if (this.press) this.press.hasMoved = true;
    const isAway =
      arrivedAt === null || offsetOf(grid.board, arrivedAt, cell).some((by) => Math.abs(by) > 1);
    if (isAway || isFreshStart) this.arrivedAt = null;
    if (this.goal === null) return [];
    if (passed.includes(this.goal)) this.arrivedAt = this.goal;
    // A diagonal step is sent as one move, so that the rules choose the free way round the corner.
    const isCorner =
      !grid.board.hasHexes && passed.length === 2 && !offsetOf(grid.board, from, cell).includes(0);
    const moves = (isCorner ? [cell] : passed).map((to): Command => ({ do: "move", cell: to }));
    return [...start, ...moves];
  }

  private click(context: PointerContext, point: Point): Command[] {
    const [{ goal }, { board }] = [this, context.grid];
    const cell = context.grid.cellAt(point) ?? 0;
    this.cell = cell;
    this.press = { hasMoved: false };
    const isDropping =
      goal !== null && [NO_PAIR, terminalAt(board, goal)].includes(terminalAt(board, cell));
    if (cell === this.arrivedAt || isDropping) return this.letGo();
    this.arrivedAt = null;
    return this.grab(context, cell);
  }

  private grab({ run, grid: { board }, cutsTails }: PointerContext, cell: number): Command[] {
    const pair = pairAt(board, run.wires, nodeUnder(board, run.wires, cell));
    if (pair === NO_PAIR) return [];
    this.hasHeldWire = true;
    this.goal = twinOf(board, pair, terminalAt(board, cell) === pair ? cell : run.wires[pair][0]);
    return [{ do: "grab", cell, cutsTails }];
  }

  private leave(): Command[] {
    this.forget();
    return this.letGo();
  }

  private letGo(): Command[] {
    if (this.goal === null) return [];
    this.goal = null;
    return [{ do: "release" }];
  }
}

/** Moves a point that is only just off the board onto it. Null for one that is well off. */
function onBoard({ width, height }: Size, { x, y }: Point): Point | null {
  if (x < -MARGIN || y < -MARGIN || x > width + MARGIN || y > height + MARGIN) return null;
  return { x: clamp(x, 0, width - 0.01), y: clamp(y, 0, height - 0.01) };
}

/** Where a straight line from the middle of a cell to a point off the board crosses its edge. */
function edgeOn(board: Size, from: Point, beyond: Point): Point {
  const shareOf = (axis: keyof Point, side: number): number =>
    Math.abs(((beyond[axis] < from[axis] ? 0 : side) - from[axis]) / (beyond[axis] - from[axis]));
  const share = Math.min(shareOf("x", board.width), shareOf("y", board.height));
  const edge = { x: lerp(from.x, beyond.x, share), y: lerp(from.y, beyond.y, share) };
  return onBoard(board, edge) ?? from;
}
