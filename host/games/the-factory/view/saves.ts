import * as v from "valibot";
import type { Launch } from "../../../contract/front.ts";
import type { Format, Store } from "../../../contract/storage.ts";
import { type Difficulty, type Options, optionsFrom } from "../rules/options.ts";
import { saveSchema } from "../rules/save.ts";
import type { Run } from "../rules/state.ts";
import { TUNING } from "../rules/tuning.ts";

/** A run that was begun by a page address has a slot of its own, and so displaces no other. */
export const SLOTS = ["run", "daily", "linked"] as const;
export type Slot = (typeof SLOTS)[number];
export const isSlot = (memo: unknown): memo is Slot => SLOTS.some((slot) => slot === memo);

export interface Saved {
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

export const freshRun = (difficulty?: Difficulty): Launch<Options> => ({
  options: optionsFrom(1, difficulty),
  memo: "run",
});

/** A fight that is taken up again stands still for a moment first. */
export function resuming(launch: Launch<Options>, run: Run): Launch<Options> {
  const hitStopTicks = run.phase === "fight" ? TUNING.hitStopTicks.resume : 0;
  return { ...launch, options: run.options, save: { ...run, hitStopTicks } };
}
