import * as v from "valibot";
import type { Launch } from "../../../contract/front.ts";
import type { Format, Store } from "../../../contract/storage.ts";
import { copyData } from "../../../sim/copy.ts";
import type { Options } from "../rules/options.ts";
import { saveSchema } from "../rules/save.ts";
import type { Run } from "../rules/state.ts";
import { TUNING } from "../rules/tuning.ts";
import { ticks } from "../rules/units.ts";

/** A run that was begun by a page address has a slot of its own, and so displaces no other. */
export const SLOTS = ["run", "daily", "linked"] as const;
export type Slot = (typeof SLOTS)[number];
export const isSlot = (memo: unknown): memo is Slot => SLOTS.some((slot) => slot === memo);

interface Saved {
  /** Milliseconds since 1970, to tell the newer of a record and its stash. */
  readonly time: number;
  /** Null once the run is over. */
  readonly run: Run | null;
}

export function formatOf(slot: Slot): Format<Saved> {
  return {
    key: `the-factory/${slot}`,
    title: "run of The Factory",
    migrations: [],
    schema: v.object({ time: v.number(), run: v.nullable(saveSchema) }),
    initial: { time: 0, run: null },
  };
}

export async function readSlot(store: Store, slot: Slot): Promise<Saved> {
  const format = formatOf(slot);
  const [record, stash] = [await store.read(format), store.readStash(format)];
  return stash && stash.time >= record.time ? stash : record;
}

export const readRun = async (store: Store, slot: Slot): Promise<Run | null> =>
  (await readSlot(store, slot)).run;

/** A fight that is taken up again stands still for a moment first. */
export function resuming(launch: Launch<Options>, run: Run): Launch<Options> {
  const hitStopTicks = run.phase === "fight" ? TUNING.hitStopTicks.resume : 0;
  return { ...launch, options: run.options, save: { ...run, hitStopTicks } };
}

const SAVE_EVERY_TICKS = ticks(5);

/** Saves every few seconds, as each phase begins, and whenever play stops. */
export class Autosave {
  private readonly life = new AbortController();
  private readonly format: Format<Saved>;
  private saved: Pick<Run, "phase" | "ticks">;

  constructor(
    private readonly store: Store,
    slot: Slot,
    private readonly run: Run,
  ) {
    this.format = formatOf(slot);
    this.saved = { phase: run.phase, ticks: run.ticks };
    // A hidden page may be closed with no further word.
    document.addEventListener("visibilitychange", () => document.hidden && this.part(), this.life);
  }

  poll(): void {
    const { run, saved } = this;
    if (run.phase !== saved.phase) this.part();
    else if (run.ticks >= saved.ticks + SAVE_EVERY_TICKS) this.save();
  }

  dispose(hasFaulted: boolean): void {
    this.life.abort();
    if (!hasFaulted) this.part();
  }

  /** The stash is written at once, where the record may not be written in time. */
  private part(): void {
    const { run, saved } = this;
    if (run.phase !== saved.phase || run.ticks !== saved.ticks)
      this.store.stash(this.format, this.save());
  }

  private save(): Saved {
    const { run } = this;
    const isOver = run.hero.health === 0 || run.phase === "escape" || run.phase === "won";
    const saved = { time: Date.now(), run: isOver ? null : copyData(run) };
    this.saved = { phase: run.phase, ticks: run.ticks };
    void this.store.replace(this.format, saved);
    return saved;
  }
}
