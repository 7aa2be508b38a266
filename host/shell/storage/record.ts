import * as v from "valibot";
import type { Format } from "../../contract/storage.ts";
import { integer } from "../../sim/formats/schemas.ts";

export interface StoredRecord {
  readonly version: number;
  readonly data: unknown;
}

type Opened<Data> =
  | { readonly status: "good"; readonly data: Data }
  | { readonly status: "damaged" | "newer" };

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
