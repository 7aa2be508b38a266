import { INDUCTION_FLOOR, TOP_FLOOR } from "../../rules/options.ts";
import type { Run } from "../../rules/state.ts";

/** Where the hero is shown. The renderer draws the lift and the roof in place of the scene. */
export function backdropOf({ phase, floor }: Run): "floor" | "lift" | "roof" {
  if (phase === "lift" || (phase === "won" && floor.number === INDUCTION_FLOOR)) return "lift";
  return floor.number === TOP_FLOOR && (phase === "escape" || phase === "won") ? "roof" : "floor";
}
