// A click takes a colour and hovering lays it; or a press takes it, and dragging lays it.

import { lerp } from "../../../../gfx/motion.ts";
import type { Point } from "../../../../gfx/shapes.ts";
import type { PointerSample } from "../../../../input/pointer.ts";
import { trail } from "../../../../input/trail.ts";
import { type Board, NO_PAIR, offsetOf, terminalAt } from "../../rules/board.ts";
import type { Command } from "../../rules/commands.ts";
import type { Run } from "../../rules/state.ts";
import { pairAt } from "../../rules/wiring.ts";
import type { Lattice } from "../layout.ts";

/** In cells: how far into the next one the pointer must go, and how far off the board to let go. */
const SLACK = 0.12;
const MARGIN = 0.3;
const PRIMARY_BUTTON = 1;

/** What the pointer is over on one tick. */
export interface Surface {
  readonly run: Run;
  readonly board: Board;
  readonly lattice: Lattice;
  /** Turns a pixel into cells, with the fraction. */
  readonly toCells: (pixel: Point) => Point;
  readonly cutsTails: boolean;
}

interface Held {
  readonly pair: number;
  readonly goal: number;
}

export class PointerHand {
  /** The cell that the pointer counts as being in. */
  private at: Point | null = null;
  private press: { hasMoved: boolean } | null = null;
  /** The colour in hand. Within a tick, this is ahead of the run. */
  private held: Held | null = null;
  /** The terminal that a wire was brought to, while the pointer is near. People click it from habit. */
  private arrivedAt: number | null = null;

  commands(surface: Surface, samples: readonly PointerSample[]): Command[] {
    const { run, board } = surface;
    this.held = run.grip && heldFrom(board, run.grip.pair, run.wires[run.grip.pair][0]);
    return samples.flatMap((sample): Command[] => {
      if (sample.kind === "leave" || sample.kind === "pinch") return this.leave();
      const anywhere = surface.toCells(sample);
      const point = onBoard(board, anywhere);
      if (!point) {
        const toEdge = this.at ? this.follow(surface, edgeOn(board, this.at, anywhere)) : [];
        return [...toEdge, ...this.leave()];
      }
      const commands = this.follow(surface, point);
      if (sample.kind === "down" && sample.buttons === PRIMARY_BUTTON)
        return [...commands, ...this.click(surface, point)];
      if (sample.kind !== "up") return commands;
      const wasDrag = this.press?.hasMoved ?? false;
      this.press = null;
      return wasDrag ? [...commands, ...this.letGo()] : commands;
    });
  }

  cellIn(lattice: Lattice): number | null {
    return this.at && lattice.cellAt(this.at);
  }

  private follow(surface: Surface, point: Point): Command[] {
    const from = (this.at ??= { x: Math.floor(point.x), y: Math.floor(point.y) });
    const cells = trail(from, point, SLACK);
    const last = cells.at(-1);
    if (!last) return [];
    const { board, lattice } = surface;
    const [cell, { arrivedAt }] = [lattice.cellAt(last) ?? 0, this];
    // Dragging from that terminal is no habit, but a fresh start.
    const isFreshStart =
      this.press?.hasMoved === false && arrivedAt !== null && arrivedAt === lattice.cellAt(from);
    const start = isFreshStart ? this.take(surface, arrivedAt) : [];
    this.at = last;
    if (this.press) this.press.hasMoved = true;
    const isAway =
      arrivedAt === null || offsetOf(board, arrivedAt, cell).some((steps) => Math.abs(steps) > 1);
    if (isAway || isFreshStart) this.arrivedAt = null;
    if (!this.held) return [];
    if (cells.some((each) => lattice.cellAt(each) === this.held?.goal))
      this.arrivedAt = this.held.goal;
    // The rules know better which way round a corner is free.
    const isCorner = cells.length === 2 && last.x !== from.x && last.y !== from.y;
    const moves = (isCorner ? [last] : cells).map((each): Command => ({
      do: "move",
      cell: lattice.cellAt(each) ?? 0,
    }));
    return [...start, ...moves];
  }

  private click(surface: Surface, point: Point): Command[] {
    const { held } = this;
    const cell = surface.lattice.cellAt(point) ?? 0;
    this.at = { x: Math.floor(point.x), y: Math.floor(point.y) };
    this.press = { hasMoved: false };
    const isOtherTerminal = ![NO_PAIR, held?.pair].includes(terminalAt(surface.board, cell));
    if (cell === this.arrivedAt || (held && !isOtherTerminal)) return this.letGo();
    this.arrivedAt = null;
    return this.take(surface, cell);
  }

  private take({ run, board, cutsTails }: Surface, cell: number): Command[] {
    const pair = pairAt(board, run.wires, cell);
    if (pair === NO_PAIR) return [];
    this.held = heldFrom(board, pair, terminalAt(board, cell) === pair ? cell : run.wires[pair][0]);
    return [{ do: "grab", cell, cutsTails }];
  }

  private leave(): Command[] {
    this.at = this.press = this.arrivedAt = null;
    return this.letGo();
  }

  private letGo(): Command[] {
    const { held } = this;
    this.held = null;
    return held ? [{ do: "release" }] : [];
  }
}

/** Moves a point that is only just off the board onto it. Null for one that is well off. */
function onBoard({ width, height }: Board, { x, y }: Point): Point | null {
  if (x < -MARGIN || y < -MARGIN || x > width + MARGIN || y > height + MARGIN) return null;
  return { x: Math.min(Math.max(x, 0), width - 0.01), y: Math.min(Math.max(y, 0), height - 0.01) };
}

/** Where the straight way from the middle of a cell to a point off the board leaves it. */
function edgeOn(board: Board, cell: Point, beyond: Point): Point {
  const from = { x: cell.x + 0.5, y: cell.y + 0.5 };
  const shareOf = (axis: keyof Point, side: number): number =>
    Math.abs(((beyond[axis] < from[axis] ? 0 : side) - from[axis]) / (beyond[axis] - from[axis]));
  const share = Math.min(shareOf("x", board.width), shareOf("y", board.height));
  return (
    onBoard(board, { x: lerp(from.x, beyond.x, share), y: lerp(from.y, beyond.y, share) }) ?? from
  );
}

function heldFrom({ pairs }: Board, pair: number, start: number): Held {
  return { pair, goal: pairs[pair][start === pairs[pair][0] ? 1 : 0] };
}
