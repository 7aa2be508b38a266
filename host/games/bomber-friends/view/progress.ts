import * as v from "valibot";
import type { Format, Store } from "../../../contract/storage.ts";
import { integer } from "../../../sim/schemas.ts";
import { RUNGS } from "../rules/ladder.ts";
import type { Match } from "../rules/state.ts";

export interface Progress {
  /** The most ladder fights that the player has got past. */
  readonly rungsCleared: number;
}

export const PROGRESS: Format<Progress> = {
  key: "bomber-friends/progress",
  title: "BomberFriends ladder records",
  migrations: [],
  schema: v.object({ rungsCleared: integer(0, RUNGS.length) }),
  initial: { rungsCleared: 0 },
};

/** A page address can start at any arena, but only a climb from one already reached unlocks more. */
export function recordProgress(store: Store, { options, rung }: Match): void {
  if (options.kind !== "ladder") return;
  void store.update(PROGRESS, ({ rungsCleared }) => ({
    rungsCleared: options.firstRung <= rungsCleared ? Math.max(rungsCleared, rung) : rungsCleared,
  }));
}
