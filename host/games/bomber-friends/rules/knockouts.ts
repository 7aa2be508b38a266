import { OPEN, WALL } from "../../../kernels/flames.ts";
import { monsterTouching } from "./adventure/monsters.ts";
import { isBurning, standing } from "./board.ts";
import { releaseRemoteBombs } from "./bombs.ts";
import { rewardRider } from "./comebacks.ts";
import { TILE } from "./geometry.ts";
import { dropCrown } from "./goals.ts";
import { scatterPowerUps } from "./power-ups.ts";
import { award, leaderOf } from "./score.ts";
import type { Bomber, Emit, Match, Round } from "./state.ts";

/** A shield takes one flame or monster, but nothing survives a falling wall. */
export function hurtBombers(match: Match, emit: Emit): void {
  const { round } = match;
  const spared = round.isDecidedOnPoints ? leaderOf(round) : null;
  for (const bomber of round.bombers) {
    if (bomber.hasFallen) continue;
    if (
      round.tiles[round.grid.cellAt(bomber)] === WALL ||
      (spared && bomber.side !== spared.side)
    ) {
      fall(match, bomber, emit);
    } else if (bomber.graceTicks > 0) {
      bomber.graceTicks--;
    } else if (isCaught(round, bomber) || (round.stage && monsterTouching(round, bomber))) {
      if (bomber.powers.shield > 0) breakShield(round, bomber, emit);
      else fall(match, bomber, emit);
    }
  }
}

/**
 * A prediction calls this in place of `hurtBombers`. It keeps walls off bombers, since no rule or
 * bot expects a bomber inside a wall.
 */
export function spareBombers({ round }: Match): void {
  for (const bomber of standing(round)) {
    if (bomber.graceTicks > 0) bomber.graceTicks--;
    const cell = round.grid.cellAt(bomber);
    if (round.tiles[cell] === WALL) round.tiles[cell] = OPEN;
  }
}

function isCaught(round: Round, bomber: Bomber): boolean {
  if (round.flames.length === 0) return false;
  const { grid } = round;
  const cell = grid.cellAt(bomber);
  if (!isBurning(round, cell)) return false;
  const { side, length } = grid.offsetOf(bomber);
  if (side === null || length < TILE / 2 - round.tuning.flameTolerance) return true;
  const next = grid.neighbour(cell, side);
  return round.tiles[next] !== OPEN || isBurning(round, next);
}

function breakShield(round: Round, bomber: Bomber, emit: Emit): void {
  bomber.powers.shield--;
  bomber.graceTicks = round.tuning.shieldGraceTicks;
  emit({ type: "shieldBroken", seat: bomber.seat });
}

function fall(match: Match, bomber: Bomber, emit: Emit): void {
  const { options, round, seats } = match;
  const flames = round.flames.filter(({ cell }) => cell === round.grid.cellAt(bomber));
  const blamed = flames.reduce((bits, { owners }) => bits | owners, 0);
  bomber.hasFallen = true;
  bomber.curse = null;
  dropCrown(round, bomber);
  if (options.kind === "ladder" || !options.skipsHitStop)
    round.hitStopTicks = round.tuning.hitStopTicks;
  const victors = round.bombers.filter(
    ({ seat, side }) => side !== bomber.side && flames.some(({ senders }) => senders & (1 << seat)),
  );
  const monster =
    blamed === 0 ? (monsterTouching(round, bomber) ?? round.stage?.monsters.at(0)) : null;
  emit({ type: "fell", seat: bomber.seat, blamed, ...(monster && { monster: monster.kind }) });
  for (const rival of victors) {
    seats[rival.seat].knockouts++;
    award(match, rival, round.tuning.points.knockout[bomber.player]);
    rewardRider(round, rival, bomber, emit);
  }
  releaseRemoteBombs(round, bomber);
  if (round.stage) bomber.powers.remote = 0;
  else scatterPowerUps(match, bomber, emit);
}
