// Boards as addresses: puzz.link's, and our own, which for a plain board carry the same `WIDTH/HEIGHT/BODY`.

import { InputError } from "../../../../sim/formats/input-error.ts";
import { tryReading } from "../../../../sim/formats/readable.ts";
import { unwrappings } from "../../../../sim/formats/text.ts";
import { isPlain } from "../../../../kernels/circuit-graph.ts";
import { areaOf, type Board, numberOf } from "../board.ts";
import { DECK_CODE, readDeckCode, writeDeckCode } from "./deck-code.ts";
import { boardOf, checkArea } from "./labels.ts";
import { isComment, type Line } from "./lines.ts";

/** What comes before the size. Its slashes may have been percent-encoded. */
const PREFIX =
  /[?&](?:numlin|numberlink)(?:_edit|_play)?(?:\/|%2f)|space-rescue\?\S{0,80}?board=/gi;
const CODE = /^(?:[a-z]:?[a-z]*\/)?(\d+)\/(\d+)(?:\/([^\s/"'<>)\],&#]*))?/;
const LONGEST_SKIP = 20;
const FIRST_SKIP = parseInt("g", 36);
/** What stands before a number of one, two or three hex digits. */
const NUMBER_MARKS = ["", "-", "+"];
const LONGEST_CODE = 50_000;

export function readLinks(lines: readonly Line[]): Board[] {
  const texts = lines.map(({ text }) => text);
  return lines.flatMap((line) =>
    isComment(line) ? [] : boardsInLinks(texts, line.index, line.number),
  );
}

/** The boards of the links that begin in `lines[index]`. Errors call that line `line`. */
function boardsInLinks(lines: readonly string[], index: number, line: number): Board[] {
  const codes = codesIn(lines[index]);
  const wrapped = unwrappings(lines, index).flatMap((reading) =>
    codesIn(reading.slice(0, LONGEST_CODE)).slice(-1),
  );
  if (wrapped.length === 0) return codes.map((code) => readCode(code, line));
  // A link that is cut short can still be a board, but one with fewer pairs.
  const isLastCut = codesIn(lines[index].trimEnd().split(/\s/).at(-1) ?? "").length > 0;
  const readings = [...(isLastCut ? codes.splice(-1) : []), ...wrapped];
  const [fullest = readCode(readings[0], line)] = readings
    .map((code) => tryReading(readCode, code))
    .flatMap((board) => (board instanceof InputError ? [] : board))
    .sort((one, other) => other.pairs.length - one.pairs.length);
  return [...codes.map((code) => readCode(code, line)), fullest];
}

function codesIn(text: string): string[] {
  return text
    .split(PREFIX)
    .slice(1)
    .map((code) => code.slice(0, LONGEST_CODE).replace(/%2f/gi, "/").replace(/%2b/gi, "+"));
}

export function readCode(code: string, line = 1): Board {
  const fault = (what: string): InputError => new InputError(`the link has ${what}`, line);
  const deckCode = DECK_CODE.exec(code)?.[0];
  if (deckCode) return readDeckCode(deckCode, line);
  const [, across, down, body = ""] = CODE.exec(code) ?? [];
  const [width, height] = [Number(across), Number(down)];
  if (!(width > 0 && height > 0)) throw fault("no width and height");
  checkArea(width, height, line);

  const cells = new Array<string>(width * height).fill("");
  let cell = 0;
  for (const { 0: token, index } of body.matchAll(/-[0-9a-f]{2}|\+[0-9a-f]{3}|./g)) {
    const place = `at character ${index + 1} of its body`;
    if (/^[g-z]$/.test(token)) {
      cell += parseInt(token, 36) - FIRST_SKIP + 1;
      continue;
    }
    // A full stop after the last cell belongs to the sentence that the link is in.
    if (token === "." && cell >= cells.length) break;
    if (token === ".") throw fault(`an unknown clue ${place}, and those are not supported`);
    if (!/[0-9a-f]$/.test(token))
      throw fault(`${JSON.stringify(token)} ${place}, which means nothing there`);
    if (cell >= cells.length) throw fault(`more cells than fit ${width}×${height}`);
    cells[cell++] = String(parseInt(NUMBER_MARKS.includes(token[0]) ? token.slice(1) : token, 16));
  }
  return boardOf(width, cells, () => line);
}

export function writeCode(board: Board): string {
  if (!isPlain(board)) return writeDeckCode(board);
  const numbers = new Map(
    board.pairs.flatMap((pair, index) => pair.map((cell) => [cell, numberOf(board, index)])),
  );
  let body = "";
  for (let cell = 0; cell < areaOf(board);) {
    const hex = numbers.get(cell)?.toString(16);
    const room = hex ? 1 : Math.min(LONGEST_SKIP, areaOf(board) - cell);
    let length = 1;
    while (length < room && !numbers.has(cell + length)) length++;
    body += hex ? NUMBER_MARKS[hex.length - 1] + hex : (FIRST_SKIP + length - 1).toString(36);
    cell += length;
  }
  return `${board.width}/${board.height}/${body}`;
}

/** Only a plain board has one. */
export const writePuzzLink = (board: Board): string =>
  `https://puzz.link/p?numlin/${writeCode(board)}`;
