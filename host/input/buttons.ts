import type { Controller } from "./input.ts";

const OPPOSITES: Partial<Record<string, string>> = {
  up: "down",
  down: "up",
  left: "right",
  right: "left",
};

/** The bits of all that is held. Of two opposed directions, only the one pressed later counts. */
export function heldButtons<Action extends string>(
  controller: Controller<Action>,
  bits: Readonly<Partial<Record<NoInfer<Action>, number>>>,
): number {
  const counts = (action: Action): boolean => {
    const opposite = OPPOSITES[action] as Action | undefined;
    return opposite ? controller.latestOf(action, opposite) === action : controller.isHeld(action);
  };
  return (Object.entries(bits) as [Action, number][]).reduce(
    (held, [action, bit]) => (counts(action) ? held | bit : held),
    0,
  );
}
