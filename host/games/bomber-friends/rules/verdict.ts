import type { Outcome, Verdict } from "../../../sim/rules.ts";
import { peopleIn } from "./board.ts";
import type { Bomber, Match } from "./state.ts";

/** Whose game it is: the person who won, or else the one with most points, or else the first bot. */
export function protagonistOf({ round, seats, phase }: Match): Bomber {
  const people = peopleIn(round);
  const winners = people.filter(({ side }) => phase === "over" && side === round.winner);
  const byScore = (one: Bomber, other: Bomber): number =>
    seats[other.seat].score - seats[one.seat].score;
  return (winners.length > 0 ? winners : people).sort(byScore).at(0) ?? round.bombers[0];
}

export function verdictOf(match: Match): Verdict {
  const { round, seats, phase } = match;
  const protagonist = protagonistOf(match);
  const winner = round.bombers.find(({ side, hasFallen }) => side === round.winner && !hasFallen);
  return {
    outcome: outcomeFor(match, protagonist),
    score: seats[protagonist.seat].score,
    details: { winner: phase === "over" && winner ? winner.seat : null },
  };
}

function outcomeFor({ phase, round, options }: Match, { side }: Bomber): Outcome {
  if (phase !== "over") return "running";
  if (round.winner === side) return "won";
  return round.winner === null && options.kind === "round" ? "draw" : "lost";
}
