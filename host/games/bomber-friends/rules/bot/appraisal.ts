// What a place is worth to a bot. Every worth is in tiles of walking, so that one subtraction weighs
// it against the way there.

import { below } from "../../../../sim/random.ts";
import { TICKS_PER_SECOND } from "../../../../sim/rules.ts";
import { floorAt, isWalkable } from "../board.ts";
import { cellAt, DIRECTIONS, laneDistance, middleOf, neighbour, TILE } from "../geometry.ts";
import type { Bomber, Round } from "../state.ts";
import { TUNING } from "../tuning.ts";
import { FOREVER } from "./danger.ts";
import { cratesInReach, hasBombToSpare, rivalsTrapped, type Situation } from "./situation.ts";

export const WORTH = {
  firstCrate: 9,
  furtherCrate: 1.5,
  /** Where the bot's own bomb would leave a rival no way out. */
  trap: 25,
  keptGoal: 1.5,
  skull: -20,
  belt: -2,
  tunnel: -3,
  /** For each way out fewer than three, with a rival near. */
  missingExit: -1.5,
  /** For each rival near, after the first: a brawl is a lottery. */
  crowd: -5,
  /** For each second that a cell outlasts the spiral. */
  survival: 3,
};

const CLOSE_TILES = 4;

export function appraiser(situation: Situation, isWary: boolean): (cell: number) => number {
  const { outlook, skill, router, random } = situation;
  const { me, rivals, round } = outlook.sight;
  const canBomb = hasBombToSpare(situation);
  const stepsToRivals = rivals.map((rival) => router.stepsIgnoringCrates(round, cellAt(rival)));
  const stepsToRival = (cell: number): number =>
    stepsToRivals.reduce((least, steps) => Math.min(least, steps[cell]), FOREVER);

  const lure = (cell: number): number => {
    const powerUp = round.powerUps[cell];
    if (powerUp === "skull") return skill.shunsSkulls ? WORTH.skull : skill.greed;
    if (!powerUp || me.powers[powerUp] >= TUNING.maxPowerUps[powerUp]) return 0;
    return skill.greed + WORTH.firstCrate;
  };
  const digging = (cell: number): number => {
    const crates = canBomb && situation.mayBombAt(cell) ? cratesInReach(situation, cell) : 0;
    return crates === 0 ? 0 : WORTH.firstCrate + (crates - 1) * WORTH.furtherCrate;
  };
  // Beside a rival is as good as on top of it.
  const hunting = (cell: number): number =>
    canBomb && rivals.length > 0 ? -skill.hunger * Math.max(1, stepsToRival(cell)) : 0;
  const contagion = (cell: number): number => {
    const isCatching = (rival: Bomber, index: number): boolean =>
      rival.curse !== null && stepsToRivals[index][cell] <= 2;
    return isWary && !me.curse && rivals.some(isCatching) ? WORTH.skull : 0;
  };
  const trapping = (cell: number): number => {
    const isClose =
      laneDistance(me, middleOf(cell)) <= CLOSE_TILES * TILE && stepsToRival(cell) <= 2;
    if (!skill.readsRivals || !canBomb || !isClose || !situation.mayBombAt(cell)) return 0;
    return rivalsTrapped(situation, cell) > 0 ? WORTH.trap : 0;
  };
  const footing = (cell: number): number => {
    const { kind } = floorAt(round, cell);
    return kind === "tunnel" || kind === "belt" ? WORTH[kind] : 0;
  };
  const room = (cell: number): number => {
    if (!isWary || stepsToRival(cell) > CLOSE_TILES) return 0;
    const crowd = stepsToRivals.filter((steps) => steps[cell] <= CLOSE_TILES).length - 1;
    return Math.max(0, 3 - waysOut(round, cell)) * WORTH.missingExit + crowd * WORTH.crowd;
  };
  const survival = (cell: number): number =>
    round.isSuddenDeath ? (outlook.danger.walledIn[cell] / TICKS_PER_SECOND) * WORTH.survival : 0;
  const whim = (): number => below(random, 100) / 100;

  const parts = [lure, digging, hunting, contagion, trapping, footing, room, survival, whim];
  return (cell) => parts.reduce((total, part) => total + part(cell), 0);
}

function waysOut(round: Round, cell: number): number {
  return DIRECTIONS.filter((side) => isWalkable(round, neighbour(cell, side))).length;
}
