// Floors that move, each about the middle of its cell.

import type { Brush } from "../../../../gfx/brush.ts";
import { faded, INK, PAPER, type Ramp, RAMPS } from "../../../../gfx/palette.ts";
import { box, outline, oval, star, TURN } from "../../../../gfx/shapes.ts";

/** Two treads to a tile. */
export const BELT_TREAD = 50;

/** The moving top of a belt that runs `quarter` turns clockwise from north. */
export function drawBeltTreads(brush: Brush, quarter: number, share: number): void {
  brush.at({ angle: (quarter / 4) * TURN }, () =>
    brush.within(box(-36, -50, 72, 100), () => {
      for (let tread = -1; tread <= 2; tread++) {
        brush.at({ y: (tread - share) * BELT_TREAD }, () =>
          brush.stroke(outline("M-19 8 0-8 19 8"), RAMPS.sun.shade, 8),
        );
      }
    }),
  );
}

/** Pairs are told apart by their emblem as well as their colour. */
export function drawWarp(brush: Brush, pair: number, share: number): void {
  const ramp: Ramp = pair === 0 ? RAMPS.mint : RAMPS.rose;
  const pool = oval(0, 0, 44, 41);
  brush.glow(0, 0, 70, faded(ramp.light, 1));
  brush.flat(pool, ramp.deep, 4, ramp.light);
  brush.within(pool, () => {
    for (let arm = 0; arm < 3; arm++) {
      brush.at({ angle: ((arm + share) / 3) * TURN }, () => {
        brush.stroke(outline("M4 0C22-16 38 4 26 34"), ramp.base, 11);
        brush.stroke(outline("M4 0C22-16 38 4 26 34"), ramp.light, 4);
      });
    }
  });
  for (let mote = 0; mote < 8; mote++) {
    brush.at({ angle: (-(mote + share) / 8) * TURN }, () =>
      brush.fill(star(0, -55, 8, 3, 4), PAPER),
    );
  }
  const emblem =
    pair === 0 ? star(0, 0, 15, 7) : outline("M4-14A14 14 0 1 0 14 6 12 12 0 0 1 4-14Z");
  brush.flat(emblem, PAPER, 2.2, INK);
}
