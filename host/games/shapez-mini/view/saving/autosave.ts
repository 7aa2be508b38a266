import type { Store } from "../../../../contract/storage.ts";
import { type Save, saveOf } from "../../rules/save.ts";
import type { Factory } from "../../rules/state.ts";
import type { Camera, Outlook } from "../scene/camera.ts";
import { contentsOf, leaveParting, type Slot, writeSlot } from "./slots.ts";

/** How long after the last save the next is due: after a change by the player, and without one. */
const WAIT_MS = { changed: 250, running: 5000 };
/** A large factory costs more to save, and waits longer by so much for each of its buildings. */
const WAIT_MS_PER_BUILDING = { changed: 0.05, running: 0.3 };
/** Undo has no limit in play. This many steps each way outlast the visit. */
const KEPT_CHANGES = 200;

/** Saves soon after each change, now and then while the factory runs, and whenever play stops. */
export class Autosave {
  private readonly life = new AbortController();
  private writing = Promise.resolve();
  private writesUnderWay = 0;
  private partings = 0;
  private savedAtMs = 0;
  private savedTicks: number;
  private hasChanged = false;

  constructor(
    private readonly store: Store,
    private readonly factory: Factory,
    private readonly camera: Camera,
    private slot: Slot,
  ) {
    this.savedTicks = factory.ticks;
    if (slot.revision > 0) this.savedAtMs = performance.now();
    const { signal } = this.life;
    // A page is hidden before it closes, and a hidden one may be closed with no further word.
    document.addEventListener("visibilitychange", () => document.hidden && this.part(), { signal });
  }

  noteChange(): void {
    this.hasChanged = true;
  }

  /** Call on every frame. */
  poll(isPaused: boolean): void {
    const cause = this.hasChanged || isPaused ? "changed" : "running";
    const wait = WAIT_MS[cause] + WAIT_MS_PER_BUILDING[cause] * this.factory.conveyor.buildingCount;
    if (performance.now() - this.savedAtMs >= wait) this.save();
  }

  dispose(hasFaulted: boolean): void {
    this.life.abort();
    if (!hasFaulted) this.save();
  }

  /** A new map that nobody has built on is not worth a slot. */
  private get isBegun(): boolean {
    return this.savedAtMs > 0 || this.factory.done.length > 0;
  }

  private get isUnsaved(): boolean {
    return this.hasChanged || this.factory.ticks !== this.savedTicks;
  }

  private save(): void {
    if (!this.isBegun || !this.isUnsaved) return;
    const isRoutine = !this.hasChanged;
    this.hasChanged = false;
    this.savedTicks = this.factory.ticks;
    this.savedAtMs = performance.now();
    const { save, outlook } = this.capture();
    const { partings } = this;
    this.writesUnderWay++;
    this.writing = this.writing.then(async () => {
      this.slot = await writeSlot(this.store, { ...this.slot, outlook }, save, { isRoutine });
      this.writesUnderWay--;
      // Unless the page was hidden meanwhile, this is newer than anything that it left.
      if (partings > 0 && partings === this.partings)
        this.store.stash(contentsOf(this.slot.id), null);
    });
  }

  /** The page may be going, and writes that are under way may or may not finish. */
  private part(): void {
    if (!this.isBegun || (!this.isUnsaved && this.writesUnderWay === 0)) return;
    const { save, outlook } = this.capture();
    const revision = this.slot.revision + Math.min(this.writesUnderWay, 1);
    this.partings++;
    leaveParting(this.store, { id: this.slot.id, revision, outlook }, save);
  }

  private capture(): { save: Save; outlook: Outlook } {
    const { factory } = this;
    const [done, undone] = [factory.done, factory.undone].map((changes) =>
      changes.slice(-KEPT_CHANGES),
    );
    const { x, y, zoom } = this.camera;
    return {
      save: saveOf({ ...factory, done, undone }),
      outlook: { x, y, zoom },
    };
  }
}
