// The slow work, which a page sends to a worker.

import type { Situation } from "./moves.ts";
import { type Solution, solve } from "./solver.ts";
import type { Wiring } from "./wiring.ts";

export interface Question {
  /** Of the level. */
  readonly text: string;
  /** Without it, the level is solved from its start. */
  readonly from?: Situation;
}

export function answer(wiring: Wiring, { text, from }: Question): Solution {
  return solve(wiring(text), { from });
}

/** The verdict that the editor and `gridcade check` both give. */
export function verdictOf(solution: Solution): string {
  if (solution.status === "solved") {
    return `It can be finished. Par is ${solution.moves} panel ${solution.moves === 1 ? "move" : "moves"}.`;
  }
  return solution.status === "unsolvable"
    ? "It cannot be finished: no way leads up a red elevator."
    : "The search grew too large, and gave up.";
}
