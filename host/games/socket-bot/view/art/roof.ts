// The view from the roof, about the middle of the screen.

import type { Brush } from "../../../../gfx/brush.ts";
import { clamp, easeOut, lerp, noise, oneOf } from "../../../../gfx/motion.ts";
import { blend, faded, hazed, INK, RAMPS } from "../../../../gfx/palette.ts";
import {
  box,
  type Corner,
  line,
  outline,
  oval,
  polygon,
  star,
  TURN,
} from "../../../../gfx/shapes.ts";
import type { Point } from "../scene/camera.ts";
import { paintSource } from "./devices.ts";
import { MASS } from "./masonry.ts";
import { LEVEL, paintPanel, paintSocket } from "./wires.ts";

/** What must be in view. A window of another shape sees more sky, or more hills. */
export const VIEW = { width: 1440, height: 810 };
export const DECK_Y = 230;
export const LIFT_X = -620;
export const SOCKET = { x: -290, y: DECK_Y - 150 };
const ROOF_EDGE = -130;
const { moss, grape, sun, mint, ember } = RAMPS;

/** Where the line hangs from: the mast, then each pylon's arm, with its size. */
const PYLONS = [
  { x: -190, y: -110, size: 0 },
  { x: 40, y: -10, size: 1 },
  { x: 220, y: 70, size: 0.62 },
  { x: 345, y: 118, size: 0.4 },
];

/** `reach` is half the window; `awake` is the share of the town that has power. */
export function paintLandscape(brush: Brush, reach: Point, awake: number): void {
  const sky = brush.context.createLinearGradient(0, -400, 0, 170);
  sky.addColorStop(0, RAMPS.coal.deep);
  sky.addColorStop(0.6, blend(moss.deep, grape.deep, 0.4 + 0.6 * awake));
  sky.addColorStop(1, blend(mint.deep, ember.base, 0.7 * awake));
  brush.fill(box(-reach.x - 2, -reach.y - 2, 2 * reach.x + 4, 2 * reach.y + 4), sky);
  for (let index = 0; index < 90; index++) {
    const [x, y] = [(noise(index, 1) * 2 - 1) * reach.x, lerp(-reach.y, 20, noise(index, 2))];
    brush.fill(star(x, y, 2 + 5 * noise(index, 3) ** 3, 1.4, 4), faded(RAMPS.cream.base, 0.8));
  }
  brush.glow(470, -250, 150, faded(sun.light, 0.25));
  brush.solid(oval(470, -250, 52), RAMPS.cream, { outline: 0, depth: 12 });

  for (const [row, top] of [120, 190, 285].entries()) {
    const ridge = Array.from({ length: 81 }, (_, step): Corner => {
      const x = (step / 40 - 1) * (reach.x + 4);
      return [x, top + 26 * Math.sin(x / 170 + row * 2.2) + 12 * Math.sin(x / 71 + row)];
    });
    const hill = polygon([...ridge, [reach.x + 4, reach.y + 4], [-reach.x - 4, reach.y + 4]]);
    brush.fill(hill, blend(blend(mint.deep, grape.deep, 0.5), MASS, row * 0.36));
    for (let house = 0; house < 17 - row * 3; house++) {
      const size = 0.5 + row * 0.3;
      const [x, y] = [
        -90 + (house + noise(house, row) * 0.4) * 100 * size,
        top + 52 + row * 16 + noise(row, house) * 26,
      ];
      brush.at({ x, y, scale: size }, () =>
        paintHouse(brush, noise(house, row, 5), awake > Math.abs(x - 345) / 600),
      );
    }
  }
  for (const { x, y, size } of PYLONS.slice(1).reverse()) {
    const lattice = outline(
      "M-45 330 L-8 -20 L0 -45 L8 -20 L45 330 M-48 0 H48 M-38 45 H38 M-13 45 L20 110 L-27 170 L34 240 L-44 320",
    );
    brush.at({ x, y, scale: size }, () => brush.cord(lattice, RAMPS.steel.base, 6));
  }
}

function paintHouse(brush: Brush, variety: number, isLit: boolean): void {
  const storeys = 1 + Math.floor(variety * 2.6);
  const top = -14 - 34 * storeys;
  const dim = isLit ? 0.3 : 0.7;
  const walls = hazed(oneOf([RAMPS.clay, RAMPS.denim, RAMPS.sage], (variety * 7) % 1), MASS, dim);
  if (isLit) brush.glow(0, top / 2, 95, faded(sun.base, 0.3));
  brush.solid(box(-34, top, 68, -top), walls, { depth: 6, outline: 2.5 });
  brush.solid(
    polygon([
      [-42, top],
      [0, top - 30],
      [42, top],
    ]),
    hazed(RAMPS.cherry, MASS, dim),
    { depth: 4, outline: 2.5 },
  );
  for (let storey = 0; storey < storeys; storey++) {
    for (const x of [-23, 5])
      brush.flat(box(x, top + 12 + storey * 34, 17, 20, 4), isLit ? sun.light : MASS, 1.5);
  }
}

/** The main line, live for some share of its way from the socket to the town. */
export function paintLine(brush: Brush, along: number): void {
  const points: Corner[] = [
    [SOCKET.x + 40, SOCKET.y],
    [PYLONS[0].x, SOCKET.y],
  ];
  for (const [index, to] of PYLONS.slice(1).entries()) {
    const from = PYLONS[index];
    for (let share = 0; share <= 1; share += 1 / 16) {
      points.push([
        lerp(from.x, to.x, share),
        lerp(from.y, to.y, share) + 150 * to.size * share * (1 - share),
      ]);
    }
  }
  brush.solid(
    box(PYLONS[0].x - 15, PYLONS[0].y - 24, 30, DECK_Y - PYLONS[0].y + 30, 8),
    RAMPS.steel,
  );
  brush.solid(box(SOCKET.x - 114, SOCKET.y, 128, 150), RAMPS.steel);
  brush.cord(line(points), RAMPS.slate.light, 7);
  const live = points.slice(0, Math.ceil(clamp(along) * points.length));
  brush.stroke(line(live), faded(sun.base, 0.2), 30);
  brush.stroke(line(live), sun.base, 7);
  const tip = live.at(-1);
  if (tip && along < 1) brush.glow(...tip, 46, faded(sun.light, 1));
  brush.at({ x: SOCKET.x - 100, y: SOCKET.y }, () => paintSource(brush, 0));
}

export function paintMainSocket(brush: Brush, isFilled: boolean): void {
  paintSocket(brush, LEVEL);
  if (!isFilled) return;
  paintPanel(brush, LEVEL, LEVEL);
}

/** The top of the station, in front of the car as it comes up. */
export function paintParapet(brush: Brush, reach: Point): void {
  const left = -reach.x - 10;
  const wall = box(left, DECK_Y, ROOF_EDGE - left - 16, reach.y);
  brush.flat(wall, MASS);
  brush.within(wall, () => {
    for (let y = DECK_Y + 32, row = 0; y < reach.y; y += 50, row++) {
      for (let x = ROOF_EDGE - (row % 2) * 50; x > left; x -= 100) {
        brush.fill(box(x - 94, y, 94, 44, 7), blend(MASS, moss.base, 0.1 + 0.14 * noise(x, y)));
      }
    }
  });
  brush.solid(
    box(left, DECK_Y + 2, ROOF_EDGE - left, 24, 6),
    { ...moss, base: moss.light, light: mint.light },
    { depth: 6, ink: INK },
  );
}

export function paintFireworks(brush: Brush, now: number): void {
  for (const [rocket, ramp] of [sun, RAMPS.rose, RAMPS.aqua].entries()) {
    const time = now / 1.7 + rocket / 3;
    const [round, age] = [Math.floor(time), time % 1];
    const place = {
      x: lerp(-20, 620, noise(round, rocket)),
      y: lerp(-170, -30, noise(rocket, round)) + 30 * age * age,
    };
    brush.at({ ...place, opacity: clamp(2.2 - 2.2 * age) }, () => {
      for (let ray = 0; ray < 14; ray++) {
        const ends = [0.6 + 0.35 * age, 1].map((share): Corner => {
          const radius = 88 * easeOut(age) * share;
          return [Math.cos((ray / 14) * TURN) * radius, Math.sin((ray / 14) * TURN) * radius];
        });
        brush.stroke(line(ends), ray % 2 ? ramp.base : ramp.light, 5);
      }
    });
  }
}
