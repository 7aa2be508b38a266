import type { Schema } from "../sim/rules.ts";

/** One kind of stored record. */
export interface Format<Data> {
  /** Where it is stored. A game's keys begin with its id and a slash. */
  readonly key: string;
  /** What to call it when telling the player that something is wrong with it. */
  readonly title: string;
  /** The first takes version 1 to version 2, and so on. Their number sets the current version. */
  readonly migrations: readonly ((older: unknown) => unknown)[];
  readonly schema: Schema<Data>;
  /** The data before anything has been stored. */
  readonly initial: Data;
}

/**
 * Trouble with storage fails no call: the player is told, and the visit carries on in memory.
 * `update` rejects only data that breaks the format's schema.
 */
export interface Store {
  read<Data>(format: Format<Data>): Promise<Data>;
  /** Reads, changes and writes in one transaction, so that two tabs lose nothing to each other. */
  update<Data>(format: Format<Data>, change: (data: Data) => Data): Promise<Data>;
  /**
   * Writes data that was made from the last `read`, such as a game in progress. If another tab has
   * written since, that is kept instead, and the player is told.
   */
  replace<Data>(format: Format<Data>, data: Data): Promise<void>;
  /**
   * Keeps data apart from the record, before it returns: an update begun as the page closes is lost.
   * Null clears it. If there is no room, nothing is kept and nothing is said.
   */
  stash<Data>(format: Format<Data>, data: Data | null): void;
  /** Call after `read`. It is null if another tab has written the record since the stash was left. */
  readStash<Data>(format: Format<Data>): Data | null;
  /** After this, the record reads as it did before anything was stored. */
  remove<Data>(format: Format<Data>): Promise<void>;
}
