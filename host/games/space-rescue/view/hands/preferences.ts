import * as v from "valibot";
import type { Format } from "../../../../contract/storage.ts";
import { integer } from "../../../../sim/schemas.ts";
import { DIFFICULTIES, type Difficulty, SIDES } from "../../rules/board.ts";

export interface Preferences {
  /** Crossing a wire cuts only its tail, which comes back if you retreat. */
  readonly cutsTails: boolean;
  /** Of free play. */
  readonly side: number;
  readonly difficulty: Difficulty;
}

export const PREFERENCES: Format<Preferences> = {
  key: "space-rescue/preferences",
  title: "Space Rescue settings",
  migrations: [],
  schema: v.object({
    cutsTails: v.boolean(),
    side: integer(SIDES.least, SIDES.most),
    difficulty: v.picklist(DIFFICULTIES),
  }),
  initial: { cutsTails: false, side: 7, difficulty: "normal" },
};
