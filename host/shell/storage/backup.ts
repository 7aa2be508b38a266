// Everything that is stored, as one file.

import * as v from "valibot";
import type { Format } from "../../contract/storage.ts";
import { formatHash, hashData } from "../../sim/hash.ts";
import { InputError } from "../../sim/input-error.ts";
import { JsonDocument } from "../../sim/json-document.ts";
import { integer } from "../../sim/schemas.ts";
import type { Database } from "./database.ts";
import { type Opened, openRecord, recordSchema, type StoredRecord, wrapRecord } from "./record.ts";

const FORMAT = "gridcade-backup";
const VERSION = 1;
const MAX_MEGABYTES = 128;

/** The format of the record at a key, if this release has one there. */
export type FormatFinder = (key: string) => Promise<Format<unknown> | undefined>;

export type Backup = ReadonlyMap<string, StoredRecord>;

const sealOf = (records: unknown): string => formatHash(hashData(records));

/** A record that a later release may understand counts as newer. */
async function statusOf(
  key: string,
  stored: unknown,
  formatOf: FormatFinder,
): Promise<Opened<unknown>["status"]> {
  const format = await formatOf(key);
  if (!v.is(recordSchema, stored)) return "damaged";
  return format ? openRecord(format, stored).status : "newer";
}

/** A damaged record is left out, or the file could never be imported, and `onOmitted` is told. */
export async function writeBackup(
  database: Pick<Database, "readAll">,
  formatOf: FormatFinder,
  onOmitted?: (key: string) => void,
): Promise<string> {
  const rows = [];
  for (const [key, stored] of await database.readAll()) {
    if (!v.is(recordSchema, stored) || (await statusOf(key, stored, formatOf)) === "damaged") {
      onOmitted?.(key);
      continue;
    }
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
  if (version > VERSION)
    throw document.errorAt(["version"], "it comes from a newer Gridcade; update to import it");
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
    if (opened?.status === "damaged")
      throw document.errorAt(["records", key], `the record ${JSON.stringify(key)} is damaged`);
    // What a newer release stored is carried as it is, for that release to open.
    backup.set(key, format && opened?.status === "good" ? wrapRecord(format, opened.data) : record);
  }
  return backup;
}

/** Puts a backup in place of what is stored, but for anything that a newer release wrote. */
export async function restoreBackup(
  database: Database,
  backup: Backup,
  formatOf: FormatFinder,
): Promise<void> {
  const records = new Map(backup);
  const keys = { good: [] as string[], damaged: [] as string[], newer: [] as string[] };
  for (const [key, stored] of await database.readAll())
    keys[await statusOf(key, stored, formatOf)].push(key);
  for (const key of keys.newer) records.delete(key);
  await database.writeAll(records, keys.good, keys.damaged);
}
