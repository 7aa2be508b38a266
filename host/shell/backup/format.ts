// Everything that is stored, as one file.

import * as v from "valibot";
import type { Format } from "../../contract/storage.ts";
import { JsonDocument } from "../../sim/formats/json-document.ts";
import { sizeLimit } from "../../sim/formats/text.ts";
import { checksumOf } from "../../sim/state/hash.ts";
import type { Database } from "../storage/database.ts";
import { openRecord, recordSchema, type StoredRecord, wrapRecord } from "../storage/record.ts";
import { LOCAL_PREFIX, REPLACED } from "../storage/settings.ts";

const FORMAT = "gridcade-backup";
const VERSION = 1;

/** The format of the record at a key, if this release has one there. */
export type FormatFinder = (key: string) => Promise<Format<unknown> | undefined>;

type Records = ReadonlyMap<string, StoredRecord>;

export interface Backup {
  readonly records: Records;
  /** When it was made, in milliseconds since 1970. The first release did not say. */
  readonly date: number | null;
}

interface SortedRecords {
  readonly good: Records;
  /** A later release may understand these. */
  readonly newer: Records;
  readonly damaged: readonly string[];
}

export const checkBackupSize = sizeLimit("a backup", 128, "MB");

/** What is stored, sorted by whether it opens. */
async function sortRecords(
  database: Pick<Database, "readAll">,
  formatOf: FormatFinder,
): Promise<SortedRecords> {
  const sorted = {
    good: new Map<string, StoredRecord>(),
    newer: new Map<string, StoredRecord>(),
    damaged: [] as string[],
  };
  for (const [key, stored] of await database.readAll()) {
    if (key.startsWith(LOCAL_PREFIX)) continue;
    const format = await formatOf(key);
    const { success, output: record } = v.safeParse(recordSchema, stored);
    const status = format ? openRecord(format, stored).status : "newer";
    if (!success || status === "damaged") sorted.damaged.push(key);
    else sorted[status].set(key, record);
  }
  return sorted;
}

/** A damaged record is left out, or the file could never be imported, and `onOmitted` is told. */
export async function writeBackup(
  database: Pick<Database, "readAll">,
  formatOf: FormatFinder,
  onOmitted?: (key: string) => void,
): Promise<string> {
  const sorted = await sortRecords(database, formatOf);
  for (const key of sorted.damaged) onOmitted?.(key);
  return textOf(sorted);
}

function textOf({ good, newer }: SortedRecords): string {
  const rows = [...good, ...newer].map(
    ([key, record]) => `  ${JSON.stringify(key)}: ${JSON.stringify(record)}`,
  );
  const records = `{\n${rows.join(",\n")}\n }`;
  // IndexedDB holds values that JSON changes, such as dates, and the seal is of what will be read.
  const seal = checksumOf(JSON.parse(records));
  const date = new Date().toISOString();
  return `{\n "format": "${FORMAT}",\n "version": ${VERSION},\n "date": "${date}",\n "records": ${records},\n "seal": "${seal}"\n}\n`;
}

/** Checks every record, and changes nothing. Throws `InputError` for any fault. */
export async function readBackup(text: string, formatOf: FormatFinder): Promise<Backup> {
  checkBackupSize(text.length);
  const document = new JsonDocument(text);
  document.checkFormat("a Gridcade backup", FORMAT, VERSION);
  const { date, records, seal } = document.check(
    v.object({
      date: v.optional(v.pipe(v.string(), v.transform(Date.parse), v.finite("expected a date"))),
      records: v.record(v.string(), recordSchema),
      seal: v.string(),
    }),
    document.data,
  );
  document.checkChecksum(seal, records);

  const backup = new Map<string, StoredRecord>();
  for (const [key, record] of Object.entries(records)) {
    const format = await formatOf(key);
    const opened = format && openRecord(format, record);
    if (opened?.status === "damaged")
      throw document.errorAt(["records", key], `the record ${JSON.stringify(key)} is damaged`);
    // What a newer release stored is carried as it is, for that release to open.
    backup.set(key, format && opened?.status === "good" ? wrapRecord(format, opened.data) : record);
  }
  return { records: backup, date: date ?? null };
}

/** Puts a backup in place of what is stored, but for anything that a newer release wrote, and keeps what it replaces. */
export async function restoreBackup(
  database: Database,
  backup: Backup,
  formatOf: FormatFinder,
): Promise<void> {
  const sorted = await sortRecords(database, formatOf);
  const records = new Map(
    [...backup.records].filter(([key]) => !sorted.newer.has(key) && !key.startsWith(LOCAL_PREFIX)),
  );
  records.set(REPLACED.key, wrapRecord(REPLACED, textOf(sorted)));
  await database.writeAll(records, [...sorted.good.keys()], sorted.damaged);
}
