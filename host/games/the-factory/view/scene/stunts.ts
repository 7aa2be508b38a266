// The effects that events are made of. Places are in painting units.

import { arc, between, easeOut, lerp } from "../../../../gfx/motion.ts";
import { faded, PAPER, type RampName, RAMPS } from "../../../../gfx/palette.ts";
import type { ParticleKind } from "../../../../gfx/particles.ts";
import { oval } from "../../../../gfx/shapes.ts";
import type { Point } from "../../rules/geometry.ts";
import {
  type Bit,
  fireball,
  FIREBALL_FRAMES,
  impact,
  IMPACT_FRAMES,
  light,
  plate,
  scorch,
} from "../art/bursts.ts";
import { type Figure, tinted } from "../art/figure.ts";
import { label } from "../art/signs.ts";
import { drawNumber } from "../hud/numbers.ts";
import type { Effects } from "./effects.ts";
import { along, CHEST, FOOT, radiansOf } from "./space.ts";

const KINDS = {
  spark: { sprite: "spark", life: [0.15, 0.4], speed: [200, 750], lift: [0, 260], gravity: 900 },
  charge: { sprite: "charge", life: [0.3, 0.7], speed: [120, 420], lift: [60, 220], gravity: 0 },
  ember: { sprite: "ember", life: [0.6, 1.4], speed: [10, 70], lift: [50, 130], gravity: 0 },
  dust: { sprite: "dust", life: [0.25, 0.5], speed: [50, 240], lift: [10, 50], gravity: 0 },
  smoke: { sprite: "smoke", life: [0.5, 1], speed: [30, 190], lift: [40, 130], gravity: 0 },
  casing: {
    sprite: "casing",
    life: [0.6, 0.8],
    speed: [120, 260],
    lift: [200, 320],
    gravity: 1500,
    spin: 24,
    litters: true,
  },
  cog: {
    sprite: "cog",
    life: [0.8, 1.1],
    speed: [150, 480],
    lift: [220, 480],
    gravity: 1500,
    spin: 18,
    litters: true,
  },
} as const satisfies Record<Bit, ParticleKind<Bit>>;

/** Without a heading, they fly every way. */
export function spray(
  { bits }: Effects,
  bit: Bit,
  count: number,
  { x, y }: Point,
  heading?: number,
): void {
  const cone =
    heading === undefined
      ? undefined
      : ([radiansOf(heading - 40), radiansOf(heading + 40)] as const);
  bits.burst(
    KINDS[bit],
    count,
    x,
    y + FOOT,
    bit === "dust" || bit === "ember" ? 0 : FOOT + CHEST,
    cone,
  );
}

export function pop(effects: Effects, { x, y }: Point, colour: string, size = 1): void {
  effects.add({
    seconds: 0.16,
    draw: (easel, share) =>
      easel.draw(impact(colour, Math.floor(share * IMPACT_FRAMES)), x, y - CHEST, size),
  });
}

export function illuminate(
  effects: Effects,
  { x, y }: Point,
  colour: string,
  radius: number,
  seconds: number,
): void {
  const glow = light(faded(colour, 0.45), radius);
  effects.add({
    seconds,
    isLow: true,
    draw: (easel, share) =>
      easel.fade(easel.hasFlashes ? 1 - share : 0, () => easel.draw(glow, x, y)),
  });
}

export function ripple(
  effects: Effects,
  { x, y }: Point,
  colour: string,
  radius: number,
  seconds = 0.35,
): void {
  effects.add({
    seconds,
    isLow: true,
    draw: (easel, share) =>
      easel.sketch((brush) =>
        brush.stroke(
          oval(x, y, radius * easeOut(share)),
          faded(colour, 0.8 * (1 - share)),
          16 - 12 * share,
        ),
      ),
  });
}

export function explode(effects: Effects, place: Point, radius: number): void {
  const { x, y } = place;
  effects.add({
    seconds: 0.3 + radius / 900,
    draw: (easel, share) =>
      easel.draw(
        fireball(radius, Math.max(Math.floor(share * FIREBALL_FRAMES), easel.hasFlashes ? 0 : 1)),
        x,
        y - CHEST,
      ),
  });
  effects.stains.push({ x, y, figure: scorch(Math.round(radius * 0.7)) });
  illuminate(effects, place, RAMPS.ember.light, radius * 2, 0.4);
  spray(effects, "spark", radius / 12, place);
  spray(effects, "smoke", radius / 40, place);
}

/** Bits of bodywork, which come to rest and stay. */
export function scatterPlates(effects: Effects, from: Point, ramp: RampName, count: number): void {
  for (let piece = 0; piece < count; piece++) {
    const to = along(from, between(0, 360), between(30, 50 + count * 22));
    const height = between(30, 90);
    effects.add({
      seconds: between(0.35, 0.6),
      draw: (easel, share) =>
        easel.draw(
          plate(ramp, Math.floor(share * 12 + piece) % 6),
          lerp(from.x, to.x, share),
          lerp(from.y, to.y, share) - height * arc(share),
        ),
      onEnd: () =>
        effects.stains.push({
          ...to,
          figure: tinted(plate(ramp, piece % 6), faded(RAMPS.slate.deep, 0.68)),
        }),
    });
  }
}

export function fall(effects: Effects, figure: Figure, from: Point, heading: number): void {
  const to = along(from, heading, 34);
  effects.add({
    seconds: 0.7,
    isLow: true,
    draw: (easel, share) =>
      easel.drawTurned(
        figure,
        lerp(from.x, to.x, easeOut(share)),
        lerp(from.y, to.y, easeOut(share)) + FOOT,
        share * 8,
        1 - share,
      ),
    onEnd: () => spray(effects, "ember", 8, to),
  });
}

export function afterimage(
  effects: Effects,
  figure: Figure,
  { x, y }: Point,
  colour: string,
  seconds: number,
): void {
  const ghost = tinted(figure, colour);
  effects.add({
    seconds,
    isLow: true,
    draw: (easel, share) => easel.fade(0.45 * (1 - share), () => easel.draw(ghost, x, y)),
  });
}

/** Words, or points, that rise and fade. */
export function announce(
  effects: Effects,
  { x, y }: Point,
  news: string | number,
  colour = PAPER,
): void {
  effects.add({
    seconds: 0.9,
    draw(easel, share) {
      const top = y - 100 - 50 * easeOut(share);
      easel.fade((1 - share) * 4, () => {
        if (typeof news === "number") drawNumber(easel, news, x, top, 32, colour, "center");
        else easel.draw(label(news, 34, colour, "center"), x, top);
      });
    },
  });
}
