// The words for a run as a whole: its floors, its end and its results.

import type { Summary } from "../../../../contract/game-ui.ts";
import { TICKS_PER_SECOND } from "../../../../sim/game/rules.ts";
import { formatClock, formatPoints } from "../../../../ui/format.ts";
import type { Sector } from "../../rules/content/storeys.ts";
import { type BossKind, type Harm, type Job } from "../../rules/kinds.ts";
import { type Difficulty, INDUCTION_FLOOR } from "../../rules/options.ts";
import type { Route, Run } from "../../rules/state.ts";
import { HERO_WORDS, ROBOT_WORDS, type Words } from "./things.ts";

export const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  easy: "Easy",
  normal: "Normal",
  hard: "Hard",
};

export const SECTOR_NAMES: Record<Sector, string> = {
  assembly: "Assembly",
  foundry: "The Foundry",
  core: "The Core",
};

const BOSS_ADVICE: Record<BossKind, string> = {
  tank: "A tank. Its plough stops shots from the front.",
  smelter: "A walking crucible. It is weakest with its lid up.",
  duellist: "A duellist. She dodges all but slow motion.",
  mainframe: "Nothing hurts it while a generator stands.",
};

const bossWords = (kind: BossKind): Words => [ROBOT_WORDS[kind][0], BOSS_ADVICE[kind]];

/** Each with its risk. */
export const JOB_WORDS: Record<Route["job"], Words> = {
  fight: ["Fight", "Wreck every robot."],
  elite: ["Elite squad", "Fewer robots, and each wave has elites."],
  sabotage: ["Sabotage", "Wreck the generators in time, or lose the prize."],
  holdOut: ["Hold-out", "Stay by the lift while they keep coming."],
  blackout: ["Blackout", "You see only what is near and in line."],
  shop: ["Canteen", "Spend your scrap. No fight, and no free upgrade."],
  tank: bossWords("tank"),
  smelter: bossWords("smelter"),
  duellist: bossWords("duellist"),
  mainframe: bossWords("mainframe"),
  roof: ["The roof", "Clock out. You have won."],
  loop: ["Another shift", "Go round again, harder, for more points. The win stays yours."],
};

const HARM_NAMES = {
  shot: "a shot",
  blast: "a blast",
  pit: "a fall",
  press: "a press",
  laser: "a laser",
};

export function harmName(harm: Harm): string {
  if (harm in HARM_NAMES) return HARM_NAMES[harm as keyof typeof HARM_NAMES];
  const [name] = ROBOT_WORDS[harm as keyof typeof ROBOT_WORDS];
  return name.startsWith("The ") ? name.replace("The", "the") : `a ${name.toLowerCase()}`;
}

export const jobName = (job: Job): string => JOB_WORDS[job][0];

export const floorName = (number: number, loop: number): string =>
  loop > 0 ? `Floor ${number}, shift ${loop + 1}` : `Floor ${number}`;

export function epilogueOf({ heroes }: Run): string[] {
  const [whom, stays] =
    heroes.length > 1
      ? ["them", "They stay"]
      : heroes[0].kind === "anvil"
        ? ["him", "He stays"]
        : ["her", "She stays"];
  return [
    "The line has stopped.",
    `Nobody built ${whom} to see a sunrise.`,
    `${stays} for it anyway.`,
  ];
}

export function summarise(run: Run): Summary {
  const { tuning, phase, floor, loop, heroes, options, score, kills, bestCombo, ticks } = run;
  const time = ["Time", formatClock(Math.floor(ticks / TICKS_PER_SECOND))] as const;
  if (floor.number === INDUCTION_FLOOR) {
    return { headline: "Fit for work", facts: [time, ["Wrecks", String(kills)]], isRanked: false };
  }
  const crew = heroes.map(({ kind, seat }) =>
    options.bots?.includes(seat) ? "bot" : HERO_WORDS[kind][0],
  );
  return {
    headline:
      phase === "won"
        ? "Clocked out!"
        : `Scrapped on ${floorName(floor.number, loop).toLowerCase()}`,
    facts: [
      ["Score", formatPoints(score)],
      time,
      ["Wrecks", String(kills)],
      ["Combo", String(bestCombo)],
    ],
    isRanked: true,
    scoreNote: [
      DIFFICULTY_NAMES[options.difficulty],
      ...(tuning.hasRoutes ? [crew.join(" + ")] : []),
    ].join(", "),
  };
}
