import type { Store } from "../../../../contract/storage.ts";
import { saveOf } from "../../rules/save.ts";
import type { Factory } from "../../rules/state.ts";
import type { Camera } from "../scene/camera.ts";
import { type Slot, writeSlot } from "./slots.ts";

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
    addEventListener("pagehide", () => this.save(), { signal });
    document.addEventListener("visibilitychange", () => this.save(), { signal });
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

  dispose(): void {
    this.life.abort();
    this.save();
  }

  private save(): void {
    const { factory, store } = this;
    // A new map that nobody has built on is not worth a slot.
    const isBegun = this.savedAtMs > 0 || factory.done.length > 0;
    if (!isBegun || (!this.hasChanged && factory.ticks === this.savedTicks)) return;
    [this.hasChanged, this.savedTicks, this.savedAtMs] = [false, factory.ticks, performance.now()];

    const [done, undone] = [factory.done, factory.undone].map((changes) =>
      changes.slice(-KEPT_CHANGES),
    );
    const save = saveOf({ ...factory, done, undone });
    const { x, y, zoom } = this.camera;
    const outlook = zoom < 0 ? undefined : { x, y, zoom };
    this.writing = this.writing.then(async () => {
      this.slot = await writeSlot(store, { ...this.slot, outlook }, save);
    });
  }
}
