// An editor's work: the current draft, its undo steps, and a shelf of named drafts.

import * as v from "valibot";
import type { Format, Store } from "../../contract/storage.ts";
import { integer } from "../../sim/formats/schemas.ts";
import type { Schema } from "../../sim/game/rules.ts";
import { hashData } from "../../sim/state/hash.ts";
import {
  recordStep,
  takeStep,
  type UndoDirection,
  type UndoHistory,
} from "../../sim/state/undo.ts";
import { isRemoved, MAX_NAME_LENGTH, type Removable, withRemoval } from "../widgets/removable.ts";

export interface Shelved extends Removable {
  readonly name: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  /** It is checked when it is opened. No two on a shelf are the same. */
  readonly content: unknown;
}

interface StoredDrafts<Content> {
  readonly current: Content;
  /** The latest is first. */
  readonly shelf: readonly Shelved[];
}

/** How one editor's drafts are stored. */
interface DraftKind<Draft, Content> {
  readonly key: string;
  readonly title: string;
  readonly schema: Schema<Content>;
  readonly blank: Content;
  read(content: Content): Draft;
  write(draft: Draft): Content;
  /** Null for a draft with nothing in it, which is not worth shelving. */
  nameOf(draft: Draft): string | null;
}

export interface Edit {
  /** Edits that follow one another with the same cause shelve only once and, with `merges`, undo as one. */
  readonly cause?: unknown;
  readonly merges?: boolean;
  /** It throws work away, so the draft goes on the shelf first. */
  readonly shelves?: boolean;
}

const shelvedSchema = v.object({
  name: v.string(),
  savedAt: integer(0),
  content: v.unknown(),
  removedAt: v.optional(v.nullable(integer(0))),
});

export const idOf = (content: unknown): number => hashData(content);

/** It outlives the editor's dialog, so that a play-test loses no undo step. */
export class Drafts<Draft, Content = unknown> {
  readonly format: Format<StoredDrafts<Content>>;
  current: Draft;
  /** Set once another tab's version has been found in place of this one's, and shelved. */
  hasShelvedOther = false;
  private history: UndoHistory<Draft> = { past: [], future: [] };
  private cause: unknown;

  constructor(private readonly kind: DraftKind<Draft, Content>) {
    const { key, title, schema, blank } = kind;
    this.current = kind.read(blank);
    this.format = {
      key,
      title,
      migrations: [(current) => ({ current, shelf: [] })],
      schema: v.object({ current: schema, shelf: v.array(shelvedSchema) }),
      initial: { current: blank, shelf: [] },
    };
  }

  get canUndo(): boolean {
    return this.history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.future.length > 0;
  }

  /** Call as the editor opens. The undo steps are dropped if they lead to some other draft. */
  async load(store: Store): Promise<void> {
    const { current } = await store.read(this.format);
    this.hasShelvedOther = false;
    this.cause = undefined;
    const draft = this.kind.read(current);
    if (idOf(this.kind.write(draft)) === idOf(this.kind.write(this.current))) return;
    [this.current, this.history] = [draft, { past: [], future: [] }];
  }

  edit(store: Store, next: Draft, { cause, merges, shelves }: Edit = {}): Promise<void> {
    const isRepeat = cause !== undefined && cause === this.cause;
    if (!isRepeat || !merges) recordStep(this.history, this.current);
    return this.moveTo(store, next, cause, shelves && !isRepeat);
  }

  async undoOrRedo(store: Store, direction: UndoDirection): Promise<void> {
    const next = takeStep(this.history, direction, this.current);
    if (next !== undefined) await this.moveTo(store, next);
  }

  /** Null if it is damaged. */
  open({ content }: Shelved): Draft | null {
    const { success, output } = v.safeParse(this.kind.schema, content);
    return success ? this.kind.read(output) : null;
  }

  shelve(store: Store): Promise<void> {
    const [draft, now] = [this.current, Date.now()];
    return this.changeShelf(store, (shelf) => this.shelfWith(shelf, draft, now));
  }

  rename(store: Store, { content }: Shelved, name: string): Promise<void> {
    return this.changeShelf(store, (shelf) =>
      shelf.map((each) => (idOf(each.content) === idOf(content) ? { ...each, name } : each)),
    );
  }

  setRemoved(store: Store, { content }: Shelved, isGone: boolean): Promise<void> {
    const removedAt = isGone ? Date.now() : null;
    return this.changeShelf(store, (shelf) =>
      withRemoval(shelf, (each) => idOf(each.content) === idOf(content), removedAt),
    );
  }

  /** The current draft, unless it is blank, and those on the shelf. */
  async count(store: Store): Promise<number> {
    const { current, shelf } = await store.read(this.format);
    const isBlank = this.kind.nameOf(this.kind.read(current)) === null;
    return shelf.filter((each) => !isRemoved(each)).length + Number(!isBlank);
  }

  private async moveTo(store: Store, next: Draft, cause?: unknown, shelves = false): Promise<void> {
    const { kind, current: before } = this;
    const [content, now] = [kind.write(next), Date.now()];
    const ours = [kind.write(before), content].map(idOf);
    [this.current, this.cause] = [next, cause];
    await store.update(this.format, (stored) => {
      let shelf = shelves ? this.shelfWith(stored.shelf, before, now) : stored.shelf;
      // Reading tidies a draft, so what is stored is also compared as it would be written again.
      const found = ours.includes(idOf(stored.current)) ? null : kind.read(stored.current);
      if (found !== null && !ours.includes(idOf(kind.write(found)))) {
        shelf = this.shelfWith(shelf, found, now);
        this.hasShelvedOther = true;
      }
      return { current: content, shelf };
    });
  }

  private async changeShelf(
    store: Store,
    change: (shelf: readonly Shelved[]) => readonly Shelved[],
  ): Promise<void> {
    await store.update(this.format, (stored) => ({ ...stored, shelf: change(stored.shelf) }));
  }

  private shelfWith(shelf: readonly Shelved[], draft: Draft, savedAt: number): readonly Shelved[] {
    const [name, content] = [this.kind.nameOf(draft), this.kind.write(draft)];
    if (name === null) return shelf;
    const id = idOf(content);
    const same = shelf.find((each) => idOf(each.content) === id);
    return [
      { name: same?.name ?? name.slice(0, MAX_NAME_LENGTH), savedAt, content },
      ...shelf.filter((each) => each !== same),
    ];
  }
}
