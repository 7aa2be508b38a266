// A level or a pack inside a page address: its text, with runs shortened, packed after a checksum.
//
//   1.NUMBERS   checksum, then for each run 2 × symbol, or 2 × symbol + 1 and the run's length
//   2.NUMBERS   the same, for the text of a pack

import { InputError } from "../../../../sim/formats/input-error.ts";
import { linkChecksumOf, unpackLinkCode } from "../../../../sim/formats/link-code.ts";
import { pack } from "../../../../sim/formats/packing.ts";
import { readLinkIn, splitLines } from "../../../../sim/formats/text.ts";
import type { Level } from "./level.ts";
import { checkLevelSize, readRooms, writeRooms } from "./text.ts";

const VERSIONS = { level: 1, pack: 2 };
/** These pack into one character each. Any other is its UTF-16 code, after them. */
const COMMON = " #─│\n|^[]┌┐└┘+Da";
const LINK = /socket-bot\?\S{0,80}?board=([\w.-]*)/;
const WORDS = /^\s*(title|note|idea|nudge)\b/i;

export function writeCode(...rooms: readonly Level[]): string {
  const text = writeRooms(rooms);
  const runs = [...text.matchAll(/([^])\1*/g)].flatMap(([{ length }, symbol]) => {
    const number = COMMON.includes(symbol)
      ? COMMON.indexOf(symbol)
      : COMMON.length + symbol.charCodeAt(0);
    return length === 1 ? [2 * number] : [2 * number + 1, length];
  });
  const version = rooms.length > 1 ? VERSIONS.pack : VERSIONS.level;
  // Ending on a letter keeps the last character in the link when a chat program underlines it.
  return `${version}.${pack([linkChecksumOf(text), ...runs, 0])}`;
}

export function readCode(code: string): Level[] {
  checkLevelSize(code.length);
  const [checksum, ...runs] = unpackLinkCode(code, Object.values(VERSIONS), "level");
  let text = "";
  for (let index = 0; index < runs.length - 1; index++) {
    const number = runs[index] >> 1;
    const length = runs[index] & 1 ? runs[++index] : 1;
    checkLevelSize(text.length + length);
    text += (COMMON.at(number) ?? String.fromCharCode(number - COMMON.length)).repeat(length);
  }
  if (checksum !== linkChecksumOf(text)) throw new InputError("the link is cut short or garbled");
  return readRooms(text);
}

/** Whether it is an address of any kind, or the end of one that holds a level. */
export const isLink = (text: string): boolean => /^\s*https?:\/\//.test(text) || LINK.test(text);

/** A level or the rooms of a pack, from the text or from a link. */
export function readRoomsOrLink(text: string): Level[] {
  checkLevelSize(text.length);
  // A level's own words may mention a link. Only a text with a bot in it can be a level.
  const hasBot = text.includes("@");
  const lines = splitLines(text).filter((line) => !(hasBot && WORDS.test(line)));
  return readLinkIn(lines, LINK, readCode, "a Socket Bot level") ?? readRooms(text);
}
