import * as v from "valibot";
import { integer, randomSchema } from "../../../sim/schemas.ts";
import { FLOOR, WAYS } from "./pantry.ts";

export const TUNING = {
  mouseStepTicks: 10,
  /** At first. The cat's step gets a tick shorter every `quickenTicks`, so that every raid ends. */
  catStepTicks: 22,
  quickenTicks: 300,
  cheesesToWin: 10,
};

export const optionsSchema = v.object({});
export type Options = v.InferOutput<typeof optionsSchema>;

export const commandSchema = v.object({ turn: v.picklist(WAYS) });
export type Command = v.InferOutput<typeof commandSchema>;

export type GameEvent = "ate" | "caught";

/** The state is plain data, so it is its own save. */
export const raidSchema = v.object({
  outcome: v.picklist(["running", "won", "lost"]),
  tick: integer(0),
  random: randomSchema,
  mouse: v.picklist(FLOOR),
  cat: v.picklist(FLOOR),
  cheese: v.picklist(FLOOR),
  eaten: integer(0, TUNING.cheesesToWin),
  /** The mouse runs on this way, and turns to its `wish` at the first gap. */
  heading: v.nullable(v.picklist(WAYS)),
  wish: v.nullable(v.picklist(WAYS)),
});
export type Raid = v.InferOutput<typeof raidSchema>;
