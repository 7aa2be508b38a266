// Levels as text: lines of `field: value`, and a drawing with two characters to a cell.

import { InputError } from "../../../../sim/formats/input-error.ts";
import { sizeLimit, splitLines } from "../../../../sim/formats/text.ts";
import { faultOf, type Level, MAX_NOTE_LENGTH, MAX_SIDE, MAX_TITLE_LENGTH } from "./level.ts";
import { BATTERY, findTile, type Kind, type Tile } from "./tiles.ts";

const LEVEL_VERSIONS = ["1", "2"];
const KINDS_OF_VERSION_2 = new Set<Kind>(["car", "turner", "town", "friend", "fuse"]);
/** No two of its parts can match the same space, so it takes one pass over a line. */
const FIELD = /^([a-z][a-z\d\s-]*):(.*)$/is;

const HEADER = /^socket-bot\s*:/i;

export const MAX_PACK_ROOMS = 20;

/** A line without the space around it, and where it began. */
interface Line {
  readonly text: string;
  readonly number: number;
  readonly column: number;
}

export const checkLevelSize = sizeLimit("a level", 256, "KB");

/** Reads a level that can be played. Throws `InputError`, with a line and column. */
export function readLevel(text: string): Level {
  checkLevelSize(text.length);
  return readLines(linesOf(text));
}

/** Reads a pack, or one level. Each room of a pack begins with its `socket-bot:` line. */
export function readRooms(text: string): Level[] {
  checkLevelSize(text.length);
  const rooms: Line[][] = [[]];
  let hasHeader = false;
  for (const line of linesOf(text)) {
    const isHeader = HEADER.test(line.text);
    if (isHeader && hasHeader) rooms.push([]);
    if (rooms.length > MAX_PACK_ROOMS)
      throw errorAt(line, 0, `a pack may have ${MAX_PACK_ROOMS} rooms at most`);
    hasHeader ||= isHeader;
    rooms[rooms.length - 1].push(line);
  }
  return rooms.map(readLines);
}

export const writeRooms = (rooms: readonly Level[]): string => rooms.map(writeLevel).join("\n");

function readLines(lines: readonly Line[]): Level {
  const fields = readFields(lines.filter((line) => FIELD.test(line.text)));
  const rows = lines.filter((line) => !FIELD.test(line.text));
  const level = { ...fields, ...readDrawing(rows, lines.at(0)?.number ?? 1) };
  const fault = faultOf(level);
  if (!fault) return level;
  const row = rows[Math.floor(fault.cell / level.width)];
  throw errorAt(row, 2 * (fault.cell % level.width), fault.message);
}

/** A level is written in the oldest version that can hold it, so that older releases read it too. */
function versionOf({ idea, nudge, tiles }: Level): number {
  const isNew = (tile: Tile): boolean =>
    KINDS_OF_VERSION_2.has(tile.kind) || ("panel" in tile && tile.panel === BATTERY);
  return idea || nudge || tiles.some(isNew) ? 2 : 1;
}

export function writeLevel(level: Level): string {
  const { title, par, idea, nudge, notes, width, height, tiles } = level;
  const fields = [
    `socket-bot: ${versionOf(level)}`,
    `title: ${title}`.trim(),
    ...(par === null ? [] : [`par: ${par}`]),
    ...(idea ? [`idea: ${idea}`] : []),
    ...(nudge ? [`nudge: ${nudge}`] : []),
    ...Object.entries(notes).map(([number, note]) => `note ${number}: ${note}`),
  ];
  const rows = Array.from({ length: height }, (_, y) =>
    tiles
      .slice(y * width, (y + 1) * width)
      .map(({ code }) => code)
      .join("")
      // Space at either end of a line does not survive being pasted.
      .replace(/^ | $/g, "."),
  );
  return `${fields.join("\n")}\n\n${rows.join("\n")}\n`;
}

function errorAt({ number, column }: Line, offset: number, message: string): InputError {
  return new InputError(message, number, column + offset);
}

function linesOf(text: string): Line[] {
  return splitLines(text)
    .map((raw, index): Line => ({
      text: raw.trim().replaceAll("\u00a0", " "),
      number: index + 1,
      column: raw.length - raw.trimStart().length + 1,
    }))
    .filter((line) => line.text !== "");
}

function readDrawing(
  rows: readonly Line[],
  firstLine: number,
): Pick<Level, "width" | "height" | "tiles"> {
  if (rows.length === 0) throw new InputError("there is no drawing of a level here", firstLine, 1);
  if (rows.length > MAX_SIDE)
    throw errorAt(rows[MAX_SIDE], 0, `a level may be at most ${MAX_SIDE} cells high`);

  const cells = rows.map(readRow);
  const width = cells[0].length;
  const ragged = cells.findIndex(({ length }) => length !== width);
  if (ragged >= 0) {
    const { length } = cells[ragged];
    const message = `this row has ${length} cells, but the first has ${width}`;
    throw errorAt(rows[ragged], 2 * Math.min(length, width), message);
  }
  return { width, height: rows.length, tiles: cells.flat() };
}

function readRow(line: Line): Tile[] {
  const { text } = line;
  if (text.length > 2 * MAX_SIDE) {
    throw errorAt(line, 2 * MAX_SIDE, `a level may be at most ${MAX_SIDE} cells wide`);
  }
  return Array.from({ length: Math.ceil(text.length / 2) }, (_, x) => {
    const code = text.slice(2 * x, 2 * x + 2);
    const tile = findTile(code.padEnd(2));
    if (tile) return tile;
    const advice = /[\ufffd?]/.test(code)
      ? "was the file saved as UTF-8?"
      : "each is two characters wide";
    throw errorAt(line, 2 * x, `${JSON.stringify(code)} is no kind of cell (${advice})`);
  });
}

function readFields(lines: readonly Line[]): Omit<Level, "width" | "height" | "tiles"> {
  const fields = {
    title: "",
    idea: "",
    nudge: "",
    par: null as number | null,
    notes: {} as Record<number, string>,
  };
  const seen = new Set<string>();
  for (const line of lines) {
    const [, written, value] = (FIELD.exec(line.text) ?? []).map((part) => part.trim());
    const name = written.toLowerCase().replace(/ +/g, " ");
    const demand = (isMet: boolean, message: string): void => {
      if (!isMet) throw errorAt(line, line.text.length - value.length, message);
    };
    const demandAtMost = (kind: string, most: number): void =>
      demand(value.length <= most, `a ${kind} may have ${most} characters at most`);
    if (seen.has(name)) throw errorAt(line, 0, `"${name}" is given twice`);
    seen.add(name);

    if (name === "socket-bot") {
      demand(
        LEVEL_VERSIONS.includes(value),
        "this level format is unknown: it may come from a newer Gridcade",
      );
    } else if (name === "title") {
      demandAtMost("title", MAX_TITLE_LENGTH);
      fields.title = value;
    } else if (name === "idea" || name === "nudge") {
      demandAtMost("sentence", MAX_NOTE_LENGTH);
      fields[name] = value;
    } else if (name === "par") {
      demand(/^\d{1,6}$/.test(value), "par must be a whole number");
      fields.par = Number(value);
    } else if (/^note [1-9]$/.test(name)) {
      demandAtMost("note", MAX_NOTE_LENGTH);
      fields.notes[Number(name.at(-1))] = value;
    } else {
      throw errorAt(line, 0, `a level has no field called ${JSON.stringify(written.slice(0, 30))}`);
    }
  }
  return fields;
}
