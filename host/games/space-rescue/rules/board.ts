import * as v from "valibot";
import { MAX_CELLS, type Puzzle } from "../../../kernels/circuit.ts";
import type { Schema } from "../../../sim/rules.ts";
import { integer, list } from "../../../sim/schemas.ts";

export { DIFFICULTIES, MAX_CELLS, SIDES } from "../../../kernels/circuit.ts";
export type { Difficulty, Solution } from "../../../kernels/circuit.ts";

export interface Board extends Puzzle {
  /** What each pair was called where it came from, if that was a number. */
  readonly numbers?: readonly number[];
}

/** The cells of a wire, from the terminal where it was begun. */
export type Wire = readonly number[];

/** The largest that a puzz.link address can hold. */
export const MAX_NUMBER = 4095;
export const NO_PAIR = -1;

export const cellSchema = integer(0, MAX_CELLS - 1);

/** Checks the form of a board. `isSound` checks that it makes sense. */
export const boardSchema: Schema<Board> = v.object({
  width: integer(1, MAX_CELLS),
  height: integer(1, MAX_CELLS),
  pairs: list(v.strictTuple([cellSchema, cellSchema]), 0, MAX_CELLS / 2),
  numbers: v.optional(list(integer(0, MAX_NUMBER), 0, MAX_CELLS / 2)),
});

export const areaOf = ({ width, height }: Board): number => width * height;

export function isSound(board: Board): boolean {
  const cells = board.pairs.flat();
  const isNumbered = (board.numbers?.length ?? board.pairs.length) === board.pairs.length;
  const isOnBoard = areaOf(board) <= MAX_CELLS && cells.every((cell) => cell < areaOf(board));
  return isNumbered && isOnBoard && cells.length > 0 && new Set(cells).size === cells.length;
}

export const numberOf = (board: Board, pair: number): number => board.numbers?.[pair] ?? pair + 1;

/** The pair that has a terminal in a cell, or NO_PAIR. */
export function terminalAt({ pairs }: Board, cell: number): number {
  return pairs.findIndex(([one, other]) => one === cell || other === cell);
}

/** How far one cell is to the right of another, and how far below it. */
export function offsetOf(
  { width }: Board,
  from: number,
  to: number,
): [across: number, down: number] {
  return [(to % width) - (from % width), Math.floor(to / width) - Math.floor(from / width)];
}

export function areNeighbours(board: Board, one: number, other: number): boolean {
  const [across, down] = offsetOf(board, one, other);
  return Math.abs(across) + Math.abs(down) === 1;
}

/** Whether a wire begins on a terminal of its pair, is unbroken, and passes through no terminal. */
export function isLawful(board: Board, pair: number, wire: Wire): boolean {
  const terminals = new Set(board.pairs.flat());
  const isOwn = (cell: number): boolean => board.pairs[pair].includes(cell);
  const isStep = (cell: number, index: number): boolean =>
    cell < areaOf(board) &&
    areNeighbours(board, wire[index - 1], cell) &&
    (!terminals.has(cell) || (isOwn(cell) && index === wire.length - 1));
  return (
    new Set(wire).size === wire.length &&
    wire.every((cell, index) => (index === 0 ? isOwn(cell) : isStep(cell, index)))
  );
}

/** The wires as the circuit kernel takes them. */
export function armsOf(board: Board, wires: readonly Wire[]): Uint8Array {
  const arms = new Uint8Array(areaOf(board));
  for (const wire of wires) {
    for (let step = 1; step < wire.length; step++) {
      const [across, down] = offsetOf(board, wire[step - 1], wire[step]);
      const way = across === 0 ? down + 1 : 2 - across;
      arms[wire[step - 1]] |= 1 << way;
      arms[wire[step]] |= 1 << (way ^ 2);
    }
  }
  return arms;
}

/** Cells that hold a wire or a terminal. */
export function countFilled(board: Board, wires: readonly Wire[]): number {
  return new Set([...board.pairs.flat(), ...wires.flat()]).size;
}
