// Everything that is stored, as one file.

import * as v from "valibot";
import type { Format } from "../../contract/storage.ts";
import { formatHash, hashData } from "../../sim/hash.ts";
import { InputError } from "../../sim/input-error.ts";
import { JsonDocument } from "../../sim/json-document.ts";
import { integer } from "../../sim/schemas.ts";
import type { Database } from "./database.ts";
import { openRecord, recordSchema, type StoredRecord, wrapRecord } from "./record.ts";

const FORMAT = "gridcade-backup";
const VERSION = 1;
const MAX_MEGABYTES = 128;
const NEWER = "comes from a newer Gridcade; update to import it";

/** The format of the record at a key, if this release has one there. */
export type FormatFinder = (key: string) => Promise<Format<unknown> | undefined>;

export type Backup = ReadonlyMap<string, StoredRecord>;

const sealOf = (records: unknown): string => formatHash(hashData(records));

/** A damaged record is left out, or the file could never be imported. */
export async function writeBackup(database: Database, formatOf: FormatFinder): Promise<string> {
  const rows = [];
  for (const [key, stored] of await database.readAll()) {
    const format = await formatOf(key);
    if (!v.is(recordSchema, stored) || (format && openRecord(format, stored).status === "damaged"))
      continue;
    rows.push(
      `  ${JSON.stringify(key)}: ${JSON.stringify({ version: stored.version, data: stored.data })}`,
    );
  }
  const records = `{\n${rows.join(",\n")}\n }`;
  return `{\n "format": "${FORMAT}",\n "version": ${VERSION},\n "records": ${records},\n "seal": "${sealOf(JSON.parse(records))}"\n}\n`;
}

/** Call before reading a file, so that a huge one is refused unread. */
export function checkBackupSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 1024 * 1024)
    throw new InputError(`a backup may be at most ${MAX_MEGABYTES} MB`);
}

/** Checks every record, and changes nothing. Throws `InputError` for any fault. */
export async function readBackup(text: string, formatOf: FormatFinder): Promise<Backup> {
  checkBackupSize(text.length);
  const document = new JsonDocument(text);
  if (!v.is(v.object({ format: v.literal(FORMAT) }), document.data))
    throw new InputError("this is not a Gridcade backup", 1);
  const { version } = document.check(v.object({ version: integer(1) }), document.data);
  if (version > VERSION) throw document.errorAt(["version"], `it ${NEWER}`);
  const { records, seal } = document.check(
    v.object({ records: v.record(v.string(), recordSchema), seal: v.string() }),
    document.data,
  );
  if (seal !== sealOf(records))
    throw document.errorAt(["seal"], "the file is damaged: its seal does not match its content");

  const backup = new Map<string, StoredRecord>();
  for (const [key, record] of Object.entries(records)) {
    const format = await formatOf(key);
    const opened = format && openRecord(format, record);
    if (!format || opened?.status !== "good") {
      throw document.errorAt(
        ["records", key],
        `the record ${JSON.stringify(key)} ${opened?.status === "damaged" ? "is damaged" : NEWER}`,
      );
    }
    backup.set(key, wrapRecord(format, opened.data));
  }
  return backup;
}

/** Puts a backup in place of what is stored, but for anything that a newer release wrote. */
export async function restoreBackup(
  database: Database,
  backup: Backup,
  formatOf: FormatFinder,
): Promise<void> {
  const [records, removals] = [new Map(backup), [] as string[]];
  for (const [key, stored] of await database.readAll()) {
    const format = await formatOf(key);
    if (format && openRecord(format, stored).status !== "newer") removals.push(key);
    else records.delete(key);
  }
  await database.writeAll(records, removals);
}
