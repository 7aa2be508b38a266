import type { Brush } from "../../../gfx/brush.ts";
import { faded, INK, type Ramp, type RampName, RAMPS } from "../../../gfx/palette.ts";
import { box, outline } from "../../../gfx/shapes.ts";
import { around, type Bounds, SpriteSheet } from "../../../gfx/sprite.ts";
import { type Direction, DIRECTIONS } from "../rules/geometry.ts";
import { BLOCK_BOUNDS, drawAwning, drawBrick } from "./art/blocks.ts";
import { BOMB_BOUNDS, BOMB_LOOKS, type BombLook, drawBomb, JIGGLE_FRAMES } from "./art/bomb.ts";
import { BLINKING, BOMBER_BOUNDS, drawBomber, GESTURES, walkingPose } from "./art/bomber.ts";
import {
  drawBubble,
  drawConfetti,
  drawPuff,
  drawRing,
  drawScorch,
  drawSpark,
  drawSplinter,
} from "./art/effects.ts";
import { drawFlame, FLAME_FRAMES } from "./art/flame.ts";
import { drawBeltTreads, drawWarp } from "./art/floors.ts";
import { drawIcon, drawToken, POWER_UPS } from "./art/power-ups.ts";
import { drawCrown } from "./art/prizes.ts";
import type { Character } from "./cast.ts";
import { UNITS } from "./layout.ts";
import { type Theme, VARIANTS } from "./themes/theme.ts";

const BRICK_RAMPS: readonly RampName[] = ["cherry", "cobalt", "grape"];
const PARTY_RAMPS: readonly RampName[] = ["cherry", "sun", "mint", "sky", "rose"];

const BURNING_CRACKS =
  "M-8-62 4-34-10-12 6 12-2 44M4-34 26-26 46-34M-10-12-30-4-46-16M6 12 28 18 44 8";

type Paint = (brush: Brush, frame: number) => void;

/** Bakes sheets at one size of tile. */
class Kiln {
  constructor(private readonly tile: number) {}

  readonly frames = (bounds: Bounds, count: number, paint: Paint): SpriteSheet =>
    new SpriteSheet(this.tile / UNITS, bounds, count, paint);

  /** For a painter that takes the share of its animation, from 0 up to 1. */
  readonly animation = (bounds: Bounds, count: number, paint: Paint): SpriteSheet =>
    this.frames(bounds, count, (brush, frame) => paint(brush, frame / count));
}

function tabulate<Key extends PropertyKey, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

export interface SeatSprites {
  readonly walking: Record<Direction, SpriteSheet>;
  readonly gestures: Record<keyof typeof GESTURES, SpriteSheet>;
  readonly bombs: Record<BombLook, SpriteSheet>;
}

export type Dust = "smoke" | "dust" | "fluff" | "hex" | "spark" | "ring" | "confetti" | "splinter";

/** The sheets that are the same in every arena. */
export class Sprites {
  readonly seats: readonly SeatSprites[];
  /** By the sides that the flame crosses. */
  readonly flames: readonly SpriteSheet[];
  /** A frame for each of `POWER_UPS`. */
  readonly tokens: SpriteSheet;
  readonly skull: SpriteSheet;
  readonly crown: SpriteSheet;
  readonly shadow: SpriteSheet;
  readonly bubble: SpriteSheet;
  readonly scorch: SpriteSheet;
  readonly bricks: SpriteSheet;
  readonly wallWarning: SpriteSheet;
  /** Marks a cell that a bomb will burn. */
  readonly reach: SpriteSheet;
  readonly dust: Record<Exclude<Dust, "splinter">, SpriteSheet>;

  constructor(tile: number, cast: readonly Character[]) {
    const kiln = new Kiln(tile);
    const { frames, animation } = kiln;
    const puff = (ramp: Ramp, size: number, opacity = 1): SpriteSheet =>
      animation(around(size * 2.2), 12, (brush, share) => {
        drawPuff(brush, ramp, size, share);
        brush.context.globalCompositeOperation = "destination-out";
        brush.fill(
          box(-size * 3, -size * 3, size * 6, size * 6),
          faded(INK, 1 - opacity * (1 - share / 2)),
        );
      });

    this.seats = cast.map((character) => bakeSeat(kiln, character));
    this.flames = Array.from({ length: 16 }, (_, sides) =>
      frames(around(50), FLAME_FRAMES, (brush, frame) => drawFlame(brush, sides, frame)),
    );
    this.tokens = frames(around(44), POWER_UPS.length, (brush, at) =>
      drawToken(brush, POWER_UPS[at]),
    );
    this.skull = frames(around(28), 1, (brush) =>
      brush.at({ scale: 0.8 }, () => drawIcon(brush, "skull")),
    );
    this.crown = frames(around(28), 1, drawCrown);
    this.shadow = frames(around(36, 16), 1, (brush) => brush.contactShadow(0, 0, 34));
    this.bubble = animation(around(70), 8, drawBubble);
    this.scorch = frames(around(50), VARIANTS, drawScorch);
    this.bricks = frames(BLOCK_BOUNDS, BRICK_RAMPS.length, (brush, frame) =>
      drawBrick(brush, RAMPS[BRICK_RAMPS[frame]]),
    );
    this.wallWarning = animation(around(50), 10, (brush, share) => {
      const half = 16 + share * 32;
      brush.fill(
        box(-half, -half, half * 2, half * 2, 10),
        faded(RAMPS.cherry.deep, 0.4 + share * 0.45),
      );
      brush.stroke(box(-44, -44, 88, 88, 10), faded(RAMPS.cherry.base, 0.65 + share * 0.35), 8);
    });
    this.reach = frames(around(50), 1, (brush) => {
      const patch = box(-44, -44, 88, 88, 20);
      brush.fill(patch, faded(RAMPS.sun.base, 0.6));
      brush.within(patch, () =>
        brush.stroke(
          outline("M-60 0L0-60M-60 60L60-60M0 60L60 0"),
          faded(RAMPS.cherry.base, 0.75),
          20,
        ),
      );
    });
    this.dust = {
      smoke: puff(RAMPS.snow, 22, 0.7),
      dust: puff(RAMPS.cream, 8),
      fluff: puff(RAMPS.cream, 18),
      hex: puff(RAMPS.grape, 9),
      spark: animation(around(16), 8, drawSpark),
      ring: animation(around(100), 8, drawRing),
      // Each colour has eight frames of tumbling; a piece slowly moves on through them all.
      confetti: frames(around(13), PARTY_RAMPS.length * 8, (brush, frame) =>
        drawConfetti(brush, RAMPS[PARTY_RAMPS[frame >> 3]], (frame % 8) / 8),
      ),
    };
  }
}

function bakeSeat({ frames }: Kiln, character: Character): SeatSprites {
  const gestures = Object.keys(GESTURES) as (keyof typeof GESTURES)[];
  return {
    walking: tabulate(DIRECTIONS, (facing) =>
      frames(BOMBER_BOUNDS, BLINKING + 1, (brush, frame) =>
        drawBomber(brush, character, walkingPose(facing, frame)),
      ),
    ),
    gestures: tabulate(gestures, (name) =>
      frames(BOMBER_BOUNDS, 1, (brush) => drawBomber(brush, character, GESTURES[name])),
    ),
    bombs: tabulate(BOMB_LOOKS, (look) =>
      frames(BOMB_BOUNDS, JIGGLE_FRAMES, (brush, frame) =>
        drawBomb(brush, look, RAMPS[character.coat], frame),
      ),
    ),
  };
}

/** The sheets of one arena. */
export class ArenaSprites {
  readonly border: SpriteSheet;
  readonly pillar: SpriteSheet;
  readonly crate: SpriteSheet;
  /** A crate as it glows and bursts. */
  readonly burningCrate: SpriteSheet;
  readonly splinter: SpriteSheet;
  readonly belts: Record<Direction, SpriteSheet>;
  readonly warps: readonly SpriteSheet[];
  /** A frame for each set of sides on which it carries on. */
  readonly awning: SpriteSheet;

  constructor(tile: number, theme: Theme) {
    const { frames, animation } = new Kiln(tile);
    this.border = frames(BLOCK_BOUNDS, VARIANTS, (brush, variant) =>
      theme.drawBorder(brush, variant),
    );
    this.pillar = frames(BLOCK_BOUNDS, VARIANTS, (brush, variant) =>
      theme.drawPillar(brush, variant),
    );
    this.crate = frames(BLOCK_BOUNDS, VARIANTS, (brush, variant) =>
      theme.drawCrate(brush, variant),
    );
    this.burningCrate = animation(BLOCK_BOUNDS, 6, (brush, share) => {
      theme.drawCrate(brush, 0);
      brush.context.globalCompositeOperation = "source-atop";
      const heat =
        share < 0.15 ? RAMPS.sun.base : share < 0.6 ? RAMPS.cherry.base : RAMPS.coal.deep;
      brush.fill(box(-70, -90, 140, 160), faded(heat, 0.5));
      brush.stroke(outline(BURNING_CRACKS), RAMPS.ember.base, 9 + share * 6);
      brush.stroke(outline(BURNING_CRACKS), RAMPS.sun.light, 3 + share * 4);
    });
    this.splinter = animation(around(18), 8, (brush, share) =>
      drawSplinter(brush, theme.splinters, share),
    );
    this.belts = tabulate(DIRECTIONS, (way) =>
      animation(around(50), 20, (brush, share) =>
        drawBeltTreads(brush, DIRECTIONS.indexOf(way), share),
      ),
    );
    this.warps = [0, 1].map((pair) =>
      animation(around(70), 12, (brush, share) => drawWarp(brush, pair, share)),
    );
    this.awning = frames(BLOCK_BOUNDS, 16, drawAwning);
  }
}
