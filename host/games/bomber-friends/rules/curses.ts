import { pick } from "../../../sim/random.ts";
import { standing } from "./board.ts";
import type { Emit } from "./events.ts";
import { laneDistance } from "./geometry.ts";
import { type Bomber, CURSES, type Match, type Round } from "./state.ts";
import { TUNING } from "./tuning.ts";

export function curseAtRandom({ random }: Match, bomber: Bomber, emit: Emit): void {
  bomber.curse = { kind: pick(random, CURSES), ticksLeft: TUNING.curseTicks };
  emit({ type: "cursed", seat: bomber.seat, curse: bomber.curse.kind });
}

/** A curse is caught with the time that it has left, so two bombers cannot keep it alive. */
export function spreadCurses(round: Round, emit: Emit): void {
  const bombers = standing(round);
  for (const bomber of bombers) {
    if (bomber.curse && --bomber.curse.ticksLeft === 0) bomber.curse = null;
  }
  const carriers = bombers.filter(({ curse }) => curse);
  for (const bomber of bombers.filter(({ curse }) => !curse)) {
    const touching = carriers.find(
      (other) => laneDistance(bomber, other) <= TUNING.curseTouchReach,
    );
    if (!touching?.curse) continue;
    bomber.curse = { ...touching.curse };
    emit({ type: "cursed", seat: bomber.seat, curse: bomber.curse.kind });
  }
}
