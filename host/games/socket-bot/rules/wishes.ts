// Space, up and down. A press is kept for a few ticks, until there is something for it to do.

import { BUTTON } from "./commands.ts";
import type { Emit } from "./events.ts";
import { goOn, isWeighty } from "./history.ts";
import { attempt, headOf, isRunning, type Situation } from "./moves.ts";
import { offsetOf } from "./rolling.ts";
import type { Game } from "./state.ts";
import { CELL, TUNING } from "./tuning.ts";

export function grantWish(game: Game, emit: Emit): void {
  const { wish, held, body, situation } = game;
  const isReady = body.neck === situation.stretch * CELL;
  if (game.repeatTicks > 0) game.repeatTicks--;
  if (!isReady) return;

  const repeated =
    game.repeatTicks > 0 ? null : held & BUTTON.up ? "up" : held & BUTTON.down ? "down" : null;
  const move = wish?.move ?? repeated;
  if (move === null) return;
  const isGranted = move === "use" ? swapNearby(game, emit) : riseOrSink(game, move, emit);
  if (!wish) return;
  // At rest, waiting could not help.
  const isHopeless =
    --wish.ticksLeft <= 0 || (body.speedX === 0 && !(held & (BUTTON.left | BUTTON.right)));
  if (isGranted || isHopeless) game.wish = null;
  if (!isGranted && isHopeless) refuse(game, move, emit);
}

function refuse({ mains: { station }, supply, situation }: Game, move: string, emit: Emit): void {
  const shaft = station.stopAt[situation.cell];
  if (move === "use") emit({ type: "fumbled" });
  else if (shaft && !isRunning(station, supply, shaft))
    emit({ type: "stalled", motor: shaft.motor });
}

function riseOrSink(game: Game, move: "up" | "down", emit: Emit): boolean {
  const { situation, body } = game;
  const next = attempt(game.mains.station, game.supply, situation, move);
  if (!next) return false;
  body.isRiding = game.mains.station.stopAt[situation.cell] !== undefined;
  emit(
    body.isRiding
      ? { type: "departed" }
      : { type: "stretched", rise: next.stretch - situation.stretch },
  );
  game.repeatTicks = TUNING.repeatTicks;
  goOn(game, next, emit);
  return true;
}

/**
 * A socket works from a little beyond its cell. The puzzle sees the bot roll to it, swap and roll back,
 * so being forgiving allows nothing that the solver does not know about.
 */
function swapNearby(game: Game, emit: Emit): boolean {
  if (swap(game, game.situation, emit)) return true;
  const offset = offsetOf(game);
  const isOnSocket = game.mains.station.sockets.includes(
    headOf(game.mains.station, game.situation),
  );
  if (isOnSocket || Math.abs(offset) < CELL / 2 - TUNING.reachBeyond) return false;

  const stroll = (side: number): Situation | null => {
    const { mains, supply, situation } = game;
    const next = attempt(mains.station, supply, situation, side < 0 ? "left" : "right");
    return next && !isWeighty(mains.station, situation, next) ? next : null;
  };
  const beside = stroll(offset);
  if (!beside || !swap(game, beside, emit)) return false;
  const back = stroll(-offset);
  if (back) game.situation = back;
  // The panel has switched on a field where the bot was, so it stays by the socket.
  else game.body.x += (Math.sign(offset) * CELL) / 2 - offset;
  return true;
}

function swap(game: Game, from: Situation, emit: Emit): boolean {
  const { station } = game.mains;
  const next = attempt(station, game.supply, from, "use");
  if (!next) return false;
  game.situation = from;
  goOn(game, next, emit);
  emit({
    type: "swapped",
    cell: headOf(station, next),
    taken: next.setting.carried,
    placed: from.setting.carried,
  });
  return true;
}
