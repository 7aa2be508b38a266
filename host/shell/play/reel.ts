import type { Logic } from "../../sim/logic.ts";
import { ignoreEvent, type Player, TICKS_PER_SECOND } from "../../sim/rules.ts";
import { Session } from "../../sim/session.ts";

/** Whatever is on the stage and moves tick by tick: a live game, a replay or an attract screen. */
export interface Reel {
  readonly state: unknown;
  readonly isOver: boolean;
  advance(emit: (event: unknown) => void): void;
}

export function recordedReel(session: Session, player: Player): Reel {
  return {
    state: session.state,
    get isOver() {
      return session.isOver;
    },
    advance: (emit) => session.advance(player.commands(session.state), emit),
  };
}

/** An attract screen opens this far in, so that something is already happening. */
const ATTRACT_HEAD_START_TICKS = 3 * TICKS_PER_SECOND;

export function demoReel(logic: Logic, seed: number): Reel {
  const { options, player } = logic.demo({ seed, isAttract: true });
  const reel = recordedReel(new Session(logic.rules, { options, seed }), player);
  for (let tick = 0; tick < ATTRACT_HEAD_START_TICKS; tick++) reel.advance(ignoreEvent);
  return reel;
}
