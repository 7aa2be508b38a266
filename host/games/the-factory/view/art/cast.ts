import type { RampName } from "../../../../gfx/palette.ts";
import type { EnemyKind } from "../../rules/state.ts";

/** The colour of what each leaves behind. */
export const LIVERIES = {
  gunner: "ember",
  saw: "sun",
  warden: "sky",
  brute: "cherry",
  lobber: "lime",
  sniper: "grape",
  sprinkler: "mint",
  mite: "rose",
  tank: "ember",
  duellist: "orchid",
} as const satisfies Record<EnemyKind, RampName>;

/** How high each stands, for what is shown over its head. */
export const STATURES: Record<EnemyKind, number> = {
  gunner: 104,
  saw: 86,
  warden: 116,
  brute: 140,
  lobber: 112,
  sniper: 120,
  sprinkler: 102,
  mite: 62,
  tank: 180,
  duellist: 200,
};
