import { shuffled } from "../../../sim/random.ts";
import { floorAt, isBurning, isVacant, standing } from "./board.ts";
import { curseAtRandom } from "./curses.ts";
import type { Emit } from "./events.ts";
import { cellAt } from "./geometry.ts";
import { award } from "./points.ts";
import { type Bomber, type Match, POWERS } from "./state.ts";
import { TUNING } from "./tuning.ts";

/** Bombers who reach a power-up on the same tick each get it. */
export function collectPowerUps(match: Match, emit: Emit): void {
  const { round } = match;
  const bombers = standing(round);
  for (const bomber of bombers) {
    const cell = cellAt(bomber);
    const powerUp = round.powerUps[cell];
    if (!powerUp) continue;
    emit({ type: "collected", cell, seat: bomber.seat, powerUp });
    if (powerUp === "skull") {
      curseAtRandom(match, bomber, emit);
    } else {
      bomber.powers[powerUp] = Math.min(bomber.powers[powerUp] + 1, TUNING.maxPowerUps[powerUp]);
      award(match, bomber, TUNING.points.powerUp);
    }
  }
  for (const bomber of bombers) round.powerUps[cellAt(bomber)] = null;
}

/** Throws all that a fallen bomber had collected onto free cells, as far as there are any. */
export function scatterPowerUps({ round, random }: Match, bomber: Bomber, emit: Emit): void {
  const isFree = (cell: number): boolean =>
    isVacant(round, cell) &&
    !round.powerUps[cell] &&
    !isBurning(round, cell) &&
    !["warp", "tunnel"].includes(floorAt(round, cell).kind);
  const cells = shuffled(random, [...round.tiles.keys()].filter(isFree));

  for (const power of POWERS) {
    for (const cell of cells.splice(0, bomber.powers[power])) {
      round.powerUps[cell] = power;
      emit({ type: "scattered", cell, from: { x: bomber.x, y: bomber.y } });
    }
    bomber.powers[power] = 0;
  }
}
