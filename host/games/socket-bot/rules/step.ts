import { LAST_LEVEL, medalFor, MEDALS } from "./campaign.ts";
import { BUTTON, type Command } from "./commands.ts";
import type { Emit } from "./events.ts";
import { bodyAt, powerOf, restart, undo } from "./history.ts";
import { firstSituation } from "./moves.ts";
import { roll, toward } from "./rolling.ts";
import { type Game, type Options, type Phase, textOf } from "./state.ts";
import { CELL, TUNING } from "./tuning.ts";
import type { Wiring } from "./wiring.ts";
import { grantWish } from "./wishes.ts";

export function newGame(
  options: Options,
  seed: number,
  wiring: Wiring,
  level = options.mode === "custom" ? 0 : options.level,
): Game {
  const mains = wiring(textOf({ options, level }));
  const situation = firstSituation(mains.station);
  return {
    options,
    seed,
    level,
    phase: "play",
    phaseTicks: 0,
    score: 0,
    situation,
    moves: 0,
    history: [],
    body: bodyAt(mains.station, situation),
    held: 0,
    wish: null,
    repeatTicks: 0,
    mains,
    ...powerOf({ mains, situation }),
  };
}

export function step(game: Game, commands: readonly Command[], wiring: Wiring, emit: Emit): void {
  if (game.phase === "won") return;
  for (const command of commands) obey(game, command, wiring, emit);
  game.phaseTicks++;
  if (game.phase === "ending" && game.phaseTicks >= TUNING.endingTicks) begin(game, "won", emit);
  if (game.phase !== "play") return;

  const { body } = game;
  body.neck = toward(body.neck, game.situation.stretch * CELL, TUNING.stretchSpeed);
  if (isOnFloor(game)) grantWish(game, emit);
  if (isOnFloor(game)) roll(game, emit);
  else travel(game, emit);
}

function obey(game: Game, command: Command, wiring: Wiring, emit: Emit): void {
  const wish = (move: "use" | "up" | "down"): void =>
    void (game.wish = { move, ticksLeft: TUNING.wishTicks });
  if (command.do === "hold") {
    const pressed = command.buttons & ~game.held;
    game.held = command.buttons;
    if (pressed & BUTTON.up) wish("up");
    else if (pressed & BUTTON.down) wish("down");
  } else if (game.phase === "cleared") {
    if (command.do === "next" || command.do === "restart") {
      enterLevel(game, game.level + Number(command.do === "next"), wiring, emit);
    }
  } else if (game.phase === "play" && !game.situation.hasLeft) {
    if (command.do === "use") wish("use");
    if (command.do === "undo") undo(game, emit);
    if (command.do === "restart") restart(game, emit);
  }
}

function enterLevel(game: Game, level: number, wiring: Wiring, emit: Emit): void {
  if (level > LAST_LEVEL) return begin(game, "ending", emit);
  const { options, seed, held } = game;
  // A level that is played again earns its points again, in place of the last ones.
  const score = game.score - (level === game.level ? pointsOf(game) : 0);
  Object.assign(game, newGame(options, seed, wiring, level), { held, score });
  begin(game, "play", emit);
}

function begin(game: Game, phase: Phase, emit: Emit): void {
  Object.assign(game, { phase, phaseTicks: 0 });
  emit({ type: "phaseBegan", phase });
}

function floorOf({ mains, situation }: Game): number {
  return bodyAt(mains.station, situation).y - (situation.hasLeft ? TUNING.exitClimb : 0);
}

export const isOnFloor = (game: Game): boolean => game.body.y === floorOf(game);

/** A ride or a fall, in which the bot is a passenger. */
function travel(game: Game, emit: Emit): void {
  const { body, situation } = game;
  const floor = floorOf(game);
  const left = Math.abs(floor - body.y);
  const stoppable = Math.ceil(Math.sqrt(2 * TUNING.rideAcceleration * left));
  body.speedY = body.isRiding
    ? Math.min(body.speedY + TUNING.rideAcceleration, TUNING.topRideSpeed, stoppable)
    : Math.min(body.speedY + TUNING.gravity, TUNING.topFallSpeed);
  body.speedX = 0;
  body.x = toward(body.x, bodyAt(game.mains.station, situation).x, 3 * TUNING.dockingSpeed);
  body.y = toward(body.y, floor, body.speedY);
  if (game.wish && --game.wish.ticksLeft <= 0) game.wish = null;
  if (body.y !== floor) return;

  if (situation.hasLeft) {
    game.score += pointsOf(game);
    begin(game, game.options.mode === "climb" ? "cleared" : "won", emit);
  } else {
    emit({ type: body.isRiding ? "arrived" : "landed" });
  }
  Object.assign(body, { speedY: 0, isRiding: false });
}

/** One point for bronze, to three for gold. */
function pointsOf({ moves, mains }: Game): number {
  return 1 + MEDALS.indexOf(medalFor(moves, mains.station.level.par ?? 0));
}
