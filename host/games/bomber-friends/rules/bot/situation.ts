import { BLOCK } from "../../../../kernels/flames.ts";
import type { Random } from "../../../../sim/random.ts";
import { capacityOf } from "../abilities.ts";
import { bombsOut } from "../board.ts";
import type { Bomber } from "../state.ts";
import type { Outlook, Senses } from "./outlook.ts";

/** How long a rival is assumed to take to notice a bomb and start running. */
const RIVAL_REACTION_TICKS = 20;

/** All that one thought is based on. */
export interface Situation extends Senses {
  readonly outlook: Outlook;
  readonly random: Random;
  /** The cells that the bot's bomb would burn from a given cell. */
  readonly reachFrom: (cell: number) => readonly number[];
  /** False for a while after the bot has come to a cell to bomb it and found that it could not. */
  readonly mayBombAt: (cell: number) => boolean;
}

export function hasBombToSpare({ outlook, skill }: Situation): boolean {
  const { me, round } = outlook.sight;
  return bombsOut(round, me) < Math.min(capacityOf(me), skill.bombsAtOnce);
}

/** How many crates a bomb in this cell would break that nothing else is about to. */
export function cratesInReach({ outlook, reachFrom }: Situation, cell: number): number {
  const { tiles } = outlook.round;
  return reachFrom(cell).filter((at) => tiles[at] === BLOCK && !outlook.isThreatened(at)).length;
}

/** How many rivals, who are safe now, the bot's bomb in this cell would leave nowhere to run. */
export function rivalsTrapped({ outlook }: Situation, cell: number): number {
  const { me } = outlook.sight;
  const after = outlook.afterDrop(me, cell);
  const isTrapped = (rival: Bomber): boolean =>
    !after.hasShelter(rival, RIVAL_REACTION_TICKS) && outlook.hasShelter(rival, 0);
  return outlook.rivalsNear(me).filter(isTrapped).length;
}
