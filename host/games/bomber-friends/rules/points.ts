import { standing } from "./board.ts";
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
