import type { Backstage, Front, Launch } from "../../../contract/front.ts";
import { dailySeed } from "../../../ui/daily-seed.ts";
import type { Command } from "../rules/commands.ts";
import type { GameEvent } from "../rules/events.ts";
import { INDUCTION_FLOOR, type Options, optionsFrom } from "../rules/options.ts";
import type { Run } from "../rules/state.ts";
import { ACHIEVEMENTS } from "./achievements.ts";
import { paintMascots } from "./art/mascots.ts";
import { HowToPlay } from "./menus/how-to-play.tsx";
import { DailySetup, RunSetup } from "./menus/setup.tsx";
import { formatOf, freshRun, isSlot, readRun, readSlot, resuming, SLOTS } from "./saves.ts";
import { FactoryView } from "./view.ts";
import { summarise } from "./words.ts";
import "./menus/menus.css";

export const front: Front<Run, Command, GameEvent, Options> = {
  createView: (host) => new FactoryView(host),
  launch,
  resume,
  setup(mode, props) {
    if (mode === "daily") return <DailySetup {...props} fresh={launch(mode, undefined)} />;
    return mode === "run" ? <RunSetup {...props} /> : null;
  },
  howToPlay: () => <HowToPlay />,
  summarise: (run) => ({
    ...summarise(run),
    sequel:
      run.floor.number === INDUCTION_FLOOR
        ? { title: "Start an easy run", launch: freshRun("easy") }
        : undefined,
  }),
  async carryOn({ store }) {
    const { time, run } = await readSlot(store, "run");
    if (run) return resuming(freshRun(), run);
    // Whoever has never begun a run is shown the moves first.
    return time > 0 ? freshRun() : { ...launch("intro", undefined), mode: "intro" };
  },
  async progress(store) {
    const run = await readRun(store, "run");
    return run && `On floor ${run.floor.number}`;
  },
  achievements: ACHIEVEMENTS,
  paintMascots,
  formats: () => SLOTS.map(formatOf),
};

function launch(mode: string, level: number | undefined): Launch<Options> {
  if (mode === "intro") return { options: { difficulty: "easy", firstFloor: INDUCTION_FLOOR } };
  if (mode === "daily")
    return { options: optionsFrom(), seed: dailySeed(new Date()), memo: "daily" };
  return { options: optionsFrom(level), memo: "linked" };
}

/** An address goes on with the run that it began, and with no other. */
async function resume(fresh: Launch<Options>, { store }: Backstage<Run>): Promise<Launch<Options>> {
  const { memo, seed, options } = fresh;
  const run = isSlot(memo) && (await readRun(store, memo));
  const isSame =
    run && run.options.firstFloor === options.firstFloor && run.seed === (seed ?? run.seed);
  return isSame ? resuming(fresh, run) : fresh;
}
