import { floorAt, isWalkable } from "./board.ts";
import { kickable, kickBomb } from "./bomb-motion.ts";
import { type Direction, DIRECTIONS, isVertical, opposite, TILE } from "./geometry.ts";
import { speedOf } from "./power-ups.ts";
import type { Bomber, Emit, Match, Round, Seat } from "./state.ts";

/** Where a bomber goes, and where it looks: the two differ while it slides round a corner. */
interface Stride {
  readonly heading: Direction;
  readonly facing: Direction;
}

const ALL_DIRECTIONS = 15;

/**
 * The directions that a bomber wants, indexed by whether it is muddled and then by its keys. There
 * is at most one for each axis, since opposite keys cancel.
 */
const WANTED = [false, true].map((isMuddled) =>
  Array.from({ length: ALL_DIRECTIONS + 1 }, (_, held) =>
    DIRECTIONS.filter((key) => held & key && !(held & opposite(key))).map((key) =>
      isMuddled ? opposite(key) : key,
    ),
  ),
);

export function moveBombers({ round, seats }: Match, emit: Emit): void {
  for (const bomber of round.bombers) {
    const seat = seats[bomber.seat];
    const wanted = WANTED[Number(bomber.curse?.kind === "muddled")][seat.held & ALL_DIRECTIONS];
    if (bomber.hasFallen || (wanted.length === 0 && bomber.heading === null)) continue;
    if (walk(round, bomber, seat, wanted)) continue;

    bomber.heading = null;
    if (wanted.length > 0 && !wanted.includes(bomber.facing)) bomber.facing = wanted[0];
    if (wanted.some((way) => kickBomb(round, bomber, way, emit))) seat.pendingDirection = null;
  }
}

/** The way that a key sends this bomber, or equally the key that sends it a given way. */
export function muddle(bomber: Bomber, direction: Direction): Direction {
  return bomber.curse?.kind === "muddled" ? opposite(direction) : direction;
}

/**
 * Spends the tick's movement, choosing afresh at the middle of each cell so that a turn costs no
 * distance. Returns false if the bomber ends at a standstill.
 */
function walk(round: Round, bomber: Bomber, seat: Seat, wanted: readonly Direction[]): boolean {
  for (let left = speedOf(round.tuning, bomber); left > 0;) {
    const pending = seat.pendingDirection === null ? null : muddle(bomber, seat.pendingDirection);
    const stride = chooseStride(round, bomber, wanted, pending);
    if (!stride) return false;
    left -= round.grid.advance(bomber, stride.heading, left);
    bomber.heading = stride.heading;
    bomber.facing = stride.facing;
    if (stride.heading === pending) seat.pendingDirection = null;
  }
  return true;
}

function chooseStride(
  round: Round,
  bomber: Bomber,
  wanted: readonly Direction[],
  pending: Direction | null,
): Stride | null {
  const { grid } = round;
  if (wanted.length === 0) return glide(round, bomber);
  if (wanted.length === 1) return strideToward(round, bomber, wanted[0]);

  // Of two keys, a newly pressed one comes first, and otherwise the one that turns.
  const axis = isVertical(bomber.heading ?? bomber.facing);
  const first =
    wanted.find((way) => way === pending) ??
    wanted.find((way) => isVertical(way) !== axis) ??
    wanted[0];
  const second = first === wanted[0] ? wanted[1] : wanted[0];

  const towardFirst = strideToward(round, bomber, first);
  const isLateTurn =
    first === pending && grid.offsetOf(bomber).length <= round.tuning.lateTurnReach;
  if (towardFirst?.heading === first) return towardFirst;
  if (towardFirst?.heading === opposite(second) && isLateTurn) return towardFirst;
  const stopsToKick =
    first === pending &&
    grid.offsetOf(bomber).side === null &&
    kickable(round, bomber, grid.neighbour(grid.cellAt(bomber), first), first);
  if (stopsToKick) return null;
  const towardSecond = strideToward(round, bomber, second);
  return towardSecond?.heading === second ? towardSecond : (towardFirst ?? towardSecond);
}

/** Straight ahead if that is open, or sideways to a near corridor that leads that way. */
function strideToward(round: Round, bomber: Bomber, facing: Direction): Stride | null {
  const { grid } = round;
  const { side, length } = grid.offsetOf(bomber);
  if (side === null || isVertical(side) === isVertical(facing)) {
    return canGoStraight(round, bomber, facing) ? { heading: facing, facing } : null;
  }
  const leadsOn = (from: number): boolean => {
    const ahead = grid.neighbour(from, facing);
    return isWalkable(round, ahead) || kickable(round, bomber, ahead, facing) !== null;
  };
  const cell = grid.cellAt(bomber);
  if (leadsOn(cell)) return { heading: opposite(side), facing };

  const beside = grid.neighbour(cell, side);
  const isNearCorner =
    TILE - length <= round.tuning.cornerReach && isWalkable(round, beside) && leadsOn(beside);
  return isNearCorner ? { heading: side, facing } : null;
}

/** For a bomber that is on a lane which runs in that direction. */
export function canGoStraight(round: Round, bomber: Bomber, direction: Direction): boolean {
  const { grid } = round;
  const isShortOfMiddle = grid.offsetOf(bomber).side === opposite(direction);
  return isShortOfMiddle || isWalkable(round, grid.neighbour(grid.cellAt(bomber), direction));
}

/** With no key held, a bomber on ice keeps going. */
function glide(round: Round, bomber: Bomber): Stride | null {
  const { heading, facing } = bomber;
  if (heading === null || floorAt(round, round.grid.cellAt(bomber)).kind !== "ice") return null;
  return canGoStraight(round, bomber, heading) ? { heading, facing } : null;
}
