import type { Achievement, Watcher } from "../../../contract/achievement.ts";
import { peopleIn } from "../rules/board.ts";
import type { GameEvent } from "../rules/events.ts";
import { RUNGS } from "../rules/ladder.ts";
import { sideOf } from "../rules/options.ts";
import type { Match } from "../rules/state.ts";

const seatsOfPeople = ({ round }: Match): number[] => peopleIn(round).map(({ seat }) => seat);

/** Watches for a person who wins a round, having caused no event of some type in it. */
function winningWithout(type: "bombDropped" | "collected"): Watcher<Match, GameEvent> {
  const spoilt = new Set<number>();
  return (event, match) => {
    if (event.type === type) spoilt.add(event.seat);
    if (event.type !== "phaseBegan") return false;
    if (event.phase === "ready") spoilt.clear();
    return (
      event.phase === "verdict" &&
      seatsOfPeople(match).some(
        (seat) => sideOf(match.options, seat) === match.round.winner && !spoilt.has(seat),
      )
    );
  };
}

export const ACHIEVEMENTS: readonly Achievement<Match, GameEvent>[] = [
  {
    id: "ladder",
    title: "Top Rung",
    task: "Win the last fight of the ladder.",
    watch:
      () =>
      (_, { options, rung }) =>
        options.kind === "ladder" && rung >= RUNGS.length,
  },
  {
    id: "pacifist",
    title: "Bystander",
    task: "Win a round without dropping a bomb.",
    watch: () => winningWithout("bombDropped"),
  },
  {
    id: "bare",
    title: "Bare Paws",
    task: "Win a round without a power-up.",
    watch: () => winningWithout("collected"),
  },
  {
    id: "hat-trick",
    title: "Hat Trick",
    task: "Knock out three rivals in one round.",
    watch() {
      let falls: { readonly seat: number; readonly blamed: number }[] = [];
      return (event, match) => {
        if (event.type === "phaseBegan") falls = [];
        if (event.type !== "fell") return false;
        falls.push(event);
        const { options } = match;
        const knockoutsBy = (person: number): number =>
          falls.filter(
            ({ seat, blamed }) =>
              blamed & (1 << person) && sideOf(options, seat) !== sideOf(options, person),
          ).length;
        return seatsOfPeople(match).some((person) => knockoutsBy(person) >= 3);
      };
    },
  },
  {
    id: "chain",
    title: "Domino Rally",
    task: "Set off four of your own bombs in one blast.",
    watch: () => (event, match) =>
      event.type === "blast" &&
      seatsOfPeople(match).some(
        (seat) => event.owners.filter((owner) => owner === seat).length >= 4,
      ),
  },
];
