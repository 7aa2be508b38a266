// Reads text from outside: files, pasted links, flags and parts of addresses.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

import { InputError } from "./input-error.ts";

/** Throws `InputError` for too many bytes. Call it before reading, so that a huge file is refused unread. */
export type SizeCheck = (bytes: number) => void;

const UNITS = { KB: 1024, MB: 1024 * 1024 };

/** `what` begins the refusal, as in "a replay". */
export function sizeLimit(what: string, most: number, unit: keyof typeof UNITS): SizeCheck {
  return (bytes) => {
    if (bytes > most * UNITS[unit]) throw new InputError(`${what} may be at most ${most} ${unit}`);
  };
}

/** The text of a file that was chosen or dropped on a page. */
export async function textOfFile(
  file: { readonly size: number; arrayBuffer(): Promise<ArrayBuffer> },
  checkSize: SizeCheck,
): Promise<string> {
  checkSize(file.size);
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}

/**
 * Reads a text file as editors save it: UTF-8, or UTF-16 with a byte-order mark, and with any line
 * ends. No format has a use for NUL, so those are dropped.
 */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8").replaceAll("\0", "").replace(/\r\n?/g, "\n");
}

/** What a chat puts above and below a block of text. */
const FENCE = /^```\w*$/;

/** The lines of a pasted text. A fence becomes an empty line, so that the others keep their numbers. */
export const splitLines = (text: string): string[] =>
  text.split(/\r\n?|\n/).map((line) => (FENCE.test(line.trim()) ? "" : line));

/** Of the lines after a wrapped address, this many of the last may be a greeting or a name. */
const DOUBTFUL_LINES = 3;
/** What mail puts before the lines that it quotes. */
const QUOTING = /^[>\s]*/;

/**
 * Mail may wrap a pasted address. These are the ways to read one that runs to the end of a line,
 * with more and more of the lines after it. There are none if the line ends in no address, or the
 * next could not be a part of one.
 */
export function unwrappings(lines: readonly string[], index: number): string[] {
  if (!lines[index].includes("://")) return [];
  const start = lines[index].trimEnd().split(/\s/).at(-1) ?? "";
  if (!start.includes("://")) return [];
  const parts: string[] = [];
  for (let next = index + 1; next < lines.length; next++) {
    const words = lines[next].replace(QUOTING, "").trimEnd().split(/\s/, 2);
    if (words[0] === "" || words[0].includes("://")) break;
    parts.push(words[0]);
    if (words.length > 1) break;
  }
  const counts = [...parts.keys()].slice(-1 - DOUBTFUL_LINES);
  return counts.map((last) => start + parts.slice(0, last + 1).join(""));
}

/**
 * Reads the first link among some lines, wrapped or not. `link` captures its code. Null if there is
 * no address at all, and otherwise it throws `InputError` unless one leads to `what`.
 */
export function readLinkIn<Thing>(
  lines: readonly string[],
  link: RegExp,
  readCode: (code: string) => Thing,
  what: string,
): Thing | null {
  const faults: unknown[] = [];
  for (const [index, line] of lines.entries()) {
    for (const reading of [line, ...unwrappings(lines, index)]) {
      const code = link.exec(reading)?.[1];
      try {
        if (code !== undefined) return readCode(code);
      } catch (error) {
        faults.push(error);
      }
    }
    if (faults.length > 0) throw faults[0];
  }
  if (/^https?:\/\//.test(lines.join(" ").trimStart()))
    throw new InputError(`this link is not to ${what}`);
  return null;
}

/** Reads a flag or a part of a page address. One that was not given stays undefined. */
export function parseWholeNumber(
  name: string,
  text: string | null | undefined,
  max = Number.MAX_SAFE_INTEGER,
  min = 0,
): number | undefined {
  if (text === undefined || text === null) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
  const upTo = max < Number.MAX_SAFE_INTEGER ? ` to ${max}` : "";
  const range = min > 0 || upTo ? ` from ${min}${upTo}` : "";
  throw new InputError(`${name} must be a whole number${range}, not ${JSON.stringify(text)}`);
}

/** Reads a flag or a part of a page address that must be one of a few words. */
export function parseChoice<Choice extends string>(
  name: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => each === text);
  if (choice) return choice;
  const allowed = `${choices.length > 1 ? "one of " : ""}${choices.join(", ")}`;
  throw new InputError(`${name} must be ${allowed}, not ${JSON.stringify(text)}`);
}
