import type { Frame } from "../../../contract/view.ts";
import type { Match } from "../rules/state.ts";
import type { Effects } from "./effects.ts";
import type { ArenaSprites, Sprites } from "./sprites.ts";

/** All that drawing the arena needs. The context's origin is the middle of the first cell. */
export interface Scene extends Frame {
  readonly match: Match;
  readonly effects: Effects;
  readonly sprites: Sprites;
  readonly arenaSprites: ArenaSprites;
  readonly tile: number;
  /** How far past the last tick to draw timers. It is 0 while the round stands still. */
  readonly lead: number;
}

/** Things that stand are drawn with their feet this far below the middle of their place, in tiles. */
export const FOOTING = 0.3;
