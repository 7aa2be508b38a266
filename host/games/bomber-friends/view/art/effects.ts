// Small things that fly about, and marks that they leave. `share` runs from 0 to 1 over a sheet.

import type { Brush } from "../../../../gfx/brush.ts";
import { easeOut, noise } from "../../../../gfx/motion.ts";
import { faded, INK, PAPER, type Ramp, RAMPS } from "../../../../gfx/palette.ts";
import { box, outline, oval, star, TURN, union } from "../../../../gfx/shapes.ts";

export function drawPuff(brush: Brush, ramp: Ramp, size: number, share: number): void {
  const radius = size * Math.min(0.6 + share * 2.5, 1.25 * (1 - share));
  const spread = size * (0.4 + share * 0.5);
  const lobes = [0, 1, 2].map((lobe) => {
    const angle = (lobe / 3) * TURN + share;
    return oval(
      Math.cos(angle) * spread,
      Math.sin(angle) * spread * 0.7,
      radius * (1 - lobe * 0.15),
    );
  });
  brush.solid(union(...lobes), ramp, { outline: 0, depth: radius * 0.35 });
}

export function drawSpark(brush: Brush, share: number): void {
  const size = 13 * (1 - share * 0.8);
  brush.flat(
    star(0, 0, size, size * 0.4, 4),
    share < 0.4 ? PAPER : RAMPS.sun.base,
    1.5,
    RAMPS.ember.base,
  );
}

export function drawSplinter(brush: Brush, ramp: Ramp, share: number): void {
  brush.at({ angle: share * TURN }, () =>
    brush.solid(outline("M-13-4 9-5 14 0 8 4-11 4Z"), ramp, { depth: 3, outline: 2 }),
  );
}

export function drawConfetti(brush: Brush, ramp: Ramp, share: number): void {
  const flip = Math.cos(share * TURN);
  brush.at({ angle: share * TURN * 0.5, scaleY: Math.max(0.25, Math.abs(flip)) }, () =>
    brush.fill(box(-9, -6, 18, 12, 2), flip > 0 ? ramp.base : ramp.light),
  );
}

export function drawRing(brush: Brush, share: number): void {
  const radius = 30 + easeOut(share) * 62;
  brush.stroke(
    oval(0, 0, radius, radius * 0.85),
    faded(PAPER, 0.9 - share * 0.6),
    12 * (1 - share),
  );
}

export function drawScorch(brush: Brush, variant: number): void {
  brush.at({ scaleY: 0.85 }, () => {
    brush.glow(0, 0, 48, faded(INK, 0.34));
    for (let fleck = 0; fleck < 9; fleck++) {
      const angle = noise(fleck, variant) * TURN;
      const reach = 14 + noise(variant, fleck, 1) * 26;
      const size = 2 + noise(fleck, variant, 2) * 4;
      const blot = oval(Math.cos(angle) * reach, Math.sin(angle) * reach, size * 1.7, size, angle);
      brush.fill(blot, faded(INK, 0.16));
    }
  });
}

export function drawBubble(brush: Brush, share: number): void {
  const wobble = Math.sin(share * TURN) * 2;
  const bubble = oval(0, 0, 58 + wobble, 62 - wobble);
  brush.fill(bubble, faded(RAMPS.ice.light, 0.22));
  brush.stroke(bubble, faded(RAMPS.sky.shade, 0.7), 7);
  brush.stroke(bubble, faded(PAPER, 0.9), 3.5);
  brush.stroke(outline("M-42-24Q-36-44-16-50"), PAPER, 5);
}
