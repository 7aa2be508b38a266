// A link's code for a board that is not plain: `2.` and then packed numbers. They are a checksum, the
// width, the height, 1 for hexes, and seven lists, each after its length.

import { InputError } from "../../../../sim/formats/input-error.ts";
import { linkChecksumOf, unpackLinkCode } from "../../../../sim/formats/link-code.ts";
import { pack } from "../../../../sim/formats/packing.ts";
import { tryReading } from "../../../../sim/formats/readable.ts";
import { type Board, isValidBoard, MAX_NUMBER, normalised } from "../board.ts";

const VERSION = 2;
/** Of any version. */
export const DECK_CODE = /^\d+\.[\w-]*/;
const LISTS = ["pairs", "numbers", "holes", "walls", "bridges", "warpRows", "warpColumns"] as const;

export function writeDeckCode(board: Board): string {
  const lists = LISTS.map((name) => [board[name] ?? []].flat(2));
  const table = [board.width, board.height, Number(board.hasHexes ?? false)];
  const whole = table.concat(lists.flatMap((list) => [list.length, ...list]));
  return `${VERSION}.${pack([linkChecksumOf(whole), ...whole])}`;
}

export function readDeckCode(code: string, line: number): Board {
  const board = tryReading((text) => boardOf(unpackLinkCode(text, [VERSION], "board")), code);
  if (board instanceof InputError) throw new InputError(board.message, line);
  return board;
}

function boardOf([checksum, ...table]: Int32Array): Board {
  const damaged = new InputError("the link is damaged or cut short");
  if (checksum !== linkChecksumOf(table)) throw damaged;
  const [width, height, hexes] = table.splice(0, 3);
  const [pairs, numbers, holes, walls, bridges, warpRows, warpColumns] = LISTS.map(() =>
    table.splice(0, table.shift() ?? 0),
  );
  if ((pairs.length % 2) + (walls.length % 2) > 0 || numbers.some((it) => it > MAX_NUMBER))
    throw damaged;
  const board = normalised({
    width,
    height,
    hasHexes: hexes === 1,
    holes,
    bridges,
    warpRows,
    warpColumns,
    pairs: inTwos(pairs),
    walls: inTwos(walls),
    numbers: numbers.length > 0 ? numbers : undefined,
  });
  if (!isValidBoard(board)) throw damaged;
  return board;
}

const inTwos = (items: readonly number[]): [number, number][] =>
  Array.from({ length: items.length / 2 }, (_, at) => [items[2 * at], items[2 * at + 1]]);
