import type { Grid } from "../../../kernels/grid.ts";
import { createRandom, pick, type Random } from "../../../sim/random.ts";
import { ahead, FLOOR, STARTS } from "./pantry.ts";
import { type Command, type GameEvent, type Raid, TUNING } from "./state.ts";

type Emit = (event: GameEvent) => void;

export function newRaid(seed: number): Raid {
  const random = createRandom(seed);
  const cheese = placeCheese(random, STARTS.mouse);
  return {
    outcome: "running",
    tick: 0,
    random,
    ...STARTS,
    cheese,
    eaten: 0,
    heading: null,
    wish: null,
  };
}

export function step(raid: Raid, commands: readonly Command[], grid: Grid, emit: Emit): void {
  if (raid.outcome !== "running") return;
  for (const { turn } of commands) raid.wish = turn;
  // The cat sleeps until the first command.
  if (raid.wish === null) return;
  raid.tick++;
  if (raid.tick % TUNING.mouseStepTicks === 0) moveMouse(raid);
  if (raid.tick % catStepTicksOf(raid) === 0) moveCat(raid, grid);
  if (raid.cat === raid.mouse) lose(raid, emit);
  else if (raid.cheese === raid.mouse) eat(raid, emit);
}

function moveMouse(raid: Raid): void {
  if (raid.wish && ahead(raid.mouse, raid.wish) !== raid.mouse) raid.heading = raid.wish;
  if (raid.heading) raid.mouse = ahead(raid.mouse, raid.heading);
}

function catStepTicksOf({ tick }: Raid): number {
  return Math.max(1, TUNING.catStepTicks - Math.floor(tick / TUNING.quickenTicks));
}

function moveCat(raid: Raid, grid: Grid): void {
  // A path starts with the cat's own cell, and has no other if the mouse has run into it.
  raid.cat = grid.path(raid.cat, raid.mouse)?.at(1) ?? raid.cat;
}

function lose(raid: Raid, emit: Emit): void {
  raid.outcome = "lost";
  emit("caught");
}

function eat(raid: Raid, emit: Emit): void {
  raid.eaten++;
  raid.cheese = placeCheese(raid.random, raid.mouse);
  if (raid.eaten === TUNING.cheesesToWin) raid.outcome = "won";
  emit("ate");
}

function placeCheese(random: Random, mouse: number): number {
  const elsewhere = FLOOR.filter((cell) => cell !== mouse);
  return pick(random, elsewhere);
}
