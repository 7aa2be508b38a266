// Everything that changes in play, baked at one size of cell.

import type { Brush } from "../../../../gfx/brush.ts";
import { faded, PAPER, RAMPS } from "../../../../gfx/palette.ts";
import { oval, star, TURN } from "../../../../gfx/shapes.ts";
import { around, type Bounds, SpriteSheet } from "../../../../gfx/sprite.ts";
import { COLOURS, CROSSOVER } from "../../rules/level/tiles.ts";
import { paintSpring } from "./bot.ts";
import * as devices from "./devices.ts";
import * as doors from "./doors.ts";
import { paintCar } from "./lifts.ts";
import { LEVEL, paintBead, paintPanel, paintWire, UPRIGHT } from "./wires.ts";

const WIRE_FRAMES = 32;
const CROSSOVER_LIVES = [0, UPRIGHT, LEVEL, UPRIGHT | LEVEL];

/** Plain wires come first, without power and then with it, and then the crossover's four states. */
export function wireFrame(wire: number, live: number): number {
  return wire === CROSSOVER ? WIRE_FRAMES + CROSSOVER_LIVES.indexOf(live) : wire + (live ? 16 : 0);
}

/** Most devices have their frames without power, and then the same ones with it. */
export function frameOf(sheet: SpriteSheet, frame: number, isSecondHalf: boolean): number {
  const half = sheet.frames / 2;
  return (Math.floor(frame) % half) + (isSecondHalf ? half : 0);
}

type Paint = (brush: Brush, frame: number) => void;
type Recipe = readonly [bounds: Bounds, frames: number, paint: Paint];

const twice = (
  bounds: Bounds,
  frames: number,
  paint: (brush: Brush, frame: number, isSecondHalf: boolean) => void,
): Recipe => [bounds, 2 * frames, (brush, frame) => paint(brush, frame % frames, frame >= frames)];

const wiring = (paint: (brush: Brush, wire: number, live: number) => void): Recipe => [
  around(51),
  WIRE_FRAMES + CROSSOVER_LIVES.length,
  (brush, frame) =>
    frame < WIRE_FRAMES
      ? paint(brush, frame % 16, frame >> 4)
      : paint(brush, CROSSOVER, CROSSOVER_LIVES[frame - WIRE_FRAMES]),
];

const relay = (angle: number): Recipe =>
  twice(around(62), devices.RELAY_FRAMES, (brush, frame, isCarrying) =>
    brush.at({ angle }, () =>
      devices.paintRelay(brush, frame / (devices.RELAY_FRAMES - 1), isCarrying),
    ),
  );

const mote = (colour: string): Recipe => [
  around(14),
  6,
  (brush, frame) => brush.fill(star(0, 0, 13 - frame * 2, 4.5 - frame * 0.6, 4), colour),
];

const RECIPES = {
  wire: wiring(paintWire),
  panel: wiring(paintPanel),
  bead: [around(22), 1, paintBead],
  source: [around(86), 12, (brush, frame) => devices.paintSource(brush, frame / 12)],
  emitter: twice(around(52, 78), 1, (brush, _, isOn) => devices.paintEmitter(brush, isOn)),
  field: [around(52), devices.FIELD_FRAMES, devices.paintField],
  motor: twice(around(52), devices.MOTOR_FRAMES, (brush, frame, isOn) =>
    devices.paintMotor(brush, isOn, frame / devices.MOTOR_FRAMES),
  ),
  levelRelay: relay(0),
  uprightRelay: relay(Math.PI / 2),
  lamp: twice(around(36), 1, (brush, _, isOn) => devices.paintLamp(brush, isOn)),
  lamplight: [around(devices.LAMP_REACH), 1, devices.paintLamplight],
  leaf: twice(around(54), COLOURS.length, doors.paintLeaf),
  doorway: twice(around(54), COLOURS.length, doors.paintDoorway),
  button: twice(around(86), COLOURS.length, doors.paintButton),
  plunger: twice(around(80, 34), COLOURS.length, doors.paintPlunger),
  padlock: [around(28, 90), COLOURS.length, doors.paintPadlock],
  car: twice(around(54, 122), 2, (brush, frame, isRunning) =>
    paintCar(brush, frame === 1, isRunning),
  ),
  spring: [around(68), 12, (brush, frame) => paintSpring(brush, Math.sin((frame / 12) * TURN))],
  spark: mote(RAMPS.sun.light),
  plasma: mote(RAMPS.orchid.light),
  twinkle: mote(RAMPS.aqua.light),
  dust: [
    around(22),
    6,
    (brush, frame) => brush.fill(oval(0, 0, 8 + frame * 2.4), faded(PAPER, 0.42 - frame * 0.07)),
  ],
} satisfies Record<string, Recipe>;

export type SheetName = keyof typeof RECIPES;
export type Sheets = Readonly<Record<SheetName, SpriteSheet>>;

export function bakeSheets(cellPixels: number): Sheets {
  const baked = Object.entries<Recipe>(RECIPES).map(([name, recipe]) => [
    name,
    new SpriteSheet(cellPixels / 100, ...recipe),
  ]);
  return Object.fromEntries(baked) as Sheets;
}
