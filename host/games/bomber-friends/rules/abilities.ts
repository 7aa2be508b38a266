// What a bomber can do just now, given its power-ups and its curse.

import type { Bomber } from "./state.ts";
import { TUNING } from "./tuning.ts";

export function speedOf({ curse, powers }: Bomber): number {
  if (curse?.kind === "sluggish") return TUNING.sluggishSpeed;
  if (curse?.kind === "hasty") return TUNING.hastySpeed;
  return TUNING.walkSpeed + powers.speed * TUNING.speedPerPowerUp;
}

export function strengthOf({ curse, powers }: Bomber): number {
  return curse?.kind === "feeble" ? 1 : TUNING.startStrength + powers.flame;
}

/** How many bombs it may have out at once. */
export function capacityOf({ curse, powers }: Bomber): number {
  return curse?.kind === "dud" ? 0 : TUNING.startBombs + powers.bomb;
}
