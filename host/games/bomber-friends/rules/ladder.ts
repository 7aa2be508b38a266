import type { ArenaId } from "./arenas.ts";
import type { BotLevel } from "./options.ts";

export interface Rung {
  readonly arena: ArenaId;
  readonly bots: readonly BotLevel[];
}

export const RUNGS_PER_ARENA = 2;

/** Each arena is met first in a small fight, to learn its twist, and then in a full one. */
export const RUNGS: readonly Rung[] = [
  { arena: "garden", bots: ["easy"] },
  { arena: "garden", bots: ["easy", "easy", "easy"] },
  { arena: "works", bots: ["normal"] },
  { arena: "works", bots: ["normal", "easy", "easy"] },
  { arena: "pond", bots: ["normal", "normal"] },
  { arena: "pond", bots: ["normal", "normal", "normal"] },
  { arena: "hollow", bots: ["hard"] },
  { arena: "hollow", bots: ["hard", "normal", "normal"] },
  { arena: "cove", bots: ["hard", "hard"] },
  { arena: "cove", bots: ["hard", "hard", "hard"] },
];
