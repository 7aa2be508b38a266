import * as v from "valibot";
import type { Saving } from "../../../../contract/saving.ts";
import type { Format, Store } from "../../../../contract/storage.ts";
import type { TickListener } from "../../../../contract/view.ts";
import { integer } from "../../../../sim/formats/schemas.ts";
import { counted } from "../../../../ui/format.ts";
import { STAGES } from "../../rules/adventure/stages.ts";
import type { Opening } from "../../rules/daily.ts";
import { isDecided } from "../../rules/match.ts";
import { isBattle } from "../../rules/options.ts";
import type { GameEvent, Match } from "../../rules/state.ts";
import { peopleHere } from "../input/people.ts";
import { roundTitle } from "../words.ts";

export const SAVING: Saving<Match, GameEvent> = {
  describe: (match) =>
    !isBattle(match.options)
      ? `${roundTitle(match)}, ${counted(match.lives, "life", "lives")}`
      : roundTitle(match),
  matters: ({ type }) => type === "phaseBegan" || type === "fell",
  isDecided: (match) => match.phase === "verdict" && isDecided(match),
};

interface Progress {
  /** The most ladder fights that the player has got past. */
  readonly rungsCleared: number;
}

export const PROGRESS: Format<Progress> = {
  key: "bomber-friends/progress",
  title: "BomberFriends ladder records",
  migrations: [],
  schema: v.object({ rungsCleared: integer(0, 10) }),
  initial: { rungsCleared: 0 },
};

export const ADVENTURE_PROGRESS: Format<{ readonly stagesCleared: number }> = {
  key: "bomber-friends/adventure",
  title: "BomberFriends adventure records",
  migrations: [],
  schema: v.object({ stagesCleared: integer(0, STAGES.length) }),
  initial: { stagesCleared: 0 },
};

/** Whether the player has got this far. A page address can start at any arena or stage. */
export async function isReached(options: Opening, store: Store): Promise<boolean> {
  if (options.kind === "adventure")
    return options.firstStage <= (await store.read(ADVENTURE_PROGRESS)).stagesCleared;
  return (
    options.kind !== "ladder" || options.firstRung <= (await store.read(PROGRESS)).rungsCleared
  );
}

export function trackProgress(
  store: Store,
  seats?: readonly number[],
): TickListener<Match, GameEvent> {
  return {
    onEvent(event, { options, rung, round }) {
      if (event.type !== "phaseBegan" || event.phase !== "verdict") return;
      if (seats && peopleHere(round, { seats }).length === 0) return;
      if (options.kind === "ladder")
        void store.update(PROGRESS, ({ rungsCleared }) => ({
          rungsCleared: Math.max(rungsCleared, rung),
        }));
      // A friend's room may begin at a stage that this player has not reached.
      if (options.kind === "adventure")
        void store.update(ADVENTURE_PROGRESS, ({ stagesCleared }) => ({
          stagesCleared: Math.max(stagesCleared, options.firstStage <= stagesCleared ? rung : 0),
        }));
    },
  };
}
