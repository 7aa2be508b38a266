import * as v from "valibot";
import { copyData } from "../../../sim/copy.ts";
import type { Schema } from "../../../sim/rules.ts";
import { integer } from "../../../sim/schemas.ts";
import { buttonsSchema } from "./commands.ts";
import { powerOf } from "./history.ts";
import { MAX_SIDE, MAX_SPRINGS } from "./level/level.ts";
import { readLevel } from "./level/text.ts";
import { NO_PANEL, PANELS } from "./level/tiles.ts";
import type { Situation } from "./moves.ts";
import {
  type Game,
  levelSchema,
  optionsSchema,
  PHASES,
  type Save,
  textOf,
  WISHES,
} from "./state.ts";
import { type Station, survey } from "./station.ts";
import { CELL } from "./tuning.ts";
import type { Wiring } from "./wiring.ts";

const panel = v.picklist([NO_PANEL, ...PANELS]);
const length = integer(-MAX_SIDE * CELL, MAX_SIDE * CELL);

const situationSchema = v.object({
  cell: integer(0),
  stretch: integer(0, MAX_SPRINGS),
  hasLeft: v.boolean(),
  setting: v.object({
    panels: v.array(panel),
    carried: panel,
    openDoors: integer(0, 15),
    springs: integer(0, (1 << MAX_SPRINGS) - 1),
  }),
});

function fits({ level, sockets }: Station, { cell, stretch, setting }: Situation): boolean {
  return (
    cell < level.tiles.length &&
    cell >= stretch * level.width &&
    setting.panels.length === sockets.length
  );
}

const shapeSchema: Schema<Save> = v.object({
  options: optionsSchema,
  seed: integer(0),
  level: levelSchema,
  phase: v.picklist(PHASES),
  phaseTicks: integer(0),
  score: integer(0),
  situation: situationSchema,
  moves: integer(0),
  history: v.array(v.object({ situation: situationSchema, moves: integer(0) })),
  body: v.object({
    x: length,
    y: length,
    neck: length,
    speedX: integer(-CELL, CELL),
    speedY: integer(-CELL, CELL),
    isRiding: v.boolean(),
    isLeaning: v.boolean(),
  }),
  held: buttonsSchema,
  wish: v.nullable(v.object({ move: v.picklist(WISHES), ticksLeft: integer(0) })),
  repeatTicks: integer(0),
});

export const saveSchema: Schema<Save> = v.pipe(
  shapeSchema,
  v.check((save) => {
    const station = survey(readLevel(textOf(save)));
    return [save, ...save.history].every(({ situation }) => fits(station, situation));
  }, "the save does not fit its level"),
);

/** It shares its parts with the game. */
export function savedPart(game: Game): Save {
  const { options, seed, level, phase, phaseTicks, score, situation, moves, history } = game;
  const { body, held, wish, repeatTicks } = game;
  return {
    options,
    seed,
    level,
    phase,
    phaseTicks,
    score,
    situation,
    moves,
    history,
    body,
    held,
    wish,
    repeatTicks,
  };
}

export function load(save: Save, wiring: Wiring): Game {
  const game = { ...copyData(save), mains: wiring(textOf(save)) };
  return { ...game, ...powerOf(game) };
}
