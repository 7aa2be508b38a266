import type { FlameBoard, Flames } from "../../../../kernels/flames.ts";
import { flameBoardOf } from "../board.ts";
import type { Round } from "../state.ts";

/** The cells that a lone bomb would burn. Answers are kept until the board or the strength changes. */
export class Reach {
  private readonly byCell = new Map<number, number[]>();
  private board: FlameBoard | null = null;
  private strength = 0;

  constructor(private readonly kernel: Flames) {}

  /** Returns the question "what would a bomb in this open cell burn?" for the round as it is now. */
  on(round: Round, strength: number): (cell: number) => readonly number[] {
    const isSameBoard = this.board?.tiles.every((tile, cell) => tile === round.tiles[cell]);
    if (!this.board || !isSameBoard || strength !== this.strength) {
      this.board = flameBoardOf(round);
      this.strength = strength;
      this.byCell.clear();
    }
    const { board, byCell, kernel } = this;
    return (cell) => {
      const known = byCell.get(cell);
      if (known) return known;
      const burnt: number[] = [];
      kernel.blast(board, [{ cell, strength, fuse: 0 }]).arms.forEach((arms, at) => {
        if (arms !== 0) burnt.push(at);
      });
      byCell.set(cell, burnt);
      return burnt;
    };
  }
}
