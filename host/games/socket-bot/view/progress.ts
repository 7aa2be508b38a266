import * as v from "valibot";
import type { Format, Store } from "../../../contract/storage.ts";
import { integer } from "../../../sim/schemas.ts";
import { LAST_LEVEL } from "../rules/campaign.ts";

export interface Progress {
  /** For each level, the fewest panel moves that it has been finished in, or null. */
  readonly best: readonly (number | null)[];
}

export const PROGRESS: Format<Progress> = {
  key: "socket-bot/progress",
  title: "Socket Bot progress",
  migrations: [],
  schema: v.object({ best: v.pipe(v.array(v.nullable(integer(0))), v.maxLength(LAST_LEVEL + 1)) }),
  initial: { best: [] },
};

/** Two rooms are open beyond the last one finished, so that no single room can hold a player up. */
export function isOpen({ best }: Progress, level: number): boolean {
  return level <= best.findLastIndex((moves) => moves !== null) + 2;
}

/** The room after the last one finished or, when that is the roof, the first that was passed over. */
export function nextLevel({ best }: Progress): number {
  const next = best.findLastIndex((moves) => moves !== null) + 1;
  return next <= LAST_LEVEL ? next : Math.max(0, best.indexOf(null));
}

export function recordFinish(store: Store, level: number, moves: number): Promise<Progress> {
  return store.update(PROGRESS, ({ best }) => ({
    best: Array.from({ length: Math.max(best.length, level + 1) }, (_, each) => {
      const former = best.at(each) ?? null;
      return each === level ? Math.min(former ?? moves, moves) : former;
    }),
  }));
}
