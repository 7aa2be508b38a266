// What a share link carries of a level, an arena or a board: a version, a full stop, and packed
// numbers, of which the first is a checksum.

import { hashData } from "../state/hash.ts";
import { InputError } from "./input-error.ts";
import { unpack } from "./packing.ts";

/** Twenty bits, which pack into four characters. */
export const linkChecksumOf = (content: unknown): number => hashData(content) >>> 12;

/** `what` names the thing in a refusal, as in "arena". Throws `InputError`. */
export function unpackLinkCode(
  code: string,
  versions: readonly number[],
  what: string,
): Int32Array {
  const version = versions.find((each) => code.startsWith(`${each}.`));
  if (version === undefined) {
    const isNewer = parseInt(code) > Math.max(...versions) && /^\d+\./.test(code);
    throw new InputError(
      isNewer ? "the link comes from a newer Gridcade" : `the link holds no ${what}`,
    );
  }
  // A full stop after a link is often taken to be a part of it.
  return unpack(code.slice(`${version}.`.length).replace(/(?<!\.)\.+$/, ""));
}
