import * as v from "valibot";
import { BLOCK, OPEN, WALL } from "../../../kernels/flames.ts";
import type { Schema } from "../../../sim/rules.ts";
import { integer, list, randomSchema } from "../../../sim/schemas.ts";
import { ARENA_IDS, FLOORS } from "./arenas.ts";
import { ALL_BUTTONS } from "./buttons.ts";
import { CELLS, COLUMNS, DIRECTIONS, ROWS, TILE } from "./geometry.ts";
import { RUNGS } from "./ladder.ts";
import { BOT_LEVELS, optionsSchema, SEATS } from "./options.ts";
import { CURSES, type Match, PHASES, POWERS, type Round } from "./state.ts";
import { TUNING } from "./tuning.ts";

const count = integer(0);
const seatNumber = integer(0, SEATS - 1);
const seatBits = integer(0, (1 << SEATS) - 1);
const direction = v.picklist(DIRECTIONS);
const point = { x: integer(TILE, (COLUMNS - 2) * TILE), y: integer(TILE, (ROWS - 2) * TILE) };

const bomber = v.object({
  ...point,
  seat: seatNumber,
  side: seatNumber,
  player: v.picklist(["human", ...BOT_LEVELS]),
  hasFallen: v.boolean(),
  facing: direction,
  heading: v.nullable(direction),
  powers: v.object(v.entriesFromList(POWERS, integer(0, TUNING.maxPowerUps.flame))),
  curse: v.nullable(v.object({ kind: v.picklist(CURSES), ticksLeft: integer(1) })),
  graceTicks: count,
  points: count,
  justWarped: v.boolean(),
});

const bomb = v.object({
  ...point,
  owner: seatNumber,
  sender: seatNumber,
  strength: integer(1, COLUMNS),
  fuseTicks: integer(0, TUNING.remoteFuseTicks),
  isRemote: v.boolean(),
  motion: v.variant("kind", [
    v.object({ kind: v.literal("resting") }),
    v.object({ kind: v.literal("sliding"), direction }),
    v.object({
      kind: v.literal("flying"),
      direction,
      tiles: integer(1, TUNING.throwTiles),
      ticks: integer(1, TUNING.throwTicks),
      ticksLeft: integer(1, TUNING.throwTicks),
    }),
  ]),
});

const flame = v.object({
  cell: integer(0, CELLS - 1),
  arms: integer(1, 31),
  ticksLeft: integer(1, TUNING.flameTicks),
  owners: seatBits,
  senders: seatBits,
});

const round: Schema<Round> = v.object({
  arena: v.picklist(ARENA_IDS),
  mirror: integer(0, 3),
  clockTicks: integer(1, TUNING.roundTicks),
  isSuddenDeath: v.boolean(),
  wallsDropped: integer(0, CELLS),
  isHurried: v.boolean(),
  isDecidedOnPoints: v.boolean(),
  hitStopTicks: count,
  tiles: list(v.picklist([OPEN, WALL, BLOCK]), CELLS),
  powerUps: list(v.nullable(v.picklist([...POWERS, "skull"])), CELLS),
  bombers: list(bomber, 2, SEATS),
  bombs: list(bomb, 0, CELLS),
  flames: list(flame, 0, CELLS * TUNING.flameTicks),
  winner: v.nullable(seatNumber),
});

/** Movement relies on these two facts, and would otherwise leave the arena or never stop. */
function isSound({ arena, tiles, bombers, bombs }: Round): boolean {
  const hasItsWalls = FLOORS[arena].every(({ kind }, at) => kind !== "wall" || tiles[at] === WALL);
  return (
    hasItsWalls && [...bombers, ...bombs].every(({ x, y }) => x % TILE === 0 || y % TILE === 0)
  );
}

/** A save is the state itself, which is plain data. */
export const saveSchema: Schema<Match> = v.object({
  options: optionsSchema,
  random: randomSchema,
  phase: v.picklist(PHASES),
  phaseTicks: count,
  roundNumber: integer(1),
  seats: list(
    v.object({
      held: integer(0, ALL_BUTTONS),
      wish: v.nullable(direction),
      bombPressTicks: count,
      triggerPressed: v.boolean(),
      wins: count,
      knockouts: count,
      score: count,
    }),
    SEATS,
  ),
  rung: integer(0, RUNGS.length),
  lives: integer(0, TUNING.maxLadderLives),
  round: v.pipe(round, v.check(isSound, "a wall is missing, or something is off the lanes")),
});
