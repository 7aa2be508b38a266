import * as v from "valibot";
import type { Format } from "../../contract/storage.ts";
import { nameSchema } from "./scores.ts";

export interface Settings {
  /** Volumes are from 0 to 1. */
  readonly musicVolume: number;
  readonly effectsVolume: number;
  /** Null follows the system's setting. */
  readonly reducedMotion: boolean | null;
  /** The name last entered for a score. */
  readonly playerName: string;
}

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export const SETTINGS: Format<Settings> = {
  key: "settings",
  title: "settings",
  migrations: [],
  schema: v.object({
    musicVolume: volume,
    effectsVolume: volume,
    reducedMotion: v.nullable(v.boolean()),
    playerName: nameSchema,
  }),
  initial: { musicVolume: 0.7, effectsVolume: 0.8, reducedMotion: null, playerName: "Player" },
};
