import type { Live } from "../../../contract/view.ts";
import type { Controller } from "../../../input/input.ts";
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
    hold(match, seat, buttonsOf(input.controller(CONTROLS, players[person]))),
  );
}

function buttonsOf(controller: Controller<Action>): number {
  const actions = [
    controller.latestOf("up", "down"),
    controller.latestOf("left", "right"),
    ...(["bomb", "trigger"] as const).filter((action) => controller.isHeld(action)),
  ];
  return actions.reduce((buttons, action) => (action ? buttons | BUTTONS[action] : buttons), 0);
}
