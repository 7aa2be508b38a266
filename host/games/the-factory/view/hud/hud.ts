import { clamp } from "../../../../gfx/motion.ts";
import { faded, RAMPS } from "../../../../gfx/palette.ts";
import { isTouching } from "../../../../input/touching.ts";
import { isBoss } from "../../rules/enemies/bestiary.ts";
import type { Point } from "../../rules/geometry.ts";
import type { Run } from "../../rules/state.ts";
import { TUNING } from "../../rules/tuning.ts";
import type { Easel } from "../scene/easel.ts";
import { CHEST } from "../scene/space.ts";
import type { World } from "../scene/world.ts";
import { drawBilling, drawNotice } from "./banners.ts";
import { drawArsenal, drawBossBar, drawScore, drawVitals } from "./gauges.ts";
import { drawBearings, FloorMap } from "./map.ts";

const WOUND_TICKS = 24;

export class Hud {
  private readonly map = new FloorMap();

  draw(easel: Easel, size: Point, run: Run, world: World): void {
    const { hero, floor } = run;
    const boss = floor.enemies.find(({ kind }) => isBoss(kind));
    if (boss?.act === "arriving") return drawBilling(easel, boss, size);
    const screenOf = (place: Point): Point => {
      const { x, y } = world.pixelOf(place);
      return { x: x / easel.scale, y: y / easel.scale - CHEST / 2 };
    };
    const seconds = world.troupe.heroClock;
    if (hero.health > 0) {
      if (easel.hasFlashes)
        drawWound(
          easel,
          size,
          clamp((hero.graceTicks - TUNING.hero.graceTicks + WOUND_TICKS) / WOUND_TICKS),
        );
      drawBearings(easel, run, size, screenOf, seconds);
    }
    if (hero.isSlowing) drawEnergyRing(easel, screenOf(hero), hero.energy / TUNING.energy.most);
    const bodies = [hero, ...floor.enemies, ...floor.pickups].map(screenOf);
    const inCorner = (x: number, y: number, draw: () => void): void =>
      easel.fade(opacityAt({ x, y }, bodies), draw);
    inCorner(170, 50, () => drawVitals(easel, hero, seconds));
    inCorner(110, size.y - 50, () => drawArsenal(easel, hero, size));
    // The pause button is larger under a finger.
    const right = size.x - (isTouching() ? 30 : 0);
    inCorner(right - 140, 40, () => drawScore(easel, run, { ...size, x: right }));
    inCorner(size.x - 100, size.y - 70, () => this.map.draw(easel, run, size));
    if (boss) drawBossBar(easel, boss, size);
    drawNotice(easel, run, size);
  }
}

/** A panel turns to glass as anything comes under it. */
function opacityAt(middle: Point, bodies: readonly Point[]): number {
  const gaps = bodies.map(({ x, y }) => Math.hypot((x - middle.x) * 0.6, y - middle.y));
  return clamp((Math.min(...gaps) - 50) / 60, 0.6, 1);
}

/** The edges of the screen redden. */
function drawWound(easel: Easel, size: Point, strength: number): void {
  if (strength === 0) return;
  easel.sketch(({ context }) => {
    context.strokeStyle = faded(RAMPS.cherry.base, 0.22 * strength);
    for (const width of [30, 64, 110]) {
      context.lineWidth = width;
      context.strokeRect(0, 0, size.x, size.y);
    }
  });
}

/** In slow motion, nobody has time to look at a corner. */
function drawEnergyRing(easel: Easel, { x, y }: Point, share: number): void {
  const ring = new Path2D();
  ring.arc(x, y - 8, 46, -Math.PI / 2, (share * 2 - 0.5) * Math.PI);
  easel.sketch((brush) =>
    brush.stroke(ring, faded(share < 0.25 ? RAMPS.sun.base : RAMPS.aqua.base, 0.8), 4),
  );
}
