import { InputError } from "./input-error.ts";

/** Reads a flag or a part of a page address. One that was not given stays undefined. */
export function parseWholeNumber(
  name: string,
  text: string | null | undefined,
  max = Number.MAX_SAFE_INTEGER,
): number | undefined {
  if (text === undefined || text === null) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  const range = max < Number.MAX_SAFE_INTEGER ? ` from 0 to ${max}` : "";
  throw new InputError(`${name} must be a whole number${range}, not ${JSON.stringify(text)}`);
}
