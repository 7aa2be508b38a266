import { WALL } from "../../../kernels/flames.ts";
import { TICKS_PER_SECOND } from "../../../sim/rules.ts";
import { ARENA_IDS, type ArenaId, FLOORS } from "./arenas.ts";
import { isGrounded } from "./board.ts";
import type { Emit } from "./events.ts";
import {
  cellAt,
  cellOf,
  COLUMNS,
  type Direction,
  DIRECTIONS,
  EAST,
  mirrorsOf,
  neighbour,
  NORTH,
  ROWS,
  SOUTH,
  WEST,
} from "./geometry.ts";
import type { Round } from "./state.ts";
import { TUNING } from "./tuning.ts";

/** Every cell inside the border, clockwise from the top left to the middle. */
function windInwards(): number[] {
  const turns: Direction[] = [EAST, SOUTH, WEST, NORTH];
  const cells: number[] = [];
  let cell = cellOf(0, 1);
  // Each leg is one shorter than the last one on its axis.
  for (let turn = 0, legs = [COLUMNS - 2, ROWS - 3]; legs[turn % 2] > 0; legs[turn++ % 2]--) {
    for (let step = 0; step < legs[turn % 2]; step++) {
      cell = neighbour(cell, turns[turn % 4]);
      cells.push(cell);
    }
  }
  return cells;
}

/**
 * Brings forward each cell that the spiral would cut off. The ground that is left then stays in one
 * piece, so the end is a fight for the last cell and not a guess at which pocket closes last.
 */
function withoutPockets(spiral: readonly number[]): number[] {
  const left = new Set(spiral);
  const sidesLeft = (cell: number): number[] =>
    DIRECTIONS.map((way) => neighbour(cell, way)).filter((side) => left.has(side));
  const order: number[] = [];
  for (const cell of left) {
    const pockets = sidesLeft(cell).filter((side) => left.size > 2 && sidesLeft(side).length === 1);
    for (const next of [...pockets, cell]) {
      left.delete(next);
      order.push(next);
    }
  }
  return order;
}

/** By arena, then by mirror. */
const SPIRALS = Object.fromEntries(
  ARENA_IDS.map((arena) => {
    const cells = withoutPockets(
      windInwards().filter((cell) => FLOORS[arena][cell].kind !== "wall"),
    );
    return [arena, [0, 1, 2, 3].map((mirror) => cells.map((cell) => mirrorsOf(cell)[mirror]))];
  }),
) as Record<ArenaId, number[][]>;

/** The cells still to be walled, in order, with the ticks until each is. None before sudden death. */
export function comingWalls(round: Round): { cell: number; ticks: number }[] {
  if (!round.isSuddenDeath) return [];
  let ticks = round.clockTicks;
  return SPIRALS[round.arena][round.mirror].slice(round.wallsDropped).map((cell, turn) => {
    const wall = { cell, ticks };
    ticks += ticksAfterWall(round, round.wallsDropped + turn);
    return wall;
  });
}

function ticksAfterWall({ isHurried }: Round, wall: number): number {
  const { outer, inner } = isHurried ? TUNING.hurriedWallTicks : TUNING.wallTicks;
  return wall < TUNING.outerWalls ? outer : inner;
}

export function runClock(round: Round, emit: Emit): void {
  round.clockTicks--;
  if (round.isSuddenDeath) {
    if (round.clockTicks === 0) dropWall(round, emit);
  } else if (round.clockTicks === 0) {
    round.isSuddenDeath = true;
    round.clockTicks = TUNING.firstWallTicks;
    emit({ type: "suddenDeath" });
  } else if (round.clockTicks % TICKS_PER_SECOND === 0) {
    emit({ type: "secondPassed", secondsLeft: round.clockTicks / TICKS_PER_SECOND });
  }
}

function dropWall(round: Round, emit: Emit): void {
  round.clockTicks = ticksAfterWall(round, round.wallsDropped);
  const cell = SPIRALS[round.arena][round.mirror].at(round.wallsDropped);
  if (cell === undefined) return;
  round.wallsDropped++;
  round.tiles[cell] = WALL;
  round.powerUps[cell] = null;
  round.bombs = round.bombs.filter((bomb) => !isGrounded(bomb) || cellAt(bomb) !== cell);
  round.flames = round.flames.filter((flame) => flame.cell !== cell);
  emit({ type: "wallLanded", cell });
}

/** Spares people who have all fallen a long wait for the bots to finish. */
export function hurry(round: Round): void {
  round.clockTicks = Math.min(round.clockTicks, TUNING.hurriedRoundTicks);
  round.isHurried = true;
}
