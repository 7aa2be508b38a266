import type { RampName } from "../../../gfx/palette.ts";
import type { Curse, PowerUp } from "../rules/state.ts";

export type Animal = "fox" | "bear" | "chick" | "rabbit";

export interface Character {
  readonly name: string;
  readonly animal: Animal;
  readonly coat: RampName;
  readonly scarf: RampName;
}

/** By seat. Each differs in outline as well as in colour. */
export const CAST: readonly Character[] = [
  { name: "Ember", animal: "fox", coat: "ember", scarf: "mint" },
  { name: "Bruno", animal: "bear", coat: "sky", scarf: "sun" },
  { name: "Pip", animal: "chick", coat: "sun", scarf: "cherry" },
  { name: "Mallow", animal: "rabbit", coat: "rose", scarf: "grape" },
];

/** In a team game, scarves and cards take the team's colour. */
export const TEAMS: readonly { readonly name: string; readonly colour: RampName }[] = [
  { name: "Red team", colour: "cherry" },
  { name: "Blue team", colour: "sky" },
];

export const POWER_UP_WORDS: Readonly<Record<PowerUp, readonly [name: string, effect: string]>> = {
  flame: ["Flame", "Blasts reach a tile farther"],
  bomb: ["Extra bomb", "One more out at a time"],
  speed: ["Speed", "Run faster"],
  kick: ["Kick", "Walk into a bomb to send it sliding"],
  throw: ["Throw", "Press bomb again while on it"],
  remote: ["Remote", "Your bombs wait for the trigger"],
  shield: ["Shield", "Survive one blast"],
  skull: ["Skull", "A curse that spreads by touch"],
};

export const CURSE_NAMES: Readonly<Record<Curse, string>> = {
  sluggish: "Sluggish",
  hasty: "Too fast",
  muddled: "Back to front",
  butterfingers: "Butterfingers",
  dud: "No bombs",
  feeble: "Tiny flames",
};
