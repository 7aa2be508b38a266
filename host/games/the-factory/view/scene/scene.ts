import type { Frame } from "../../../../contract/view.ts";
import { frameFinale } from "../../../../gfx/finale.ts";
import { clamp, easeOut } from "../../../../gfx/motion.ts";
import type { Point } from "../../../../point.ts";
import { isPresent } from "../../rules/enemies/acts.ts";
import { SEATS } from "../../rules/options.ts";
import { bossOf, type Hero, isSlowed, isStanding, paceOf, type Run } from "../../rules/state.ts";
import { BEATS_PER_TICK } from "../../rules/units.ts";
import { shadow } from "../art/props.ts";
import type { SpriteCanvas } from "../art/sprite-canvas.ts";
import { PARTICLE_SPRITES } from "../art/sprites.ts";
import { isWestward } from "../art/variants.ts";
import { Animations } from "../effects/animations.ts";
import { Effects, type EffectTargets } from "../effects/effects.ts";
import { Scarf } from "../effects/scarf.ts";
import { leaveTrails } from "../effects/trails.ts";
import { FollowCamera, leanOf } from "./camera.ts";
import { FOOT, HEIGHTS, lengthOf, placeOf } from "./coordinates.ts";
import { Darkness } from "./darkness.ts";
import { drawEnemy, drawOverhead } from "./draw-enemies.ts";
import { drawAroundHero, drawHero, neckOf } from "./draw-hero.ts";
import { drawFixtures, drawHazards, drawRams } from "./draw-machinery.ts";
import { drawBarrel, drawPickup, drawShots, drawTurret } from "./draw-things.ts";
import { Ground } from "./ground.ts";
import { paintTelegraphs } from "./telegraphs.ts";

const DRAIN_SECONDS = 0.12;
/** Litter fades into the floor, where nobody can take it for a shot. */
const LITTER_OPACITY = 0.55;
/** A hero shows through a boss that stands in front of her. */
const HIDDEN_OPACITY = 0.6;

/** One floor as it is seen: the ground, everyone on it, and all that flies about. */
export class Scene implements EffectTargets {
  readonly effects = new Effects();
  readonly animations = new Animations();
  readonly camera = new FollowCamera();
  /** How much colour slow motion has taken, from 0 to 1. */
  drain = 0;
  /** By seat. */
  private readonly scarves = Array.from({ length: SEATS }, () => new Scarf());
  private readonly downSeconds = Array.from({ length: SEATS }, () => 0);
  private ground: Ground | null = null;
  private darkness: Darkness | null = null;

  /** Without `paintsAtOnce`, the ground appears over some frames, none of them long. */
  constructor(private readonly paintsAtOnce: boolean) {}

  beforeTick(run: Run): void {
    this.animations.beforeTick(run);
    leaveTrails(this, run, this.ground?.painter);
  }

  draw(run: Run, frame: Frame, canvas: SpriteCanvas): void {
    const { context } = frame;
    const { animations, camera, effects } = this;
    const { tuning, floor, heroes } = run;
    const ground = (this.ground ??= new Ground(tuning, floor));
    this.follow(run, frame, canvas.scale);
    ground.draw(canvas, camera, frame, this.drain, this.paintsAtOnce);

    context.save();
    context.translate(camera.origin.x, camera.origin.y);
    context.scale(camera.zoom, camera.zoom);
    const drawWarnings = (): void => {
      drawHazards(canvas, run);
      canvas.paint((brush) => paintTelegraphs(tuning, brush, floor));
    };
    drawFixtures(canvas, run);
    if (!run.litCells) drawWarnings();
    effects.draw(canvas, true);
    this.drawBodies(run, canvas, ground);
    drawRams(canvas, run);
    if (floor.job === "blackout")
      (this.darkness ??= new Darkness(floor)).draw(canvas, run, frame.seconds);
    if (run.litCells) drawWarnings();
    effects.particles.draw(context, canvas.sprites.sheetsOf(PARTICLE_SPRITES), canvas.scale);
    effects.draw(canvas, false);
    for (const enemy of floor.enemies) drawOverhead(run, canvas, enemy, animations);
    for (const hero of heroes) drawAroundHero(canvas, run, hero, animations);
    if (heroes.some(isStanding)) drawShots(canvas, run, animations, this.drain);
    context.restore();

    this.advanceEffects(frame.seconds * (paceOf(run) / BEATS_PER_TICK), ground);
  }

  private follow(run: Run, frame: Frame, scale: number): void {
    const { animations, camera, downSeconds } = this;
    const { tuning, heroes, floor } = run;
    const { seconds, width, height } = frame;
    const isLost = !heroes.some(isStanding);
    animations.between = frame.between;
    animations.corrections.advance(seconds);
    this.drain = clamp(this.drain + (isSlowed(run) || isLost ? seconds : -seconds) / DRAIN_SECONDS);
    const places = heroes.map((hero) => animations.placeOf(hero));
    for (const hero of heroes) {
      downSeconds[hero.seat] = isStanding(hero) ? 0 : downSeconds[hero.seat] + seconds;
      const neck = neckOf(tuning, hero, places[hero.seat]);
      this.scarves[hero.seat].advance(
        seconds * (isSlowed(run) ? 0.5 : 1),
        neck,
        isWestward(hero.aim) ? 260 : -260,
      );
    }

    const clear = frameFinale(frame, frame.besideResults);
    const besideResults = { x: (width / 2 - clear.x) / scale, y: (height / 2 - clear.y) / scale };
    const screen = { x: width, y: height };
    camera.freedom = isLost ? easeOut(Math.min(...downSeconds.slice(0, heroes.length))) : 0;
    camera.advance(seconds, isLost ? besideResults : leanOf(run));
    camera.zoomToHold(places, screen, scale, seconds);
    camera.frame(places, floor, screen, scale, frame.reducedMotion);
  }

  private drawBodies(run: Run, canvas: SpriteCanvas, ground: Ground): void {
    const { animations } = this;
    const { tuning, heroes, floor } = run;
    const bodies: { y: number; draw: () => void }[] = [];
    const addBody = (body: Point, radius: number, draw: () => void): void => {
      const { x, y } = animations.placeOf(body);
      if (radius > 0) canvas.draw(shadow(Math.round(radius)), x + 3, y + FOOT - 2);
      bodies.push({ y, draw });
    };
    const drawOne = (hero: Hero): void =>
      drawHero(
        tuning,
        canvas,
        hero,
        animations,
        this.scarves[hero.seat],
        this.downSeconds[hero.seat],
      );
    for (const thing of floor.pickups)
      addBody(thing, thing.kind === "scrap" ? 0 : 22, () =>
        drawPickup(canvas, run, thing, animations),
      );
    for (const drum of floor.barrels)
      addBody(drum, 36, () => drawBarrel(tuning, canvas, drum, animations));
    for (const turret of floor.turrets) addBody(turret, 28, () => drawTurret(canvas, turret));
    for (const enemy of floor.enemies) {
      const radius = isPresent(enemy) ? lengthOf(tuning.bestiary[enemy.kind].radius) : 0;
      addBody(enemy, radius, () => drawEnemy(tuning, canvas, enemy, animations));
    }
    for (const hero of heroes) addBody(hero, hero.fallTicks > 0 ? 0 : 30, () => drawOne(hero));
    for (const { draw } of bodies.sort((one, other) => one.y - other.y)) draw();
    for (const hero of heroes)
      if (isHidden(run, hero))
        canvas.fade(isStanding(hero) ? HIDDEN_OPACITY : 1, () => drawOne(hero));
    ground.drawWallTops(canvas, this.drain, [
      ...heroes,
      ...floor.enemies.filter(isPresent),
      ...floor.barrels,
    ]);
  }

  private advanceEffects(seconds: number, ground: Ground): void {
    const { effects } = this;
    effects.advance(seconds);
    effects.particles.advance(seconds, ({ x, y, kind, frame }) =>
      ground.mark({ x, y, frame, sprite: PARTICLE_SPRITES[kind.sprite], opacity: LITTER_OPACITY }),
    );
    for (const stain of effects.stains.splice(0)) ground.mark(stain);
  }
}

function isHidden({ floor }: Run, hero: Hero): boolean {
  const boss = bossOf(floor);
  if (!boss || !isStanding(hero)) return !isStanding(hero);
  const { x, y } = placeOf({ x: boss.x - hero.x, y: boss.y - hero.y });
  return y > 0 && y < HEIGHTS[boss.kind] && Math.abs(x) < 200;
}
