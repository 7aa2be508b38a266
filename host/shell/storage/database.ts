import * as v from "valibot";
import type { Format, Store } from "../../contract/storage.ts";
import { Connection, DAMAGED, RECORDS, type Transaction, withTimeout } from "./connection.ts";
import {
  journalKeys,
  latestOf,
  readEntry,
  removeEntry,
  writeEntry,
  type WriteId,
  writeIdOf,
} from "./journal.ts";
import { openRecord, type StoredRecord, wrapRecord } from "./record.ts";

export const CANNOT_SAVE =
  "This browser is not letting Gridcade save. You can play on, and export what you have.";

interface DatabaseListener {
  readonly warn: (message: string) => void;
  /** A write has completed. */
  readonly onSaved?: (key: string) => void;
}

/** A change that is not yet on the disk. */
interface Write {
  readonly format: Format<unknown>;
  /** Null removes the record. */
  readonly change: ((data: unknown) => unknown) | null;
  readonly stamp: WriteId;
  readonly isOverwrite: boolean;
  /** The record's data after it, or why it was refused, from the last time that it was applied. */
  outcome?: { readonly data: unknown } | { readonly error: unknown };
}

/** A record as this visit last found it. */
interface LastRead {
  readonly stored: unknown;
  /** The stamp in the database, where `stored` may have come from the journal. */
  readonly base: WriteId;
}

/**
 * The player's data, in IndexedDB. Changes wait in order until a transaction has taken them all, and
 * every read applies those that are waiting. So a write that fails is seen, and tried again with the next.
 */
export class Database implements Store {
  private readonly connection = new Connection();
  private waiting: Write[] = [];
  private flushing = Promise.resolve();
  private readonly lastReads = new Map<string, LastRead>();
  /** These stand in, for this visit, for records that a newer release stored. */
  private readonly substitutes = new Map<string, unknown>();
  private readonly listeners = new Set<() => void>();
  private latest: WriteId = { visit: 1 + Math.random(), count: 0 };
  private isHidden = false;

  constructor(private readonly listener: DatabaseListener) {}

  async read<Data>(format: Format<Data>): Promise<Data> {
    const { key } = format;
    const writes = this.waitingAt(key);
    await this.attempt(this.connection.transact("readonly", (reading) => this.find(reading, key)));
    const stored = this.lastReads.get(key)?.stored;
    // Any write sets a damaged record aside.
    if (writes.length === 0 && openRecord(format, stored).status === "damaged")
      return this.update(format, (data) => data);
    return this.applyAll(format, stored, writes) as Data;
  }

  update<Data>(format: Format<Data>, change: (data: Data) => Data): Promise<Data> {
    return this.write(format, change, false);
  }

  /** An update that leaves nothing of the last one, which can then be dropped if it is still waiting. */
  overwrite<Data>(format: Format<Data>, change: (data: Data) => Data): Promise<Data> {
    this.waiting = this.waiting.filter(
      (write) => !write.isOverwrite || write.format.key !== format.key,
    );
    return this.write(format, change, true);
  }

  async remove<Data>(format: Format<Data>): Promise<void> {
    await this.write(format, null, false);
  }

  async keys(prefix: string): Promise<string[]> {
    const { waiting } = this;
    const stored = await this.attempt(
      this.connection.transact("readonly", (reading) => keysIn(reading)),
    );
    const keys = [...(stored ?? this.lastReads.keys()), ...waiting.map(({ format }) => format.key)];
    return [...new Set(keys)].filter((key) => key.startsWith(prefix));
  }

  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Every record as it stands, with what could not be written and what a closing page left. */
  async readAll(): Promise<Map<string, unknown>> {
    const { waiting } = this;
    await this.attempt(
      this.connection.transact("readonly", async (reading) => {
        const keys = new Set([...(await keysIn(reading)), ...this.lastReads.keys()]);
        await Promise.all([...keys].map((key) => this.find(reading, key)));
      }),
    );
    const all = new Map([...this.lastReads].map(([key, { stored }]) => [key, stored]));
    for (const [key, writes] of byKey(waiting))
      all.set(key, this.recordAfter(all.get(key), writes));
    return new Map([...all].filter(([, stored]) => stored !== undefined));
  }

  /** Removes some records, sets some aside and writes others: all of it or, if this rejects, none. */
  async writeAll(
    records: ReadonlyMap<string, StoredRecord>,
    removals: readonly string[],
    damaged: readonly string[] = [],
  ): Promise<void> {
    const stamp = this.nextStamp();
    await this.flushing;
    await this.connection.transact("readwrite", async (writing) => {
      const store = writing.objectStore(RECORDS);
      for (const key of damaged) await setAside(writing, key, await store.get(key));
      for (const key of removals) await store.delete(key);
      for (const [key, record] of records) await store.put({ ...record, stamp }, key);
    });
    this.waiting = this.waiting.filter((write) => write.stamp.count > stamp.count);
    this.lastReads.clear();
    [...damaged, ...removals, ...records.keys()].forEach(removeEntry);
    this.announceChange();
  }

  /** A hidden page may be closed with no further word, and other tabs may write while it is hidden. */
  setHidden(isHidden: boolean): void {
    this.isHidden = isHidden;
    if (isHidden) this.journal(this.waiting);
    else this.announceChange();
  }

  /** The page is closing, or is about to be frozen. Until `resume`, changes go only to the journal. */
  suspend(): void {
    this.setHidden(true);
    this.connection.suspend();
  }

  resume(): void {
    this.connection.resume();
  }

  private async write<Data>(
    format: Format<Data>,
    change: ((data: Data) => Data) | null,
    isOverwrite: boolean,
  ): Promise<Data> {
    const write = { format, change, stamp: this.nextStamp(), isOverwrite } as Write;
    this.waiting = [...this.waiting, write];
    if (this.isHidden) this.journal(this.waitingAt(format.key));
    const flush = this.flushing.then(() => this.flush());
    this.flushing = flush.catch(() => undefined);
    await this.attempt(flush);

    const { key } = format;
    const unwritten = this.waitingAt(key);
    const data = this.applyAll(format, this.lastReads.get(key)?.stored, unwritten);
    const { outcome = { data } } = write;
    this.announceChange();
    if ("error" in outcome) throw outcome.error;
    return outcome.data as Data;
  }

  private async flush(): Promise<void> {
    const batch = this.waiting;
    if (batch.length === 0) return;
    const results = await this.connection.transact("readwrite", async (writing) => {
      const all = [];
      for (const writes of byKey(batch).values()) all.push(await this.put(writing, writes));
      return all;
    });
    this.waiting = this.waiting.filter((write) => !batch.includes(write));
    for (const finish of results) finish();
    if (this.isHidden) this.journal(this.waiting);
  }

  /** Writes the changes to one record, and returns what is left to do once they are on the disk. */
  private async put(writing: Transaction<"readwrite">, writes: Write[]): Promise<() => void> {
    const { format, stamp } = writes[writes.length - 1];
    const { key, title } = format;
    const stored = await this.find(writing, key);
    const { status } = openRecord(format, stored);
    if (status === "newer")
      return () => void this.substitutes.set(key, this.applyAll(format, stored, writes));

    if (status === "damaged") await setAside(writing, key, stored);
    const record = this.recordAfter(stored, writes);
    const stamped = record && { ...record, stamp };
    const store = writing.objectStore(RECORDS);
    await (stamped ? store.put(stamped, key) : store.delete(key));
    return () => {
      this.lastReads.set(key, { stored: stamped, base: writeIdOf(stamped) });
      removeEntry(key);
      if (status === "damaged")
        this.listener.warn(
          `Your ${title} could not be read. The damaged record has been set aside.`,
        );
      else if (record) this.listener.onSaved?.(key);
    };
  }

  private async find(
    transaction: Transaction<"readonly"> | Transaction<"readwrite">,
    key: string,
  ): Promise<unknown> {
    const record: unknown = await transaction.objectStore(RECORDS).get(key);
    const stored = latestOf(record, readEntry(key));
    this.lastReads.set(key, { stored, base: writeIdOf(record) });
    return stored;
  }

  /** The data of a record after some writes, but for those that it has had and those that are refused. */
  private applyAll(format: Format<unknown>, stored: unknown, writes: readonly Write[]): unknown {
    const opened = openRecord(format, stored);
    let data = opened.status === "good" ? opened.data : format.initial;
    if (opened.status === "newer") data = this.substituteFor(format);
    const { visit, count } = writeIdOf(stored);
    for (const write of writes) {
      const { change, stamp } = write;
      if (stamp.visit === visit && stamp.count <= count) continue;
      try {
        // What could not be read back must never be written.
        data = change ? v.parse(format.schema, change(data)) : format.initial;
        write.outcome = { data };
      } catch (error) {
        write.outcome = { error };
      }
    }
    return data;
  }

  private substituteFor({ key, title, initial }: Format<unknown>): unknown {
    if (this.substitutes.has(key)) return this.substitutes.get(key);
    this.substitutes.set(key, initial);
    this.listener.warn(
      `A newer Gridcade saved your ${title}. That is untouched, and changes here will not be kept.`,
    );
    return initial;
  }

  private recordAfter(stored: unknown, writes: readonly Write[]): StoredRecord | undefined {
    const { format, change } = writes[writes.length - 1];
    const data = this.applyAll(format, stored, writes);
    return change ? wrapRecord(format, data) : undefined;
  }

  /** A removal is not written to the journal, so the code that removes a record must expect to find it again. */
  private journal(writes: readonly Write[]): void {
    for (const [key, changes] of byKey(writes.filter(({ change }) => change))) {
      const { format, stamp } = changes[changes.length - 1];
      const { stored, base } = this.lastReads.get(key) ?? {};
      if (openRecord(format, stored).status === "newer") continue;
      writeEntry(key, wrapRecord(format, this.applyAll(format, stored, changes)), stamp, base);
    }
  }

  /** Undefined, after a warning, if the browser fails or keeps silent. */
  private async attempt<Result>(work: Promise<Result>): Promise<Result | undefined> {
    try {
      return await withTimeout(work);
    } catch {
      this.listener.warn(CANNOT_SAVE);
      return undefined;
    }
  }

  private waitingAt(key: string): Write[] {
    return this.waiting.filter(({ format }) => format.key === key);
  }

  private announceChange(): void {
    for (const listener of this.listeners) listener();
  }

  private nextStamp(): WriteId {
    return (this.latest = { ...this.latest, count: this.latest.count + 1 });
  }
}

function byKey(writes: readonly Write[]): Map<string, Write[]> {
  const groups = new Map<string, Write[]>();
  for (const write of writes)
    groups.set(write.format.key, [...(groups.get(write.format.key) ?? []), write]);
  return groups;
}

async function keysIn(reading: Transaction<"readonly">): Promise<string[]> {
  return [...((await reading.objectStore(RECORDS).getAllKeys()) as string[]), ...journalKeys()];
}

async function setAside(
  writing: Transaction<"readwrite">,
  key: string,
  stored: unknown,
): Promise<void> {
  await writing.objectStore(DAMAGED).add({ key, stored });
  await writing.objectStore(RECORDS).delete(key);
}
