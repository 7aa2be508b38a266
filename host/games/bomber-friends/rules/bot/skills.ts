import type { BotLevel } from "../options.ts";

/** What sets the three levels apart. Replays record a bot's commands, so these may change freely. */
export interface Skill {
  /** How long another bomber's bomb lies there before the bot minds it. */
  readonly reactionTicks: number;
  readonly thinkEveryTicks: number;
  /** The chance, at each thought out of danger, of standing about for `dawdleTicks`. */
  readonly dawdlePercent: number;
  readonly dawdleTicks: number;
  /** The most bombs that it can keep track of having out. */
  readonly bombsAtOnce: number;
  /** The chance, at each thought, of bombing a rival who is in reach. */
  readonly attackPercent: number;
  /** How many tiles it will go out of its way for a power-up. */
  readonly greed: number;
  /** How much each tile nearer to a rival is worth, in tiles of walking. */
  readonly hunger: number;
  readonly shunsSkulls: boolean;
  /** Whether it kicks and throws. */
  readonly usesTricks: boolean;
  /** Whether it works out where rivals can run to and cut in: to trap them and not be trapped. */
  readonly readsRivals: boolean;
}

export const SKILLS: Readonly<Record<BotLevel, Skill>> = {
  easy: {
    reactionTicks: 45,
    thinkEveryTicks: 14,
    dawdlePercent: 18,
    dawdleTicks: 36,
    bombsAtOnce: 1,
    attackPercent: 35,
    greed: 5,
    hunger: 1.1,
    shunsSkulls: false,
    usesTricks: false,
    readsRivals: false,
  },
  normal: {
    reactionTicks: 24,
    thinkEveryTicks: 9,
    dawdlePercent: 4,
    dawdleTicks: 20,
    bombsAtOnce: 2,
    attackPercent: 55,
    greed: 10,
    hunger: 1.2,
    shunsSkulls: true,
    usesTricks: true,
    readsRivals: false,
  },
  hard: {
    reactionTicks: 10,
    thinkEveryTicks: 4,
    dawdlePercent: 0,
    dawdleTicks: 0,
    bombsAtOnce: 6,
    attackPercent: 50,
    greed: 16,
    hunger: 1.3,
    shunsSkulls: true,
    usesTricks: true,
    readsRivals: true,
  },
};
