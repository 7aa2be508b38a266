import * as v from "valibot";

/** Names one write: the visit that made it, and its place among that visit's writes. */
export interface Stamp {
  readonly visit: number;
  readonly count: number;
}

const stampSchema = v.object({ visit: v.number(), count: v.number() });
const NO_STAMP: Stamp = { visit: 0, count: 0 };

/** A stash has two: its own `stamp`, and the `base` that the record had when it was left. */
export function stampOf(stored: unknown, field: "stamp" | "base" = "stamp"): Stamp {
  const stamp = (stored as Partial<Record<string, unknown>> | null | undefined)?.[field];
  return v.is(stampSchema, stamp) ? stamp : NO_STAMP;
}

export const isSameStamp = (one: Stamp, other: Stamp): boolean =>
  one.visit === other.visit && one.count === other.count;
