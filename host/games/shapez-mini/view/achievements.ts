import type { Achievement } from "../../../contract/achievement.ts";
import type { GameEvent } from "../rules/events.ts";
import { LEVELS } from "../rules/levels.ts";
import type { Factory } from "../rules/state.ts";
import { TOP_TIER } from "../rules/tuning.ts";

/** The level of a campaign that an event completes, or 0. */
const completedBy = (event: GameEvent, { options }: Factory): number =>
  event.type === "completed" && !options.isSandbox && options.firstLevel === 1 ? event.level : 0;

export const ACHIEVEMENTS: readonly Achievement<Factory, GameEvent>[] = [
  {
    id: "campaign",
    title: "Master Draughtsman",
    task: "Complete level 24 of a campaign.",
    watch: () => (event, factory) => completedBy(event, factory) >= LEVELS.length,
  },
  {
    id: "small",
    title: "Cottage Industry",
    task: "Complete level 6 or later with 60 buildings or fewer, belts included.",
    watch: () => (event, factory) =>
      completedBy(event, factory) >= 6 && factory.conveyor.buildingCount <= 60,
  },
  {
    id: "foresight",
    title: "Forward Planning",
    task: "Complete a level without building anything during it.",
    watch() {
      let isUntouched = false;
      return (event, factory) => {
        if (event.type === "edited") isUntouched = false;
        if (completedBy(event, factory) === 0) return false;
        const wasUntouched = isUntouched;
        isUntouched = true;
        return wasUntouched;
      };
    },
  },
  {
    id: "ink",
    title: "Drawn in Ink",
    task: "Complete four levels running without erasing or undoing.",
    watch() {
      let streak = 0;
      return (event, factory) => {
        if (event.type === "edited" && event.cause !== "build") streak = 0;
        return completedBy(event, factory) > 0 && ++streak >= 4;
      };
    },
  },
  {
    id: "top-gear",
    title: "Top Gear",
    task: "Take any upgrade to its last tier in a campaign.",
    watch:
      () =>
      (event, { options, tiers }) =>
        event.type === "upgraded" && !options.isSandbox && tiers[event.track] === TOP_TIER,
  },
];
