// Changing the situation: going on from it, and going back.

import type { Emit } from "./events.ts";
import { firstSituation, type Situation } from "./moves.ts";
import type { Body, Game, Moment } from "./state.ts";
import type { Station } from "./station.ts";
import { CELL } from "./tuning.ts";

export function bodyAt({ level: { width } }: Station, { cell, stretch }: Situation): Body {
  return {
    x: (cell % width) * CELL + CELL / 2,
    y: Math.floor(cell / width) * CELL,
    neck: stretch * CELL,
    speedX: 0,
    speedY: 0,
    isRiding: false,
    isLeaning: false,
  };
}

/** Whether a step is one that the bot might not be able to take back by itself. */
export function isWeighty({ stopAt, level }: Station, from: Situation, to: Situation): boolean {
  const isRide = stopAt[from.cell] !== undefined && (to.cell - from.cell) % level.width === 0;
  const hasFallen =
    !isRide && Math.floor(to.cell / level.width) > Math.floor(from.cell / level.width);
  return hasFallen || to.setting !== from.setting;
}

export function goOn(game: Game, to: Situation, emit: Emit): void {
  const { situation: from, moves } = game;
  const { station } = game.mains;
  if (isWeighty(station, from, to)) game.history.push({ situation: from, moves });
  for (const [index, cell] of station.springs.entries()) {
    if (to.setting.springs & ~from.setting.springs & (1 << index))
      emit({ type: "collected", cell });
  }
  game.situation = to;
  if (to.setting.panels === from.setting.panels) return;
  game.moves++;
  rewire(game);
}

export function undo(game: Game, emit: Emit): void {
  const moment = game.history.pop();
  if (!moment) return;
  goBack(game, moment);
  emit({ type: "undone" });
}

/** A restart can be undone like any other step. */
export function restart(game: Game, emit: Emit): void {
  const { situation, moves } = game;
  if (moves > 0 && game.phase === "play") game.history.push({ situation, moves });
  goBack(game, { situation: firstSituation(game.mains.station), moves: 0 });
  emit({ type: "restarted" });
}

function goBack(game: Game, { situation, moves }: Moment): void {
  Object.assign(game, {
    situation,
    moves,
    body: bodyAt(game.mains.station, situation),
    wish: null,
  });
  rewire(game);
}

function rewire(game: Game): void {
  Object.assign(game, powerOf(game));
}

export function powerOf({
  mains,
  situation,
}: Pick<Game, "mains" | "situation">): Pick<Game, "supply" | "liveArms"> {
  return { supply: mains.supply(situation.setting.panels), liveArms: mains.liveArms() };
}
