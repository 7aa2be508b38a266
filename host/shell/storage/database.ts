import { type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import type { Format, Store } from "../../contract/storage.ts";
import {
  isSameStamp,
  openRecord,
  type Stamp,
  stampOf,
  type StoredRecord,
  wrapRecord,
} from "./record.ts";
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
  /** Stands in, for this visit, for any record that cannot be written. */
  private readonly memory = new Map<string, StoredRecord>();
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
    const forget = (): void => void this.memory.set(format.key, wrapRecord(format, format.initial));
    if (this.memory.has(format.key)) forget();
    this.stash(format, null);
    try {
      await (await this.connect()).delete(RECORDS, format.key);
    } catch {
      forget();
      this.listener.warn(CANNOT_SAVE);
    }
  }

  stash<Data>(format: Format<Data>, data: Data | null): void {
    const { key } = format;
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
    return new Map([...all, ...this.memory]);
  }

  /** Writes some records and removes others: all of it or, if this rejects, none. */
  async writeAll(
    records: ReadonlyMap<string, StoredRecord>,
    removals: readonly string[],
  ): Promise<void> {
    const { store, done } = (await this.connect()).transaction(RECORDS, "readwrite", DURABLY);
    const stamp = this.nextStamp();
    const work = async (): Promise<void> => {
      try {
        for (const key of removals) await store.delete(key);
        for (const [key, record] of records) await store.put({ ...record, stamp }, key);
      } catch (error) {
        // A request that throws, and does not merely fail, leaves its transaction to commit.
        if (!store.transaction.error) store.transaction.abort();
        throw error;
      }
    };
    await Promise.all([work(), done]);
    for (const key of [...removals, ...records.keys()]) {
      writeStash(key, null);
      this.memory.delete(key);
    }
  }

  private async visit<Data>(
    format: Format<Data>,
    change: ((data: Data) => Data) | null,
    isBlind = false,
  ): Promise<Data> {
    const { key, title } = format;
    const { warn, onSaved } = this.listener;
    const stamp = this.nextStamp();
    let known = format.initial;
    if (!this.memory.has(key)) {
      try {
        const transaction = (await this.connect()).transaction(
          [RECORDS, DAMAGED],
          "readwrite",
          change ? DURABLY : {},
        );
        const records = transaction.objectStore(RECORDS);
        const work = async (): Promise<[data: Data, isWritten: boolean]> => {
          const stored: unknown = await records.get(key);
          const opened = openRecord(format, stored);
          if (opened.status === "newer") throw new NewerRecord();
          if (opened.status === "good") {
            known = opened.data;
          } else {
            await transaction.objectStore(DAMAGED).add({ key, stored });
            await records.delete(key);
            warn(`Your ${title} could not be read. The damaged record has been set aside.`);
          }
          const present = stampOf(opened.status === "good" ? stored : null);
          if (isBlind && !isSameStamp(present, this.seen.get(key) ?? present)) {
            warn(
              `Another tab has saved over your ${title}. Its version is kept, and not this one.`,
            );
            return [known, false];
          }
          this.seen.set(key, present);
          if (!change) return [known, false];
          const changed = change(known);
          await records.put({ ...wrapRecord(format, changed), stamp }, key);
          this.seen.set(key, stamp);
          return [changed, true];
        };
        const [[data, isWritten]] = await Promise.all([work(), transaction.done]);
        if (isWritten) onSaved?.(key);
        return data;
      } catch (error) {
        if (v.isValiError(error)) throw error;
        warn(
          error instanceof NewerRecord
            ? `A newer Gridcade saved your ${title}. That is untouched, and changes here will not be kept.`
            : CANNOT_SAVE,
        );
      }
    }
    const remembered = this.memory.has(key) ? (this.memory.get(key)?.data as Data) : known;
    const data = change ? change(remembered) : remembered;
    this.memory.set(key, wrapRecord(format, data));
    return data;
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
