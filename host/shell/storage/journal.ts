// A closing page cannot finish a write to IndexedDB, but localStorage is written at once. So a
// hidden page leaves each unfinished record there, and every reader looks there too. The database
// has its own warnings, so a failure here is silent.

import * as v from "valibot";
import { quietly } from "./quietly.ts";
import type { StoredRecord } from "./record.ts";

const PREFIX = "gridcade/";

/** Names one write: the visit that made it, and its place among that visit's writes. */
export interface WriteId {
  readonly visit: number;
  readonly count: number;
}

const stampSchema = v.object({ visit: v.number(), count: v.number() });
const NO_STAMP: WriteId = { visit: 0, count: 0 };

/** An entry has two: its own `stamp`, and the `base` that the record had when it was last read. */
export function writeIdOf(stored: unknown, field: "stamp" | "base" = "stamp"): WriteId {
  const stamp = (stored as Partial<Record<string, unknown>> | null | undefined)?.[field];
  return v.is(stampSchema, stamp) ? stamp : NO_STAMP;
}

/** `base` is undefined if the record was never read, and the entry then counts only where there is none. */
export function writeEntry(
  key: string,
  record: StoredRecord,
  stamp: WriteId,
  base?: WriteId,
): void {
  quietly(() => localStorage.setItem(PREFIX + key, JSON.stringify({ ...record, stamp, base })));
}

export function removeEntry(key: string): void {
  quietly(() => localStorage.removeItem(PREFIX + key));
}

export function journalKeys(): string[] {
  const names = quietly(() => Object.keys(localStorage)) ?? [];
  return names.filter((name) => name.startsWith(PREFIX)).map((name) => name.slice(PREFIX.length));
}

export function readEntry(key: string): object | null {
  return quietly(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") as object) ?? null;
}

/** The journal's entry if it is newer than the record and no other tab has written since, or else the record. */
export function latestOf(record: unknown, entry: object | null): unknown {
  if (!entry || typeof entry !== "object") return record;
  const [written, left, base] = [writeIdOf(record), writeIdOf(entry), writeIdOf(entry, "base")];
  if (left.visit === written.visit) return left.count > written.count ? entry : record;
  if (!("base" in entry)) return record ?? entry;
  return base.visit === written.visit && base.count === written.count ? entry : record;
}
