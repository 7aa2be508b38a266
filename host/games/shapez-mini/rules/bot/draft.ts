import {
  beyond,
  cellOf,
  cellsOf,
  HUB,
  isOnMap,
  type Piece,
  type Point,
  portsOf,
  stepsBetween,
} from "../pieces.ts";

/** The bot's own record of what it has built or means to, and of cells that must stay clear. */
export class Draft {
  private constructor(
    private readonly taken: Set<number>,
    /** Cell × 4 + facing, for every cell of a tunnel. Two that shared one would pair wrongly. */
    private readonly bored: Set<number>,
    /** The steps of the work, each a machine and the belt from it. */
    readonly steps: Piece[][],
  ) {}

  static empty(): Draft {
    const draft = new Draft(new Set(cellsOf(HUB).map(cellOf)), new Set(), []);
    draft.keepPortsClear(HUB);
    return draft;
  }

  copy(): Draft {
    return new Draft(new Set(this.taken), new Set(this.bored), [...this.steps]);
  }

  isFree(point: Point): boolean {
    return isOnMap(point) && !this.taken.has(cellOf(point));
  }

  canBore(exit: Piece, length: number): boolean {
    return spanOf(exit, length).every((part) => !this.bored.has(part));
  }

  /** `pieces` run upstream, so a tunnel's entrance follows its exit. */
  add(pieces: Piece[]): void {
    pieces.forEach((piece, index) => {
      for (const cell of cellsOf(piece)) this.taken.add(cellOf(cell));
      if (piece.kind !== "tunnelOut") return;
      for (const part of spanOf(piece, stepsBetween(piece, pieces[index + 1])))
        this.bored.add(part);
    });
    this.steps.push(pieces);
  }

  /** Leaves room for a belt into each input, and keeps belts from catching a spare output. */
  keepPortsClear(machine: Piece): void {
    for (const port of portsOf(machine)) this.taken.add(cellOf(beyond(port, port.side)));
  }
}

function spanOf(exit: Piece, length: number): number[] {
  return Array.from(
    { length: length + 1 },
    (_, back) => cellOf(beyond(exit, exit.facing, -back)) * 4 + exit.facing,
  );
}
