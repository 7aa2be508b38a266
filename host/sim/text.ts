// Taking in a text file from outside.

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

/** Reads a text file as editors save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  // TextDecoder drops the mark of its own encoding.
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, "\n");
}

function encodingOf([first, second]: Uint8Array): string {
  // Our formats begin with an ASCII character, which unmarked UTF-16 pairs with a zero byte.
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return "utf-8";
}
