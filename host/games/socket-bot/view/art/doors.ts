// Doors and their buttons, which match in symbol as well as in colour.

import type { Brush } from "../../../../gfx/brush.ts";
import { faded, hazed, INK, PAPER, RAMPS } from "../../../../gfx/palette.ts";
import { box, oval, polygon, segment, star } from "../../../../gfx/shapes.ts";
import { paintHousing } from "./devices.ts";

export const DOOR_KINDS = [
  { name: "circle", ramp: RAMPS.sky, symbol: (): Path2D => oval(0, 0, 15) },
  {
    name: "triangle",
    ramp: RAMPS.lime,
    symbol: (): Path2D =>
      polygon([
        [0, -17],
        [17, 13],
        [-17, 13],
      ]),
  },
  { name: "square", ramp: RAMPS.rose, symbol: (): Path2D => box(-13, -13, 26, 26, 3) },
  { name: "star", ramp: RAMPS.wood, symbol: (): Path2D => star(0, 1, 19, 9) },
] as const;

/** One cell's length of a door. One that lies flat is a hatch, flush with the floor. */
export function paintLeaf(brush: Brush, colour: number, isFlat: boolean): void {
  const { ramp, symbol } = DOOR_KINDS[colour];
  brush.at({ y: isFlat ? -19 : 0 }, () => {
    brush.at({ angle: isFlat ? -Math.PI / 2 : 0, scaleX: isFlat ? -0.85 : 1 }, () => {
      brush.solid(box(-33, -48, 66, 96, 7), ramp, { depth: 6 });
      for (const y of [-35, 33]) brush.stroke(segment(-20, y, 18, y), ramp.deep, 4);
    });
    brush.flat(symbol(), PAPER, 3);
  });
}

/** What shows of that cell while the door is open. */
export function paintDoorway(brush: Brush, colour: number, isFlat: boolean): void {
  const { ramp, symbol } = DOOR_KINDS[colour];
  brush.at({ y: isFlat ? -19 : 0 }, () => {
    brush.at({ angle: isFlat ? Math.PI / 2 : 0 }, () => {
      brush.fill(box(-28, -50, 56, 100), faded(ramp.deep, 0.3));
      for (const x of [-28, 28]) {
        for (const y of [-42, -9, 25])
          brush.stroke(segment(x, y, x, y + 17), faded(ramp.light, 0.7), 4);
      }
    });
    brush.stroke(symbol(), faded(ramp.light, 0.7), 4);
  });
}

/** The part that the bot rolls into, on the right of its block. */
export function paintPlunger(brush: Brush, colour: number, isOn: boolean): void {
  const { ramp } = DOOR_KINDS[colour];
  brush.solid(box(36, -12, 26, 24), RAMPS.stone, { depth: 4, outline: 3 });
  brush.solid(box(57, -27, 17, 54, [4, 14, 14, 4]), isOn ? ramp : hazed(ramp, INK, 0.5), {
    depth: 4,
  });
}

export function paintButton(brush: Brush, colour: number, isOn: boolean): void {
  const { ramp, symbol } = DOOR_KINDS[colour];
  if (isOn) brush.glow(0, 0, 84, faded(ramp.light, 0.5));
  paintHousing(brush);
  brush.solid(box(-30, -30, 60, 60, 14), isOn ? ramp : hazed(ramp, INK, 0.6), {
    depth: 4,
    outline: 3,
  });
  if (isOn) brush.flat(symbol(), PAPER, 3);
  else brush.stroke(symbol(), ramp.base, 4);
}

/** A padlock on a button's corner, for the doors that it shuts. */
export function paintPadlock(brush: Brush, colour: number): void {
  const { ramp, symbol } = DOOR_KINDS[colour];
  brush.at({ y: -52 }, () => {
    brush.cord(oval(0, -15, 11, 13), RAMPS.stone.light, 5, 2.5);
    brush.solid(box(-21, -14, 42, 34, 8), ramp, { depth: 3, outline: 3 });
    brush.at({ y: 3, scale: 0.6 }, () => brush.flat(symbol(), PAPER, 3.5));
  });
}
