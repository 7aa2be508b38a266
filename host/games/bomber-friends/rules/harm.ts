import { OPEN, WALL } from "../../../kernels/flames.ts";
import { isBurning, standing } from "./board.ts";
import { releaseRemoteBombs } from "./bombs.ts";
import type { Emit } from "./events.ts";
import { cellAt, driftOf, neighbour, TILE } from "./geometry.ts";
import { award, leaderOf } from "./points.ts";
import { scatterPowerUps } from "./power-ups.ts";
import type { Bomber, Match, Round } from "./state.ts";
import { TUNING } from "./tuning.ts";

/** A shield takes one flame, but nothing survives a falling wall. */
export function hurtBombers(match: Match, emit: Emit): void {
  const { round } = match;
  const spared = round.isDecidedOnPoints ? leaderOf(round) : null;
  for (const bomber of standing(round)) {
    if (round.tiles[cellAt(bomber)] === WALL || (spared && bomber.side !== spared.side)) {
      fall(match, bomber, emit);
    } else if (bomber.graceTicks > 0) {
      bomber.graceTicks--;
    } else if (isCaught(round, bomber)) {
      if (bomber.powers.shield > 0) breakShield(bomber, emit);
      else fall(match, bomber, emit);
    }
  }
}

function isCaught(round: Round, bomber: Bomber): boolean {
  const cell = cellAt(bomber);
  if (!isBurning(round, cell)) return false;
  const { side, length } = driftOf(bomber);
  if (side === null || length < TILE / 2 - TUNING.flameMercy) return true;
  const next = neighbour(cell, side);
  return round.tiles[next] !== OPEN || isBurning(round, next);
}

function breakShield(bomber: Bomber, emit: Emit): void {
  bomber.powers.shield--;
  bomber.graceTicks = TUNING.shieldGraceTicks;
  emit({ type: "shieldBroken", seat: bomber.seat });
}

function fall(match: Match, bomber: Bomber, emit: Emit): void {
  const { round, seats } = match;
  const flames = round.flames.filter(({ cell }) => cell === cellAt(bomber));
  const blamed = flames.reduce((bits, { owners }) => bits | owners, 0);
  bomber.hasFallen = true;
  bomber.curse = null;
  round.hitStopTicks = TUNING.hitStopTicks;
  for (const rival of round.bombers) {
    const { seat, side } = rival;
    if (side === bomber.side || !flames.some(({ senders }) => senders & (1 << seat))) continue;
    seats[seat].knockouts++;
    award(match, rival, TUNING.points.knockout[bomber.player]);
  }
  emit({ type: "fell", seat: bomber.seat, blamed });
  releaseRemoteBombs(round, bomber);
  scatterPowerUps(match, bomber, emit);
}
