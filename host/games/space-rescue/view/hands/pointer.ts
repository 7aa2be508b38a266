// A click takes a colour and hovering lays it; or a press takes it, and dragging lays it.

import type { PointerSample } from "../../../../input/pointer.ts";
import { trail } from "../../../../input/trail.ts";
import { type Board, NO_PAIR, terminalAt } from "../../rules/board.ts";
import type { Command } from "../../rules/commands.ts";
import type { Run } from "../../rules/state.ts";
import { pairAt } from "../../rules/wiring.ts";
import type { Lattice, Point } from "../layout.ts";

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

export class PointerHand {
  /** The cell that the pointer counts as being in. */
  private at: Point | null = null;
  private press: { hasMoved: boolean } | null = null;
  /** The colour that it has taken. Within a tick, this is ahead of the run. */
  private held: { readonly pair: number; readonly goal: number } | null = null;
  /** The terminal that a wire has just been brought to. People click it from habit. */
  private arrivedAt: number | null = null;

  commands(surface: Surface, samples: readonly PointerSample[]): Command[] {
    if (!surface.run.grip) this.held = null;
    return samples.flatMap((sample): Command[] => {
      const point = onBoard(surface.board, surface.toCells(sample));
      if (sample.kind === "leave" || !point) return this.leave();
      const commands = this.follow(surface.lattice, point);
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

  private follow(lattice: Lattice, point: Point): Command[] {
    const from = (this.at ??= { x: Math.floor(point.x), y: Math.floor(point.y) });
    const cells = trail(from, point, SLACK);
    const last = cells.at(-1);
    if (!last) return [];
    this.at = last;
    if (this.press) this.press.hasMoved = true;
    this.arrivedAt = this.held?.goal === lattice.cellAt(last) ? this.held.goal : null;
    if (!this.held) return [];
    // The rules know better which way round a corner is free.
    const isCorner = cells.length === 2 && last.x !== from.x && last.y !== from.y;
    return (isCorner ? [last] : cells).map((each) => ({
      do: "move",
      cell: lattice.cellAt(each) ?? 0,
    }));
  }

  private click({ run, board, lattice, cutsTails }: Surface, point: Point): Command[] {
    const cell = lattice.cellAt(point) ?? 0;
    const { held, arrivedAt } = this;
    this.at = { x: Math.floor(point.x), y: Math.floor(point.y) };
    this.press = { hasMoved: false };
    this.arrivedAt = null;
    const isOtherTerminal = ![NO_PAIR, held?.pair].includes(terminalAt(board, cell));
    if (cell === arrivedAt || (held && !isOtherTerminal)) return this.letGo();

    const pair = pairAt(board, run.wires, cell);
    if (pair === NO_PAIR) return [];
    const [one, other] = board.pairs[pair];
    const start = cell === one || cell === other ? cell : run.wires[pair][0];
    this.held = { pair, goal: start === one ? other : one };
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
