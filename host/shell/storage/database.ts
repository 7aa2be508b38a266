import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import * as v from "valibot";
import type { Format, Store } from "../../contract/storage.ts";
import { openRecord, type StoredRecord, wrapRecord } from "./record.ts";
import { isSameStamp, type Stamp, stampOf } from "./stamp.ts";
import { readStash, writeStash } from "./stashes.ts";

const NAME = "gridcade";
const RECORDS = "records";
/** Records that failed their check are moved here rather than overwritten. */
const DAMAGED = "damaged";
/** A write is complete only once it is on the disk. */
const DURABLY = { durability: "strict" } as const;

export const CANNOT_SAVE =
  "This browser is not letting Gridcade save. You can play on, and export what you have.";

export interface DatabaseListener {
  readonly warn: (message: string) => void;
  /** A write has completed. */
  readonly onSaved?: (key: string) => void;
}

/** The player's data, in IndexedDB. */
export class Database implements Store {
  private connection: Promise<IDBPDatabase> | undefined;
  /** Records whose write failed. They stand in for the stored ones, and are tried again with each later write. */
  private readonly unsaved = new Map<string, StoredRecord>();
  /** These stand in, for this visit, for records that a newer release stored. */
  private readonly understudies = new Map<string, StoredRecord>();
  /** Each record's stamp when this visit last read or wrote it. */
  private readonly seen = new Map<string, Stamp>();
  private latest: Stamp = { visit: 1 + Math.random(), count: 0 };

  constructor(private readonly listener: DatabaseListener) {}

  read<Data>(format: Format<Data>): Promise<Data> {
    return this.visit(format, null);
  }

  update<Data>(format: Format<Data>, change: (data: Data) => Data): Promise<Data> {
    // What could not be read back must never be written.
    return this.visit(format, (data) => v.parse(format.schema, change(data)));
  }

  async replace<Data>(format: Format<Data>, data: Data): Promise<void> {
    await this.visit(format, () => v.parse(format.schema, data), true);
  }

  async remove<Data>(format: Format<Data>): Promise<void> {
    this.unsaved.delete(format.key);
    this.stash(format, null);
    try {
      await (await this.connect()).delete(RECORDS, format.key);
      this.seen.delete(format.key);
    } catch {
      this.unsaved.set(format.key, wrapRecord(format, format.initial));
      this.listener.warn(CANNOT_SAVE);
    }
  }

  stash<Data>(format: Format<Data>, data: Data | null): void {
    const { key } = format;
    // While the record cannot be written, its stash is the only lasting copy.
    if (data === null && this.unsaved.has(key)) return;
    writeStash(
      key,
      data === null
        ? null
        : { ...wrapRecord(format, data), stamp: this.nextStamp(), base: this.seen.get(key) },
    );
  }

  readStash<Data>(format: Format<Data>): Data | null {
    const [stash, record] = [readStash(format.key), this.seen.get(format.key) ?? stampOf(null)];
    const isOvertaken =
      stampOf(stash).visit !== record.visit && !isSameStamp(stampOf(stash, "base"), record);
    const opened = openRecord(format, stash);
    return opened.status === "good" && !isOvertaken ? opened.data : null;
  }

  /** Every record as it stands, with what could not be written and what a closing page left. */
  async readAll(): Promise<Map<string, unknown>> {
    const all = new Map<string, unknown>();
    try {
      const { store } = (await this.connect()).transaction(RECORDS);
      const [keys, records] = await Promise.all([
        store.getAllKeys(),
        store.getAll() as Promise<unknown[]>,
      ]);
      for (const [index, key] of (keys as string[]).entries()) {
        const stash = readStash(key);
        const [left, written] = [stampOf(stash), stampOf(records[index])];
        const isNewer =
          left.visit === written.visit
            ? left.count > written.count
            : isSameStamp(stampOf(stash, "base"), written);
        all.set(key, isNewer && stash !== null ? stash : records[index]);
      }
    } catch {
      this.listener.warn(CANNOT_SAVE);
    }
    return new Map([...all, ...this.unsaved]);
  }

  /** Removes some records, sets some aside and writes others: all of it or, if this rejects, none. */
  async writeAll(
    records: ReadonlyMap<string, StoredRecord>,
    removals: readonly string[],
    damaged: readonly string[] = [],
  ): Promise<void> {
    const transaction = (await this.connect()).transaction(
      [RECORDS, DAMAGED],
      "readwrite",
      DURABLY,
    );
    const [store, stamp] = [transaction.objectStore(RECORDS), this.nextStamp()];
    const work = async (): Promise<void> => {
      for (const key of damaged) await setAside(transaction, key);
      for (const key of removals) await store.delete(key);
      for (const [key, record] of records) await store.put({ ...record, stamp }, key);
    };
    await settle(transaction, work());
    this.unsaved.clear();
    for (const key of [...damaged, ...removals, ...records.keys()]) writeStash(key, null);
  }

  private async visit<Data>(
    format: Format<Data>,
    change: ((data: Data) => Data) | null,
    isBlind = false,
  ): Promise<Data> {
    const { key, title } = format;
    const { unsaved, understudies, listener } = this;
    const stamp = this.nextStamp();
    let known = format.initial;
    if (!understudies.has(key) && (change || !unsaved.has(key))) {
      try {
        const transaction = (await this.connect()).transaction(
          [RECORDS, DAMAGED],
          "readwrite",
          change ? DURABLY : {},
        );
        const records = transaction.objectStore(RECORDS);
        /** Returns the keys that it wrote. */
        const work = async (): Promise<[data: Data, written: string[]]> => {
          if (change) await this.dropOvertaken(transaction);
          const opened = await this.open(transaction, format, isBlind);
          known = unsaved.has(key) ? (unsaved.get(key)?.data as Data) : opened.data;
          if (!change || opened.isOvertaken) return [known, []];
          const changed = change(known);
          // One record may refer to another, so none goes to the disk ahead of one that failed before it.
          const due = new Map(unsaved).set(key, wrapRecord(format, changed));
          for (const [each, record] of due) await records.put({ ...record, stamp }, each);
          return [changed, [...due.keys()]];
        };
        const [data, written] = await settle(transaction, work());
        for (const each of written) {
          this.seen.set(each, stamp);
          unsaved.delete(each);
        }
        if (written.length > 0) listener.onSaved?.(key);
        return data;
      } catch (error) {
        if (v.isValiError(error)) throw error;
        const isNewer = error instanceof NewerRecord;
        listener.warn(
          isNewer
            ? `A newer Gridcade saved your ${title}. That is untouched, and changes here will not be kept.`
            : CANNOT_SAVE,
        );
        if (isNewer && !understudies.has(key)) understudies.set(key, wrapRecord(format, known));
      }
    }
    const memory = understudies.has(key) ? understudies : unsaved;
    const remembered = memory.has(key) ? (memory.get(key)?.data as Data) : known;
    if (!change) return remembered;
    const changed = change(remembered);
    memory.set(key, wrapRecord(format, changed));
    return changed;
  }

  /** A blind write is overtaken if another tab has written the record since this visit saw it. */
  private async open<Data>(
    transaction: Transaction,
    format: Format<Data>,
    isBlind: boolean,
  ): Promise<{ data: Data; isOvertaken: boolean }> {
    const { key, title } = format;
    const stored: unknown = await transaction.objectStore(RECORDS).get(key);
    const opened = openRecord(format, stored);
    if (opened.status === "newer") throw new NewerRecord();
    if (opened.status !== "good") {
      await setAside(transaction, key);
      this.listener.warn(`Your ${title} could not be read. The damaged record has been set aside.`);
      this.seen.delete(key);
      return { data: format.initial, isOvertaken: false };
    }
    const isOvertaken = isBlind && this.isChanged(key, stored);
    if (isOvertaken)
      this.listener.warn(
        `Another tab has saved over your ${title}. Its version is kept, and not this one.`,
      );
    else this.seen.set(key, stampOf(stored));
    return { data: opened.data, isOvertaken };
  }

  /** What could not be saved must not be saved later over another tab's work. */
  private async dropOvertaken(transaction: Transaction): Promise<void> {
    for (const key of this.unsaved.keys()) {
      if (this.isChanged(key, await transaction.objectStore(RECORDS).get(key)))
        this.unsaved.delete(key);
    }
  }

  private isChanged(key: string, stored: unknown): boolean {
    return !isSameStamp(stampOf(stored), this.seen.get(key) ?? stampOf(stored));
  }

  private nextStamp(): Stamp {
    return (this.latest = { ...this.latest, count: this.latest.count + 1 });
  }

  private connect(): Promise<IDBPDatabase> {
    this.connection ??= openDB(NAME, 1, {
      upgrade(database) {
        database.createObjectStore(RECORDS);
        database.createObjectStore(DAMAGED, { autoIncrement: true });
      },
      // Holding on would keep a newer release in another tab from upgrading.
      blocking: () => void this.connection?.then((database) => database.close()),
    });
    return this.connection;
  }
}

class NewerRecord extends Error {}

type Transaction = IDBPTransaction<unknown, string[], "readwrite">;

/** Waits until all of some work is on the disk, or rejects with none of it there. */
async function settle<Result>(transaction: Transaction, work: Promise<Result>): Promise<Result> {
  const guarded = work.catch((error: unknown) => {
    // Work that throws, where no request has failed, would leave its transaction to commit.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  // The work's own error says more than the abort's.
  const [result, done] = await Promise.allSettled([guarded, transaction.done]);
  if (result.status === "rejected") throw result.reason;
  if (done.status === "rejected") throw done.reason;
  return result.value;
}

async function setAside(transaction: Transaction, key: string): Promise<void> {
  const records = transaction.objectStore(RECORDS);
  const stored: unknown = await records.get(key);
  await transaction.objectStore(DAMAGED).add({ key, stored });
  await records.delete(key);
}
