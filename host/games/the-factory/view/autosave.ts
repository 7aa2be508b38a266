import type { Format, Store } from "../../../contract/storage.ts";
import { copyData } from "../../../sim/copy.ts";
import type { Run } from "../rules/state.ts";
import { ticks } from "../rules/units.ts";
import { formatOf, type Saved, type Slot } from "./saves.ts";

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
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && this.saveAndStash(),
      this.life,
    );
  }

  poll(): void {
    const { run, saved } = this;
    if (run.phase !== saved.phase) this.saveAndStash();
    else if (run.ticks >= saved.ticks + SAVE_EVERY_TICKS) this.save();
  }

  dispose(hasFaulted: boolean): void {
    this.life.abort();
    if (!hasFaulted) this.saveAndStash();
  }

  /** The stash is written at once, where the record may not be written in time. */
  private saveAndStash(): void {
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
