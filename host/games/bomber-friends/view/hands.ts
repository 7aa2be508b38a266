import type { Live } from "../../../contract/view.ts";
import { heldButtons } from "../../../input/buttons.ts";
import { CONTROLS } from "../index.ts";
import { peopleIn } from "../rules/board.ts";
import { BOMB, type Command, hold, TRIGGER } from "../rules/buttons.ts";
import { EAST, NORTH, SOUTH, WEST } from "../rules/geometry.ts";
import type { Match } from "../rules/state.ts";

type Action = keyof typeof CONTROLS;

const BUTTONS: Record<Action, number> = {
  up: NORTH,
  down: SOUTH,
  left: WEST,
  right: EAST,
  bomb: BOMB,
  trigger: TRIGGER,
};

/** Turns what the people are holding into commands. */
export function commandsFrom({ input, players }: Live, match: Match): Command[] {
  return peopleIn(match.round).flatMap(({ seat }, person) =>
    hold(match, seat, heldButtons(input.controller(CONTROLS, players[person]), BUTTONS)),
  );
}
