// Bombs on the move: kicked, thrown, or riding a belt.

import { beltAt, bombAt, isVacant } from "./board.ts";
import {
  type ArenaGrid,
  type Direction,
  isVertical,
  opposite,
  stepX,
  stepY,
  TILE,
} from "./geometry.ts";
import type { Bomb, Bomber, Emit, Match, Round } from "./state.ts";

/** The bomb in a cell, if this bomber could kick it that way. */
export function kickable(
  round: Round,
  { powers }: Bomber,
  cell: number,
  direction: Direction,
): Bomb | null {
  const bomb = powers.kick > 0 ? bombAt(round, cell) : undefined;
  return bomb?.motion.kind === "resting" && isVacant(round, round.grid.neighbour(cell, direction))
    ? bomb
    : null;
}

/** Kicks the bomb that a bomber is pushing against. Returns false if there is none to kick. */
export function kickBomb(round: Round, bomber: Bomber, direction: Direction, emit: Emit): boolean {
  const { grid } = round;
  const { side } = grid.offsetOf(bomber);
  const cell = grid.neighbour(grid.cellAt(bomber), direction);
  const bomb = kickable(round, bomber, cell, direction);
  if (!bomb || (side !== null && side !== direction)) return false;
  bomb.motion = { kind: "sliding", direction };
  bomb.sender = bomber.seat;
  emit({ type: "bombKicked", cell });
  return true;
}

export function throwBomb(round: Round, bomb: Bomb, { seat, facing }: Bomber, emit: Emit): void {
  emit({ type: "bombThrown", cell: round.grid.cellAt(bomb) });
  bomb.sender = seat;
  launch(round, bomb, facing, round.tuning.throwTiles, round.tuning.throwTicks);
}

export function moveBombs({ round }: Match, emit: Emit): void {
  const { grid } = round;
  for (const bomb of round.bombs) {
    const { motion } = bomb;
    switch (motion.kind) {
      case "resting":
        if (round.map.hasBelts || (bomb.x | bomb.y) % TILE !== 0)
          roll(round, bomb, round.tuning.beltSpeed, null);
        break;
      case "sliding":
        if (roll(round, bomb, round.tuning.kickSpeed, motion.direction)) break;
        bomb.motion = { kind: "resting" };
        emit({ type: "bombStopped", cell: grid.cellAt(bomb) });
        break;
      case "flying":
        if (--motion.ticksLeft === 0) land(round, bomb, motion.direction, emit);
        break;
    }
  }
}

/**
 * Moves a bomb along the lanes, the way that it was kicked or else with the belts. One that is out
 * of line, or whose way has closed, goes back to the middle of its cell. Returns false once it is
 * there and can go no farther.
 */
function roll(round: Round, bomb: Bomb, speed: number, kicked: Direction | null): boolean {
  const { grid } = round;
  for (let left = speed; left > 0;) {
    const way = kicked ?? beltAt(round, grid.cellAt(bomb));
    const { side } = grid.offsetOf(bomb);
    const isInLine = way !== null && (side === null || isVertical(side) === isVertical(way));
    if (isInLine && isVacant(round, grid.neighbour(grid.cellAt(bomb), way)))
      left -= grid.advance(bomb, way, left);
    else if (side !== null) left -= grid.advance(bomb, opposite(side), left);
    else return false;
  }
  return true;
}

function land(round: Round, bomb: Bomb, direction: Direction, emit: Emit): void {
  const cell = round.grid.cellAt(bomb);
  if (isVacant(round, cell)) bomb.motion = { kind: "resting" };
  else launch(round, bomb, direction, 1, round.tuning.bounceTicks);
  emit({ type: "bombBounced", cell });
}

function launch(
  { grid }: Round,
  bomb: Bomb,
  direction: Direction,
  tiles: number,
  ticks: number,
): void {
  Object.assign(bomb, grid.middleOf(cellAhead(grid, grid.cellAt(bomb), direction, tiles)));
  bomb.motion = { kind: "flying", direction, tiles, ticks, ticksLeft: ticks };
}

/** A bomb that flies over the border comes in again from the other side. */
export function cellAhead(
  grid: ArenaGrid,
  cell: number,
  direction: Direction,
  tiles: number,
): number {
  const wrap = (lane: number, lanes: number): number => 1 + ((lane - 1 + lanes - 2) % (lanes - 2));
  return grid.cellOf(
    wrap(grid.columnOf(cell) + stepX(direction) * tiles, grid.columns),
    wrap(grid.rowOf(cell) + stepY(direction) * tiles, grid.rows),
  );
}
