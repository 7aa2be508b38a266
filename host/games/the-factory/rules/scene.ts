import type { Emit } from "./events.ts";
import type { Floor, Hero, Run } from "./state.ts";
import type { Survey } from "./survey.ts";
import { BEATS_PER_TICK } from "./units.ts";

/** All that the rules need for one tick. */
export interface Scene {
  readonly run: Run;
  readonly floor: Floor;
  readonly hero: Hero;
  readonly survey: Survey;
  /** The beats that this tick lasts for all but the hero. */
  readonly pace: number;
  readonly emit: Emit;
}

export const paceOf = ({ isSlowing }: Hero): number => (isSlowing ? 1 : BEATS_PER_TICK);

export function freeze(run: Run, hitStopTicks: number): void {
  run.hitStopTicks = Math.max(run.hitStopTicks, hitStopTicks);
}
