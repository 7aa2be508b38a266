// What a place is worth to a bot. Every worth is in tiles of walking, so that one subtraction weighs
// it against the way there.

import { below } from "../../../../sim/random.ts";
import { TICKS_PER_SECOND } from "../../../../sim/rules.ts";
import { ageOf, floorAt, isWalkable } from "../board.ts";
import { cellAt, DIRECTIONS, laneDistance, middleOf, neighbour, TILE } from "../geometry.ts";
import type { Bomb, Bomber, Round } from "../state.ts";
import { TUNING } from "../tuning.ts";
import { FOREVER } from "./danger.ts";
import { NEARBY_TILES } from "./outlook.ts";
import type { Routes } from "./routes.ts";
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
  /** Where a rival's next bomb would leave no way out. */
  deathTrap: -30,
  /** For a way out of danger that a rival could block. */
  contestedEscape: -12,
  /** For each tile of a way that is under threat. */
  exposure: -2.5,
  /** For each tile of a way that a rival could set alight at any moment. */
  underTrigger: -15,
  /** For each second that a cell outlasts the spiral. */
  survival: 3,
};

const SEALED_IN_MARGIN_TICKS = 8;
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

/** Returns what a path loses by being open to rivals' bombs: zero or less. */
export function riskOf({ outlook, skill }: Situation, routes: Routes): (path: number[]) => number {
  const { me, round } = outlook.sight;
  const isUncontested = outlook.isThreatened(cellAt(me)) ? outlook.contestOf(routes) : () => true;

  const canBeSealedIn = (cell: number): boolean => {
    const there = { ...me, ...middleOf(cell) };
    if (me.curse?.kind === "butterfingers" && waysOut(round, cell) < 2) return true;
    return outlook.rivalsNear(there).some((rival) => {
      const here = cellAt(rival);
      return [here, ...DIRECTIONS.map((side) => neighbour(here, side))].some(
        (spot) =>
          isWalkable(round, spot) &&
          !outlook.afterDrop(rival, spot).hasShelter(there, SEALED_IN_MARGIN_TICKS),
      );
    });
  };

  const isTheirs = (bomb: Bomb): boolean =>
    bomb.isRemote && bomb.owner !== me.seat && ageOf(bomb) >= skill.reactionTicks;
  const ifTriggered = round.bombs.some(isTheirs)
    ? outlook.withBombs(
        round.bombs.map((bomb) => (isTheirs(bomb) ? { ...bomb, fuseTicks: 0 } : bomb)),
      )
    : null;

  return (path) => {
    const underTrigger = path.slice(1).filter((cell) => ifTriggered?.danger.burnsIn(cell) === 0);
    const exposed = path.slice(1).filter((cell) => outlook.danger.burnsIn(cell) < FOREVER).length;
    // The bot will think again long before the end of a long path, so that is judged partway.
    const stop = path[Math.min(path.length - 1, NEARBY_TILES)];
    return (
      exposed * WORTH.exposure +
      underTrigger.length * WORTH.underTrigger +
      (path.some((cell) => round.powerUps[cell] === "skull") ? WORTH.skull : 0) +
      (isUncontested(path) ? 0 : WORTH.contestedEscape) +
      (canBeSealedIn(stop) ? WORTH.deathTrap : 0)
    );
  };
}
