// Where the buildings stand, and which piece of track feeds which.

import * as constants from "../../../assembly/conveyor/constants.ts";
import type { Lane } from "./lane.ts";
import type { Machine } from "./machine.ts";

const { BELT, FIRST_PORT, FLIPPED, KIND_SHIFT, PLANS, TUNNEL_IN, TUNNEL_OUT } = constants;
const STEP_X = [0, 1, 0, -1];
const STEP_Y = [-1, 0, 1, 0];

export interface Piece {
  readonly owner: Placed;
  readonly x: number;
  readonly y: number;
  readonly side: number;
  readonly isInput: boolean;
  /** Its items, head first, while it has no lane. */
  items: { offset: number; item: string }[];
  next: Piece | null;
  lane: Lane | null;
  start: number;
  length: number;
}

export interface Placed {
  readonly cell: number;
  readonly form: number;
  readonly kind: number;
  readonly cells: readonly number[];
  readonly pieces: Piece[];
  readonly machine: Machine;
}

export class Site {
  readonly buildings = new Set<Placed>();
  private readonly occupants: (Placed | null)[];

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.occupants = new Array<Placed | null>(width * height).fill(null);
  }

  place(cell: number, form: number, machine: Machine): boolean {
    const kind = form >> KIND_SHIFT;
    const [across, deep, inputCount] = PLANS[kind];
    const compass = (side: number): number => (form + (form & FLIPPED ? 4 - side : side)) % 4;
    const part = (right: number, ahead: number): { x: number; y: number } => ({
      x: (cell % this.width) + STEP_X[compass(1)] * right + STEP_X[compass(0)] * ahead,
      y: Math.floor(cell / this.width) + STEP_Y[compass(1)] * right + STEP_Y[compass(0)] * ahead,
    });
    const parts = Array.from({ length: across * deep }, (_, index) =>
      part(index % across, Math.floor(index / across)),
    );
    if (parts.some(({ x, y }) => !this.contains(x, y) || this.at(x, y))) return false;

    const cells = parts.map(({ x, y }) => y * this.width + x);
    const owner: Placed = { cell, form, kind, cells, pieces: [], machine };
    PLANS[kind].slice(FIRST_PORT).forEach((port, index) => {
      const where = { ...part(port >> 8, (port >> 4) & 15), side: compass(port & 15) };
      const loose = { items: [], next: null, lane: null, start: 0, length: 0 };
      owner.pieces.push({ owner, ...where, isInput: index < inputCount, ...loose });
    });
    for (const each of cells) this.occupants[each] = owner;
    this.buildings.add(owner);
    return true;
  }

  remove(cell: number): Placed | null {
    const owner = this.occupants[cell];
    if (!owner) return null;
    for (const each of owner.cells) this.occupants[each] = null;
    this.buildings.delete(owner);
    return owner;
  }

  feederOf(piece: Piece): Piece | undefined {
    const { kind } = piece.owner;
    if (kind === BELT) {
      const [right, behind, left] = [1, 2, 3].map((turn) =>
        this.into(piece, (piece.side + turn) % 4),
      );
      return behind ?? (left && right ? undefined : (left ?? right));
    }
    if (!piece.isInput) return undefined;
    if (kind !== TUNNEL_OUT) return this.into(piece, piece.side);
    for (let steps = 1; steps <= constants.TUNNEL_REACH; steps++) {
      const other = this.at(
        piece.x + STEP_X[piece.side] * steps,
        piece.y + STEP_Y[piece.side] * steps,
      );
      if (!other || other.form % 4 !== piece.owner.form % 4) continue;
      if (other.kind === TUNNEL_IN) return other.pieces[1];
      if (other.kind === TUNNEL_OUT) break;
    }
    return undefined;
  }

  private into(piece: Piece, side: number): Piece | undefined {
    const [x, y] = [piece.x + STEP_X[side], piece.y + STEP_Y[side]];
    const other = this.at(x, y);
    if (!other || other.kind === TUNNEL_IN) return undefined;
    return other.pieces.find(
      (each) => !each.isInput && each.x === x && each.y === y && each.side === (side + 2) % 4,
    );
  }

  private contains(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  private at(x: number, y: number): Placed | null {
    return this.contains(x, y) ? this.occupants[y * this.width + x] : null;
  }
}
