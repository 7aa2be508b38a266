import {
  BLOCK,
  type FlameBoard,
  type FlameBomb,
  type Flames,
  NEVER,
  OPEN,
} from "../../../../kernels/flames.ts";
import { beltAt, flameBoardOf, isVacant, isWalkable } from "../board.ts";
import { cellAhead } from "../bomb-motion.ts";
import { cellAt, CELLS, COLUMNS, neighbour, TILE } from "../geometry.ts";
import type { Bomb, Round } from "../state.ts";
import { comingWalls } from "../sudden-death.ts";
import { TUNING } from "../tuning.ts";

/** Later than anything that can happen in a round. */
export const FOREVER = 100_000;
/** Someone else's remote bomb could go off at any time, so it is always taken to be this close. */
const REMOTE_SUSPICION_TICKS = 38;

/** When each cell is deadly, in ticks from now. */
export class Danger {
  private readonly firstBurn: Int32Array;
  private readonly lastBurn: Int32Array;
  private readonly burningFor = new Int32Array(CELLS);
  readonly walledIn = new Int32Array(CELLS).fill(FOREVER);
  readonly lastWallIn: number;
  /** The cells that are ever deadly. */
  readonly cells: number[] = [];

  constructor(kernel: Flames, round: Round, bombs: readonly FlameBomb[]) {
    const forecast = kernel.forecast(boardAfterRubble(round), bombs, {
      rubbleTicks: TUNING.flameTicks - 1,
    });
    this.firstBurn = forecast.firstBurn;
    this.lastBurn = forecast.lastBurn;
    for (const { cell, ticksLeft } of round.flames) {
      this.burningFor[cell] = Math.max(this.burningFor[cell], ticksLeft);
    }
    const walls = comingWalls(round);
    for (const { cell, ticks } of walls) this.walledIn[cell] = ticks;
    this.lastWallIn = walls.at(-1)?.ticks ?? FOREVER;
    for (let cell = 0; cell < CELLS; cell++) {
      if (this.isDeadlyDuring(cell, 0, FOREVER - 1)) this.cells.push(cell);
    }
  }

  /** Between a cell's first and last flame it is taken to burn throughout. */
  isDeadlyDuring(cell: number, fromTick: number, toTick: number): boolean {
    if (Math.max(fromTick, 0) < this.burningFor[cell] || toTick >= this.walledIn[cell]) return true;
    return toTick >= this.burnsIn(cell) && fromTick < this.lastBurn[cell] + TUNING.flameTicks;
  }

  /** Ticks until a bomb's flame reaches the cell, or FOREVER. */
  burnsIn(cell: number): number {
    return this.firstBurn[cell] === NEVER ? FOREVER : this.firstBurn[cell];
  }
}

/** A burning crate will be gone before most fuses end, so it is not trusted as a shield. */
function boardAfterRubble(round: Round): FlameBoard {
  const board = flameBoardOf(round);
  for (const { cell } of round.flames) if (board.tiles[cell] === BLOCK) board.tiles[cell] = OPEN;
  return board;
}

/** Where and when a bomb is expected to go off. A moving one may be stopped, so it has several. */
export function expectedBlasts(round: Round, bomb: Bomb, watcher: number): FlameBomb[] {
  const { motion, strength } = bomb;
  const patience = bomb.owner === watcher ? TUNING.fuseTicks : REMOTE_SUSPICION_TICKS;
  const fuse = bomb.isRemote ? Math.min(bomb.fuseTicks, patience) : bomb.fuseTicks;
  let cell = cellAt(bomb);

  if (motion.kind === "flying") {
    for (let hops = 0; hops < COLUMNS; hops++, cell = cellAhead(cell, motion.direction, 1)) {
      const airTicks = motion.ticksLeft + hops * TUNING.bounceTicks;
      if (isVacant(round, cell)) return [{ cell, strength, fuse: fuse + airTicks }];
    }
    return [];
  }

  const speed = motion.kind === "sliding" ? TUNING.kickSpeed : TUNING.beltSpeed;
  const blasts = [{ cell, strength, fuse }];
  for (let travel = fuse * speed; travel > 0; travel -= TILE) {
    const way = motion.kind === "sliding" ? motion.direction : beltAt(round, cell);
    // A bomber will stop a kicked bomb, but will have moved on before a belt brings one.
    const isClear = motion.kind === "sliding" ? isVacant : isWalkable;
    if (way === null || !isClear(round, neighbour(cell, way))) break;
    cell = neighbour(cell, way);
    blasts.push({ cell, strength, fuse });
  }
  return motion.kind === "sliding" ? blasts.slice(-2) : blasts;
}
