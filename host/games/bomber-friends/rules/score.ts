import type { Outcome, Verdict } from "../../../sim/game/rules.ts";
import { peopleIn, standing } from "./board.ts";
import type { Bomber, Match, Round } from "./state.ts";

export function award({ seats }: Match, bomber: Bomber, points: number): void {
  bomber.points += points;
  seats[bomber.seat].score += points;
}

/** Of those standing, the one who has earned most this round; null if a rival has earned as much. */
export function leaderOf(round: Round): Bomber | null {
  const ranked = standing(round).sort((one, other) => other.points - one.points);
  const leader = ranked.at(0);
  const rival = ranked.find(({ side }) => side !== leader?.side);
  return leader && leader.points !== rival?.points ? leader : null;
}

/**
 * The bomber whose result is reported: the person who won, else the one with most points, else the
 * first bot.
 */
export function reportedBomberOf({ round, seats, phase }: Match): Bomber {
  const people = peopleIn(round);
  const winners = people.filter(({ side }) => phase === "over" && side === round.winner);
  const byScore = (one: Bomber, other: Bomber): number =>
    seats[other.seat].score - seats[one.seat].score;
  return (winners.length > 0 ? winners : people).sort(byScore).at(0) ?? round.bombers[0];
}

/** For a seat or, without one, for the bomber whose result is reported. */
export function verdictOf(match: Match, seat?: number): Verdict {
  const { round, seats, phase } = match;
  const reported =
    seat === undefined ? reportedBomberOf(match) : round.bombers.find((it) => it.seat === seat);
  const winner = [...standing(round), ...round.bombers].find(({ side }) => side === round.winner);
  return {
    outcome: outcomeFor(match, reported?.side),
    score: reported ? seats[reported.seat].score : 0,
    details: { winner: phase === "over" && winner ? winner.seat : null },
  };
}

function outcomeFor({ phase, round, options }: Match, side: number | undefined): Outcome {
  if (phase !== "over") return "running";
  if (round.winner === side) return "won";
  return round.winner === null && options.kind === "round" ? "draw" : "lost";
}
