import * as v from "valibot";
import type { Format } from "../../contract/storage.ts";
import { integer } from "../../sim/schemas.ts";

export interface StoredRecord {
  readonly version: number;
  readonly data: unknown;
}

export type Opened<Data> =
  { readonly status: "good"; readonly data: Data } | { readonly status: "damaged" | "newer" };

export const recordSchema = v.object({ version: integer(1), data: v.unknown() });

export function wrapRecord<Data>(format: Format<Data>, data: Data): StoredRecord {
  return { version: format.migrations.length + 1, data };
}

/** Brings whatever was stored up to date, a version at a time, and checks it. */
export function openRecord<Data>(format: Format<Data>, stored: unknown): Opened<Data> {
  if (stored === undefined) return { status: "good", data: format.initial };
  try {
    const { version, data } = v.parse(recordSchema, stored);
    if (version > format.migrations.length + 1) return { status: "newer" };
    const current = format.migrations
      .slice(version - 1)
      .reduce((old, migrate) => migrate(old), data);
    return { status: "good", data: v.parse(format.schema, current) };
  } catch {
    return { status: "damaged" };
  }
}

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
