import type { Frame } from "../../../contract/view.ts";
import type { Context } from "../../../gfx/brush.ts";
import { noise } from "../../../gfx/motion.ts";
import type { ArenaId } from "../rules/arenas.ts";
import { columnOf, rowOf } from "../rules/geometry.ts";
import type { Match } from "../rules/state.ts";
import type { Character } from "./cast.ts";
import { drawArena } from "./draw-arena.ts";
import type { Effects } from "./effects.ts";
import { paintGround } from "./ground.ts";
import type { Layout } from "./layout.ts";
import { ArenaSprites, Sprites } from "./sprites.ts";
import { THEMES } from "./themes/index.ts";

const LITTER_OPACITY = 0.3;

interface Dressing {
  readonly arena: ArenaId;
  readonly sprites: ArenaSprites;
  readonly ground: Context;
}

/** Draws the world at one size of window, and owns all that is baked for that size. */
export class ArenaPainter {
  readonly sprites: Sprites;
  private dressing: Dressing | null = null;
  private isGroundStale = false;

  constructor(
    private readonly layout: Layout,
    cast: readonly Character[],
  ) {
    this.sprites = new Sprites(layout.tile, cast);
  }

  /** Wipes the marks of play from the floor. */
  sweep(): void {
    this.isGroundStale = true;
  }

  draw(match: Match, effects: Effects, frame: Frame): void {
    const { context, reducedMotion } = frame;
    const { tile, origin } = this.layout;
    const dressing = this.dressingFor(match.round.arena);
    this.markGround(dressing, effects, frame.seconds);

    const shakeX = reducedMotion ? 0 : Math.round(effects.shake.x * tile);
    const shakeY = reducedMotion ? 0 : Math.round(effects.shake.y * tile);
    // The edge that a shake uncovers keeps the last frame's ground, which nobody can tell apart.
    context.drawImage(dressing.ground.canvas, shakeX, shakeY);
    context.save();
    context.translate(origin.x + shakeX, origin.y + shakeY);
    const isRunning = match.phase === "fight" && match.round.hitStopTicks === 0;
    const lead = isRunning ? frame.between : 0;
    drawArena({
      ...frame,
      match,
      effects,
      sprites: this.sprites,
      arenaSprites: dressing.sprites,
      tile,
      lead,
    });
    context.restore();
  }

  private dressingFor(arena: ArenaId): Dressing {
    const known = this.dressing?.arena === arena ? this.dressing : null;
    if (known && !this.isGroundStale) return known;
    const sprites = known?.sprites ?? new ArenaSprites(this.layout.tile, THEMES[arena]);
    this.isGroundStale = false;
    this.dressing = { arena, sprites, ground: paintGround(arena, this.layout) };
    return this.dressing;
  }

  private markGround({ ground, sprites }: Dressing, effects: Effects, seconds: number): void {
    const { tile, origin } = this.layout;
    const { scorch } = this.sprites;
    ground.save();
    ground.translate(origin.x, origin.y);
    for (const cell of effects.scorches.splice(0)) {
      scorch.draw(
        ground,
        noise(cell, effects.now) * scorch.frames,
        columnOf(cell) * tile,
        rowOf(cell) * tile,
      );
    }
    ground.globalAlpha = LITTER_OPACITY;
    effects.particles.advance(seconds, ({ x, y, frame }) =>
      sprites.splinter.draw(ground, frame, x * tile, y * tile, 0.8),
    );
    ground.restore();
  }
}
