import { shuffled } from "../../../sim/random.ts";
import { capacityOf, strengthOf } from "./abilities.ts";
import { bombAt, bombsOut, isGrounded, isWalkable, nextRemote, standing } from "./board.ts";
import { throwBomb } from "./bomb-motion.ts";
import type { Emit } from "./events.ts";
import { cellAt, middleOf } from "./geometry.ts";
import type { Bomber, Match, Round } from "./state.ts";
import { TUNING } from "./tuning.ts";

/** A fuse waits while its bomb is in the air. */
export function burnFuses(round: Round): void {
  for (const bomb of round.bombs) {
    if (isGrounded(bomb) && bomb.fuseTicks > 0) bomb.fuseTicks--;
  }
}

export function useBombs({ round, seats, random }: Match, emit: Emit): void {
  const bombers = standing(round);
  const pressing = bombers.filter(({ seat }) => seats[seat].bombPressTicks > 0);
  // Two may reach for one cell on one tick; drawing lots favours no seat.
  for (const bomber of shuffled(random, pressing)) {
    if (dropBomb(round, bomber, emit) || throwBombUnderfoot(round, bomber, emit)) {
      seats[bomber.seat].bombPressTicks = 0;
    }
  }
  for (const bomber of bombers) {
    if (bomber.curse?.kind === "butterfingers") dropBomb(round, bomber, emit);
    if (seats[bomber.seat].triggerPressed) triggerOldest(round, bomber);
  }
}

function dropBomb(round: Round, bomber: Bomber, emit: Emit): boolean {
  const cell = cellAt(bomber);
  if (bombsOut(round, bomber) >= capacityOf(bomber) || !isWalkable(round, cell)) return false;
  const isRemote = bomber.powers.remote > 0;
  round.bombs.push({
    ...middleOf(cell),
    owner: bomber.seat,
    sender: bomber.seat,
    strength: strengthOf(bomber),
    fuseTicks: isRemote ? TUNING.remoteFuseTicks : TUNING.fuseTicks,
    isRemote,
    motion: { kind: "resting" },
  });
  emit({ type: "bombDropped", cell, seat: bomber.seat });
  return true;
}

function throwBombUnderfoot(round: Round, bomber: Bomber, emit: Emit): boolean {
  const bomb = bombAt(round, cellAt(bomber));
  if (!bomb || bomber.powers.throw === 0) return false;
  throwBomb(bomb, bomber, emit);
  return true;
}

function triggerOldest(round: Round, bomber: Bomber): void {
  const oldest = nextRemote(round, bomber);
  if (oldest) oldest.fuseTicks = 0;
}

/** With nobody left to trigger them, a fallen bomber's remote bombs become ordinary ones. */
export function releaseRemoteBombs(round: Round, { seat }: Bomber): void {
  for (const bomb of round.bombs.filter(({ owner }) => owner === seat)) {
    bomb.isRemote = false;
    bomb.fuseTicks = Math.min(bomb.fuseTicks, TUNING.fuseTicks);
  }
}
