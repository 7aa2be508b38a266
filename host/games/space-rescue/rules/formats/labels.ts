import { MAX_CELLS } from "../../../../kernels/circuit.ts";
import { InputError } from "../../../../sim/formats/input-error.ts";
import { type Board, MAX_NUMBER } from "../board.ts";

const LONGEST_QUOTE = 12;

export function checkArea(width: number, height: number, line: number): void {
  if (width * height <= MAX_CELLS) return;
  throw new InputError(
    `a board may have at most ${MAX_CELLS.toLocaleString("en")} cells, and this one has more`,
    line,
  );
}

/**
 * Pairs up the labels of a board's cells, row by row; "" is an empty cell. `lineOf` gives a row's
 * line number.
 */
export function boardOf(
  width: number,
  cells: readonly string[],
  lineOf: (row: number) => number,
): Board {
  const places = new Map<string, number[]>();
  cells.forEach((label, cell) => {
    if (label !== "" && !places.get(label)?.push(cell)) places.set(label, [cell]);
  });
  if (places.size === 0) throw new InputError("the board has no terminals", lineOf(0));

  for (const [label, found] of places) {
    if (found.length === 2) continue;
    const cell = found[Math.min(found.length - 1, 2)];
    const [row, column] = [Math.floor(cell / width), cell % width];
    const times = found.length === 1 ? "only once" : `${found.length} times`;
    throw new InputError(
      `the label ${JSON.stringify(label.slice(0, LONGEST_QUOTE))} appears ${times} (row ${row + 1}, column ${column + 1}), but a pair has two ends`,
      lineOf(row),
    );
  }

  const entries = [...places];
  const isNumbered = entries.every(
    ([label]) => /^[1-9]\d*$/.test(label) && Number(label) <= MAX_NUMBER,
  );
  if (isNumbered) entries.sort(([one], [other]) => Number(one) - Number(other));
  const board = {
    width,
    height: cells.length / width,
    pairs: entries.map(([, [one, other]]) => [one, other] as const),
  };
  const isCounted = entries.every(([label], pair) => Number(label) === pair + 1);
  return isNumbered && !isCounted
    ? { ...board, numbers: entries.map(([label]) => Number(label)) }
    : board;
}

/** A pair as a file gives it: the column and row of each end, from 0. */
export interface WrittenPair {
  readonly ends: readonly (readonly [x: number, y: number])[];
  readonly line: number;
}

/** For the forms that list the pairs. `line` is that of the size. */
export function boardOfPairs(
  width: number,
  height: number,
  pairs: readonly WrittenPair[],
  line: number,
): Board {
  if (!(width > 0 && height > 0))
    throw new InputError(`a board cannot be ${width}×${height}`, line);
  checkArea(width, height, line);
  const cells = new Array<string>(width * height).fill("");
  pairs.forEach(({ ends, line: itsLine }, pair) => {
    for (const [x, y] of ends) {
      if (x >= width || y >= height) {
        const fault = `(${x}, ${y}) is off the ${width}×${height} board: x is the column and y the row, from 0`;
        throw new InputError(fault, itsLine);
      }
      if (cells[y * width + x]) throw new InputError(`(${x}, ${y}) has two terminals`, itsLine);
      cells[y * width + x] = String(pair + 1);
    }
  });
  return boardOf(width, cells, () => line);
}

/** `line` is where the count is written. */
export function checkPairCount(written: number, found: number, line: number): void {
  if (written !== found) throw new InputError(`it says ${written} pairs, but has ${found}`, line);
}
