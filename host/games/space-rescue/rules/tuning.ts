import { TICKS_PER_SECOND } from "../../../sim/rules.ts";
import type { Difficulty } from "./board.ts";

const seconds = (count: number): number => count * TICKS_PER_SECOND;

interface Stage {
  /** The part of the ship that it brings back. */
  readonly system: string;
  readonly side: number;
  readonly difficulty: Difficulty;
  readonly ticks: number;
}

const stage = (system: string, side: number, difficulty: Difficulty, limit: number): Stage => ({
  system,
  side,
  difficulty,
  ticks: seconds(limit),
});

export const STAGES: readonly Stage[] = [
  stage("Lights", 5, "easy", 45),
  stage("Water", 6, "easy", 50),
  stage("Heating", 6, "normal", 55),
  stage("Gravity", 7, "normal", 70),
  stage("Radio", 7, "hard", 80),
  stage("Sensors", 8, "normal", 95),
  stage("Shields", 8, "hard", 110),
  stage("Navigation", 9, "normal", 130),
  stage("Reactor", 9, "hard", 150),
  stage("Main drive", 10, "hard", 180),
];

export const TUNING = {
  lives: 3,
  daily: { side: 9, difficulty: "hard" },
  /** Boards grow by a cell a side after every few, up to a limit. */
  attack: { ticks: seconds(120), firstSide: 5, boardsPerSide: 3, lastSide: 8 },

  pointsPerPair: 100,
  /** As much again for each pair at no time at all, falling to nothing at this long a cell. */
  slowTicksPerCell: 90,
  pointsPerSecondLeft: 10,
  pointsPerCellWhenFull: 10,
  /** A hint also forfeits the points for speed. */
  hintCost: 250,

  alarmTicks: seconds(10),
  /** How long the engines burn before a level's figures can be dismissed, or the game moves on. */
  fanfareTicks: 50,
  lingerTicks: 130,
  homecomingTicks: seconds(4),
} as const;
