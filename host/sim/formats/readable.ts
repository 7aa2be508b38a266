import * as v from "valibot";
import type { Schema } from "../game/rules.ts";
import { InputError } from "./input-error.ts";

/** What a reader gives, or the `InputError` that it throws. */
export function tryReading<Thing>(read: (text: string) => Thing, text: string): Thing | InputError {
  try {
    return read(text);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

export const isReadable = (read: (text: string) => unknown, text: string): boolean =>
  !(tryReading(read, text) instanceof InputError);

/** Text that a reader accepts. */
export function readableText(
  read: (text: string) => unknown,
  maxLength: number,
  examples: string[],
): Schema<string> {
  const isGood = (text: string): boolean => text.length <= maxLength && isReadable(read, text);
  return v.pipe(v.string(), v.check(isGood, "it is garbled"), v.examples(examples));
}
