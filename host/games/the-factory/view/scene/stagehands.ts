import type { Camera } from "./camera.ts";
import type { Effects } from "./effects.ts";
import type { Troupe } from "./troupe.ts";

/** What an event may disturb. */
export interface Stagehands {
  readonly effects: Effects;
  readonly troupe: Troupe;
  readonly camera: Camera;
}
