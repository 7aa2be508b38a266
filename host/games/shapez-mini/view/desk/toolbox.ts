import type { Action } from "../../index.ts";
import type { Kind } from "../../rules/pieces.ts";

/** The drawers of the toolbar, in the order that they unlock, each with its variants. */
export const DRAWERS: readonly { readonly action: Action; readonly kinds: readonly Kind[] }[] = [
  { action: "tool1", kinds: ["belt"] },
  { action: "tool2", kinds: ["miner"] },
  { action: "tool3", kinds: ["cutter", "quadCutter"] },
  { action: "tool4", kinds: ["trash", "storage"] },
  { action: "tool5", kinds: ["balancer", "merger", "splitter"] },
  { action: "tool6", kinds: ["rotator", "backRotator", "halfRotator"] },
  { action: "tool7", kinds: ["tunnelIn", "tunnelOut"] },
  { action: "tool8", kinds: ["painter", "patientPainter"] },
  { action: "tool9", kinds: ["stacker", "press"] },
  { action: "tool0", kinds: ["mixer"] },
];

export function variantsOf(kind: Kind): readonly Kind[] {
  return DRAWERS.find(({ kinds }) => kinds.includes(kind))?.kinds ?? [];
}
