// The body's way across the floor. Whenever it comes to the edge of its cell, the puzzle decides.

import { BUTTON } from "./commands.ts";
import type { Emit } from "./events.ts";
import { bodyAt, goOn } from "./history.ts";
import { isPowered } from "./mains.ts";
import { attempt, headOf, obstaclesAt } from "./moves.ts";
import type { Game } from "./state.ts";
import { NOWHERE } from "./station.ts";
import { CELL, TUNING } from "./tuning.ts";

/** How far from the middle of its cell the bot can be before it touches the next. */
const LEEWAY = CELL / 2 - TUNING.halfWidth;

export function toward(value: number, goal: number, most: number): number {
  return value + Math.max(-most, Math.min(most, goal - value));
}

/** How far the body is to the right of the middle of its cell. */
export function offsetOf({ body, mains, situation }: Game): number {
  return body.x - bodyAt(mains.station, situation).x;
}

export function roll(game: Game, emit: Emit): void {
  const { body, held } = game;
  const steer = Math.sign(held & BUTTON.right) - Math.sign(held & BUTTON.left);
  const isBraking = steer * body.speedX <= 0 && body.speedX !== 0;
  body.speedX = toward(
    body.speedX,
    steer * TUNING.topSpeed,
    isBraking ? TUNING.braking : TUNING.acceleration,
  );
  const before = offsetOf(game);
  body.x += body.speedX;
  if (body.speedX === 0 && isAtBerth(game))
    body.x -= before - toward(before, 0, TUNING.dockingSpeed);

  const offset = offsetOf(game);
  const side = Math.sign(offset);
  const obstacles =
    Math.abs(offset) > LEEWAY
      ? obstaclesAt(game.mains.station, game.supply, game.situation, side)
      : [];
  const isPushing = obstacles.length > 0 && steer === side;
  if (obstacles.length > 0) {
    // What has shut against the bot eases it out; what it rolls into stops it dead.
    const allowed = Math.max(LEEWAY, side * before - TUNING.dockingSpeed);
    body.x -= side * Math.max(0, Math.abs(offset) - allowed);
    if (side * body.speedX > 0) body.speedX = 0;
    if (isPushing && !body.isLeaning) bump(game, side, obstacles, emit);
  } else if (Math.abs(offset) > CELL / 2) {
    tryRolling(game, side, emit);
  }
  body.isLeaning = isPushing;
}

function isAtBerth({ mains: { station }, situation }: Game): boolean {
  return (
    "panel" in station.level.tiles[headOf(station, situation)] ||
    station.stopAt[situation.cell] !== undefined
  );
}

function tryRolling(game: Game, side: number, emit: Emit): void {
  const next = attempt(
    game.mains.station,
    game.supply,
    game.situation,
    side < 0 ? "left" : "right",
  );
  if (next) goOn(game, next, emit);
}

function bump(game: Game, side: number, obstacles: readonly number[], emit: Emit): void {
  const { station } = game.mains;
  for (const cell of obstacles.filter((each) => each !== NOWHERE)) {
    const isButton = station.level.tiles[cell].kind === "button";
    if (isButton && isPowered(station, game.supply, cell)) emit({ type: "pressed", cell });
    else
      emit({
        type: "bumped",
        cell,
        into: isButton ? "deadButton" : station.emitterAt[cell] === NOWHERE ? "wall" : "field",
      });
  }
  tryRolling(game, side, emit);
}
