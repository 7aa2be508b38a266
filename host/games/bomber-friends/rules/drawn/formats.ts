// An arena that someone has drawn, as text and as the code in a link.
//
//   BomberFriends arena 1        1.NUMBERS   checksum, place, columns, rows, then each cell
//   place: garden                            inside the border as its place in SYMBOLS
//   #########…

import { InputError } from "../../../../sim/formats/input-error.ts";
import { linkChecksumOf, unpackLinkCode } from "../../../../sim/formats/link-code.ts";
import { pack } from "../../../../sim/formats/packing.ts";
import { readLinkIn, sizeLimit, splitLines } from "../../../../sim/formats/text.ts";
import { type Drawing, PLACES } from "../arena-map.ts";

/** Links hold each symbol's place here, so new ones go at the end. */
const SYMBOLS = "._#HS%~=^>v<ab";
const SIZES = { columns: [9, 21], rows: [7, 15] } as const;
export const MAX_CODE_LENGTH = 300;
export const checkArenaSize = sizeLimit("an arena", 16, "KB");

const HEADING = /^bomberfriends arena (\d+)$/i;
const PLACE_LINE = /^place\b[\s:]*([^\s:].*)$/i;
const LINK = /bomber-friends\?\S{0,80}?board=([\w.-]*)/;
const VERSION = 1;

/** Where a row stands in a text. */
interface RowStart {
  readonly line: number;
  readonly indent: number;
}

export function writeDrawing({ place, rows }: Drawing): string {
  return ["BomberFriends arena 1", `place: ${place}`, ...rows, ""].join("\n");
}

/** Throws `InputError`. */
export function readDrawing(text: string): Drawing {
  let place: Drawing["place"] = "garden";
  const rows: string[] = [];
  const starts: RowStart[] = [];
  for (const [index, line] of splitLines(text).entries()) {
    const words = line.trim();
    const [version, placeName] = [HEADING, PLACE_LINE].map((it) => it.exec(words)?.[1]);
    if (version !== undefined && version !== "1")
      throw new InputError("it comes from a newer Gridcade; update to open it", index + 1);
    if (placeName !== undefined) place = placeNamed(placeName, index + 1);
    if (words === "" || version !== undefined || placeName !== undefined) continue;
    rows.push(words);
    starts.push({ line: index + 1, indent: line.indexOf(words) });
  }
  return checked({ place, rows }, starts);
}

function placeNamed(name: string, line: number): Drawing["place"] {
  const place = PLACES.find((each) => each === name.toLowerCase());
  if (place) return place;
  throw new InputError(`the place is one of ${PLACES.join(", ")}, not "${name}"`, line);
}

function checked(drawing: Drawing, starts: readonly RowStart[] = []): Drawing {
  const { rows } = drawing;
  if (rows.length === 0) throw new InputError("there is no arena in it");
  for (const [y, row] of rows.entries()) {
    const { line, indent = 0 } = starts.at(y) ?? {};
    const strange = row.split("").findIndex((symbol) => !SYMBOLS.includes(symbol));
    if (strange >= 0)
      throw new InputError(`"${row[strange]}" is no part of an arena`, line, indent + strange + 1);
    if (row.length !== rows[0].length)
      throw new InputError(`this row has ${row.length} cells, not ${rows[0].length}`, line);
    if (!(y === 0 || y === rows.length - 1 ? /^#+$/ : /^#.*#$/).test(row))
      throw new InputError("the border must be # all round", line);
  }
  checkSides(rows[0].length, rows.length);
  return drawing;
}

function checkSides(columns: number, rows: number): void {
  for (const [name, count] of [
    ["columns", columns],
    ["rows", rows],
  ] as const) {
    const [least, most] = SIZES[name];
    if (count < least || count > most || count % 2 === 0)
      throw new InputError(`the ${name} are an odd number from ${least} to ${most}, not ${count}`);
  }
  if (rows > columns) throw new InputError("an arena has at least as many columns as rows");
}

export function writeCode({ place, rows }: Drawing): string {
  const inside = rows.slice(1, -1).flatMap((row) => row.slice(1, -1).split(""));
  const head = [PLACES.indexOf(place), rows[0].length, rows.length];
  const numbers = [...head, ...inside.map((symbol) => SYMBOLS.indexOf(symbol))];
  return `${VERSION}.${pack([linkChecksumOf(numbers), ...numbers])}`;
}

/** Throws `InputError`. */
export function readCode(code: string): Drawing {
  const [checksum, ...numbers] = unpackLinkCode(code.slice(0, MAX_CODE_LENGTH), [VERSION], "arena");
  const [placeNumber, columns, height, ...inside] = numbers;
  const place = PLACES.at(placeNumber);
  if (
    checksum !== linkChecksumOf(numbers) ||
    !place ||
    inside.length !== (columns - 2) * (height - 2)
  )
    throw new InputError("the link is cut short or garbled");
  checkSides(columns, height);
  const symbols = inside.map((number) => SYMBOLS.at(number) ?? "?").join("");
  const middle = Array.from(
    { length: height - 2 },
    (_, row) => `#${symbols.slice(row * (columns - 2), (row + 1) * (columns - 2))}#`,
  );
  return checked({ place, rows: ["#".repeat(columns), ...middle, "#".repeat(columns)] });
}

/** An arena from its text, or from a link to it. Throws `InputError`. */
export function readDrawingOrLink(text: string): Drawing {
  checkArenaSize(text.length);
  return readLinkIn(splitLines(text), LINK, readCode, "a BomberFriends arena") ?? readDrawing(text);
}
