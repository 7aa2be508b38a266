import type { Achievement, Watcher } from "../../../contract/achievement.ts";
import type { GameEvent } from "../rules/events.ts";
import { INDUCTION_FLOOR, TOP_FLOOR } from "../rules/options.ts";
import type { Run } from "../rules/state.ts";
import { isBossFloor } from "../rules/storeys.ts";

/** Watches for a floor that `counts` being cleared with none of some events on it. */
function clearingWithout(
  types: readonly GameEvent["type"][],
  counts: (floor: number) => boolean,
): Watcher<Run, GameEvent> {
  let spoiltFloor = -1;
  return (event, { floor: { number } }) => {
    if (types.includes(event.type)) spoiltFloor = number;
    const isClear =
      event.type === "phaseBegan" && (event.phase === "cleared" || event.phase === "escape");
    return isClear && spoiltFloor !== number && number !== INDUCTION_FLOOR && counts(number);
  };
}

export const ACHIEVEMENTS: readonly Achievement<Run, GameEvent>[] = [
  {
    id: "escape",
    title: "Clocking Off",
    task: "Climb all ten floors in one run.",
    watch:
      () =>
      (event, { options, floor }) =>
        event.type === "phaseBegan" &&
        event.phase === "escape" &&
        options.firstFloor === 1 &&
        floor.number === TOP_FLOOR,
  },
  {
    id: "unarmed",
    title: "Steel Toecaps",
    task: "Clear a floor without firing.",
    watch: () => clearingWithout(["fired"], () => true),
  },
  {
    id: "unhurt",
    title: "Not a Scratch",
    task: "Beat a boss without being hurt.",
    watch: () => clearingWithout(["heroHurt", "heroFell"], isBossFloor),
  },
  {
    id: "real-time",
    title: "Real Time",
    task: "Clear floor 7 or higher without slow motion.",
    watch: () => clearingWithout(["slowed"], (floor) => floor >= 7),
  },
  {
    id: "pits",
    title: "Mind the Gap",
    task: "Send fifteen robots into pits in one run.",
    watch() {
      let count = 0;
      return (event) => event.type === "enemyDied" && event.cause === "pit" && ++count >= 15;
    },
  },
];
