import { type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import type { Format, Store } from "../../contract/storage.ts";
import { openRecord, wrapRecord } from "./record.ts";

const NAME = "gridcade";
const RECORDS = "records";
/** Records that failed their check are moved here rather than overwritten. */
const DAMAGED = "damaged";
const CANNOT_SAVE =
  "This browser is not letting Gridcade save. You can play, but nothing new will be kept.";

/** The player's data, in IndexedDB. */
export class Database implements Store {
  private connection: Promise<IDBPDatabase> | undefined;
  /** Stands in, for this visit, for any record that cannot be written. */
  private readonly memory = new Map<string, unknown>();

  constructor(private readonly warn: (message: string) => void) {}

  read<Data>(format: Format<Data>): Promise<Data> {
    return this.visit(format, null);
  }

  update<Data>(format: Format<Data>, change: (data: Data) => Data): Promise<Data> {
    // What could not be read back must never be written.
    return this.visit(format, (data) => v.parse(format.schema, change(data)));
  }

  async remove<Data>(format: Format<Data>): Promise<void> {
    if (this.memory.has(format.key)) this.memory.set(format.key, format.initial);
    this.stash(format, null);
    try {
      await (await this.connect()).delete(RECORDS, format.key);
    } catch {
      this.memory.set(format.key, format.initial);
      this.warn(CANNOT_SAVE);
    }
  }

  stash<Data>(format: Format<Data>, data: Data | null): void {
    try {
      if (data === null) localStorage.removeItem(`${NAME}/${format.key}`);
      else localStorage.setItem(`${NAME}/${format.key}`, JSON.stringify(wrapRecord(format, data)));
    } catch {
      // It is only a second line of defence, and the first has its own warnings.
    }
  }

  readStash<Data>(format: Format<Data>): Data | null {
    try {
      const opened = openRecord(
        format,
        JSON.parse(localStorage.getItem(`${NAME}/${format.key}`) ?? "null"),
      );
      return opened.status === "good" ? opened.data : null;
    } catch {
      return null;
    }
  }

  private async visit<Data>(
    format: Format<Data>,
    change: ((data: Data) => Data) | null,
  ): Promise<Data> {
    const { key, title } = format;
    let known = format.initial;
    if (!this.memory.has(key)) {
      try {
        const transaction = (await this.connect()).transaction([RECORDS, DAMAGED], "readwrite");
        const records = transaction.objectStore(RECORDS);
        const work = async (): Promise<Data> => {
          const stored: unknown = await records.get(key);
          const opened = openRecord(format, stored);
          if (opened.status === "newer") throw new NewerRecord();
          if (opened.status === "good") {
            known = opened.data;
          } else {
            await transaction.objectStore(DAMAGED).add({ key, stored });
            await records.delete(key);
            this.warn(`Your ${title} could not be read, and have been set aside.`);
          }
          if (!change) return known;
          const changed = change(known);
          await records.put(wrapRecord(format, changed), key);
          return changed;
        };
        const [data] = await Promise.all([work(), transaction.done]);
        return data;
      } catch (error) {
        if (v.isValiError(error)) throw error;
        this.warn(
          error instanceof NewerRecord
            ? `Your ${title} were saved by a newer Gridcade. They are untouched, and changes here will not be kept.`
            : CANNOT_SAVE,
        );
      }
    }
    const remembered = this.memory.has(key) ? (this.memory.get(key) as Data) : known;
    const data = change ? change(remembered) : remembered;
    this.memory.set(key, data);
    return data;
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
