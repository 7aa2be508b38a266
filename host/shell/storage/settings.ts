import * as v from "valibot";
import type { Format } from "../../contract/storage.ts";
import { nameSchema } from "./scores.ts";

export interface Settings {
  /** Volumes are from 0 to 1. */
  readonly musicVolume: number;
  readonly effectsVolume: number;
  /** Null follows the system's setting. */
  readonly reducedMotion: boolean | null;
  /** One of `GAME_SPEEDS`, for the action games. */
  readonly gameSpeed: number;
  /** The name last entered for a score. */
  readonly playerName: string;
}

export const GAME_SPEEDS = [1, 0.85, 0.7, 0.5];

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export const SETTINGS: Format<Settings> = {
  key: "settings",
  title: "settings",
  migrations: [(first) => ({ ...(first as object), gameSpeed: 1 })],
  schema: v.object({
    musicVolume: volume,
    effectsVolume: volume,
    reducedMotion: v.nullable(v.boolean()),
    gameSpeed: v.picklist(GAME_SPEEDS),
    playerName: nameSchema,
  }),
  initial: {
    musicVolume: 0.7,
    effectsVolume: 0.8,
    reducedMotion: null,
    gameSpeed: 1,
    playerName: "Player",
  },
};
