// What the workshop says of a board.

import type { Solution } from "../../../../../kernels/circuit.ts";
import type { Draft } from "./draft.ts";

type Finding = readonly [headline: string, detail: string];

const TIDINESS: Record<Solution["tidy"], Finding> = {
  one: ["Solvable and unique", "Just one solution fills the board with no wire beside itself."],
  several: ["Solvable, not unique", "Several solutions fill the board with no wire beside itself."],
  some: ["Solvable", "It can be filled tidily. Whether in only one way is not known."],
  none: ["Solvable, but untidy", "No solution fills the board without a wire beside itself."],
  unknown: ["Solvable", "Whether it can be filled tidily is not known."],
};

/** `solution` is null until the solver has answered. */
export function findingOf({ board, single }: Draft, solution: Solution | Error | null): Finding {
  if (single !== null)
    return ["Now its twin", "Choose another cell, or the same one to take it off."];
  if (board.pairs.length === 0)
    return ["An empty board", "Choose two cells to make a pair, or a terminal to move it."];
  if (!solution) return ["Solving…", "This takes at most ten seconds."];
  if (solution instanceof Error) return ["No verdict", solution.message];
  if (solution.status === "unsolvable")
    return ["Unsolvable", "There is no way to connect every pair."];
  return solution.status === "gave-up"
    ? ["Too hard to tell", "The solver gave up after ten seconds."]
    : TIDINESS[solution.tidy];
}

/** The warning to show when a board is shared, or null if it can be solved. */
export function warningOf(solution: Solution | Error | null): string | null {
  const status = solution instanceof Error ? undefined : solution?.status;
  if (status === "solved") return null;
  return status === "unsolvable"
    ? "This board cannot be finished."
    : "It is not known yet whether this board can be finished.";
}
