import * as v from "valibot";
import type { GameToAdd, Saving } from "../../../../contract/saving.ts";
import type { Format, Store } from "../../../../contract/storage.ts";
import type { TickListener } from "../../../../contract/view.ts";
import { formatPoints } from "../../../../ui/format.ts";
import type { GameEvent } from "../../rules/events.ts";
import { INDUCTION_FLOOR } from "../../rules/options.ts";
import { type FirstSave, firstSaveSchema } from "../../rules/save/version-1.ts";
import type { Run } from "../../rules/state.ts";
import { spoiltNotesOn } from "../achievements.ts";
import { DIFFICULTY_NAMES, floorName } from "../words/run.ts";
import { keepLogbook } from "./logbook.ts";

export const PROGRESS: Format<{ readonly knowsTheMoves: boolean }> = {
  key: "the-factory/progress",
  title: "The Factory's progress",
  migrations: [],
  schema: v.object({ knowsTheMoves: v.boolean() }),
  initial: { knowsTheMoves: false },
};

/** Whoever has passed the induction, or begun a run, is not given the induction again by Play. */
export function trackProgress(
  store: Store,
  seats?: readonly number[],
): TickListener<Run, GameEvent> {
  let isStored = false;
  return {
    onEvent: keepLogbook(store, seats),
    beforeTick({ floor, phase }) {
      if (isStored || (floor.number === INDUCTION_FLOOR && phase !== "cleared")) return;
      isStored = true;
      void store.update(PROGRESS, () => ({ knowsTheMoves: true }));
    },
  };
}

const FORMER_SLOTS = ["run", "daily", "linked"] as const;

/** Where the first release kept its runs. The run is null once it is over. */
export const FORMER_RUNS = FORMER_SLOTS.map(
  (slot): Format<{ readonly time: number; readonly run: FirstSave | null }> => ({
    key: `the-factory/${slot}`,
    title: "run of The Factory",
    migrations: [],
    schema: v.object({ time: v.number(), run: v.nullable(firstSaveSchema) }),
    initial: { time: 0, run: null },
  }),
);

export const SAVING: Saving<Run, GameEvent> = {
  describe: ({ floor, loop, options, score }) =>
    floor.number === INDUCTION_FLOOR
      ? "Learning the moves"
      : `${floorName(floor.number, loop)}, ${DIFFICULTY_NAMES[options.difficulty]}, ${formatPoints(score)} points`,
  matters: ({ type }) => type === "phaseBegan" || type === "upgraded",
  hasProgress: ({ floor }) => floor.number !== INDUCTION_FLOOR,
  isDecided: ({ phase }) => phase === "dying" || phase === "escape",
  carryOver: (other, run) => ({ ...run, ticks: Math.max(other.ticks, run.ticks) }),
  async findFormerSaves(store) {
    const records = await Promise.all(FORMER_RUNS.map((format) => store.read(format)));
    const formats = FORMER_RUNS.filter((_, slot) => records[slot].time > 0);
    if (formats.length > 0) await store.update(PROGRESS, () => ({ knowsTheMoves: true }));
    const games = records.flatMap(({ time, run }, slot) =>
      run ? gameOf(FORMER_SLOTS[slot], Math.round(time), run) : [],
    );
    return { games, formats };
  },
};

function gameOf(slot: (typeof FORMER_SLOTS)[number], savedAt: number, save: FirstSave): GameToAdd {
  const { options, seed, floor } = save;
  // An address could give a daily any seed, and only a date is a day.
  const day = slot === "daily" && /^20\d\d[01]\d[0-3]\d$/.test(String(seed)) ? seed : null;
  return {
    ...{ id: `${slot}-${savedAt}`, options, seed, day, savedAt, save, rulesVersion: 1 },
    mode: slot === "daily" ? "daily" : "run",
    link: slot === "linked" ? {} : null,
    isCounted: options.firstFloor === 1 && (slot !== "daily" || day !== null),
    // What was done on this floor is not known.
    notes: spoiltNotesOn(floor.number),
  };
}
