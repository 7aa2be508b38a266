import type { Frame } from "../../../../contract/view.ts";
import { frameFinale } from "../../../../gfx/finale.ts";
import { between, clamp, easeOut, oneOf } from "../../../../gfx/motion.ts";
import { RAMPS } from "../../../../gfx/palette.ts";
import type { SpriteSheet } from "../../../../gfx/sprite.ts";
import { BESTIARY, isPresent } from "../../rules/enemies/bestiary.ts";
import type { Point } from "../../rules/geometry.ts";
import { isGrounded, isRolling } from "../../rules/hero/hero.ts";
import { paceOf } from "../../rules/scene.ts";
import type { Run } from "../../rules/state.ts";
import { BEATS_PER_TICK } from "../../rules/units.ts";
import { bakeBits, type Bit } from "../art/bursts.ts";
import { isWestward } from "../art/figure.ts";
import { shadow } from "../art/props.ts";
import { Ground } from "../ground/ground.ts";
import { CELL } from "../ground/plan.ts";
import { bossOf } from "../sights.ts";
import { Camera } from "./camera.ts";
import { drawEnemy, drawOverhead } from "./draw-enemies.ts";
import { drawHero, neckOf, poseOf } from "./draw-hero.ts";
import { drawBarrel, drawFixtures, drawPickup, drawShots } from "./draw-things.ts";
import type { Easel } from "./easel.ts";
import { Effects } from "./effects.ts";
import { Scarf } from "./scarf.ts";
import { along, FOOT, lengthOf, placeOf } from "./space.ts";
import type { Stagehands } from "./stagehands.ts";
import { afterimage, spray } from "./stunts.ts";
import { paintTelegraphs } from "./telegraphs.ts";
import { Troupe } from "./troupe.ts";

const DRAIN_SECONDS = 0.12;
const LEAN = 70;
const PITS_TO_A_MOTE = 40;
/** Litter fades into the floor, where nobody can take it for a shot. */
const LITTER_OPACITY = 0.4;
const TRAIL_EVERY_TICKS = 4;

/** What is baked for one floor at one size. */
interface Scenery {
  readonly easel: Easel;
  readonly ground: Ground;
  readonly bits: Record<Bit, SpriteSheet>;
}

/** One floor as it is seen: the ground, everyone on it, and all that flies about. */
export class World implements Stagehands {
  readonly effects = new Effects();
  readonly troupe = new Troupe();
  readonly camera = new Camera();
  /** How much colour slow motion has taken, from 0 to 1. */
  drain = 0;
  private readonly scarf = new Scarf();
  private scenery: Scenery | null = null;
  private deadSeconds = 0;

  beforeTick(run: Run): void {
    this.troupe.beforeTick(run);
    if (run.hitStopTicks === 0 && run.phaseTicks % TRAIL_EVERY_TICKS === 0) this.leaveTrails(run);
  }

  draw(run: Run, frame: Frame, easel: Easel): void {
    const { context, width, height } = frame;
    const { troupe, camera, effects } = this;
    const scenery = this.sceneryFor(run, easel);
    const { ground, bits } = scenery;
    this.follow(run, frame, easel.scale);
    camera.frame(
      troupe.placeOf(run.hero),
      run.floor,
      { x: width, y: height },
      easel.scale,
      frame.reducedMotion,
    );

    context.save();
    context.translate(camera.origin.x, camera.origin.y);
    ground.drawBeyond(context, this.drain, camera.origin, { x: width, y: height });
    ground.draw(context, this.drain);
    drawFixtures(easel, run.floor, run.phase !== "fight" && run.hero.health > 0);
    easel.sketch((brush) => paintTelegraphs(brush, run.floor));
    effects.draw(easel, true);
    this.drawActors(run, scenery);
    effects.bits.draw(context, bits, easel.scale);
    effects.draw(easel, false);
    for (const enemy of run.floor.enemies) drawOverhead(easel, enemy, troupe);
    if (run.hero.health > 0) drawShots(easel, run, troupe, this.drain);
    context.restore();

    this.age(frame.seconds * (paceOf(run.hero) / BEATS_PER_TICK), scenery);
  }

  /** Where a place in the rules is on the screen, in pixels. */
  pixelOf(place: Point): Point {
    const { x, y } = placeOf(place);
    const { origin } = this.camera;
    return { x: origin.x + x * this.scale, y: origin.y + y * this.scale };
  }

  /** Where a pixel is on the floor, in painting units. */
  placeAt({ x, y }: Point): Point {
    const { origin } = this.camera;
    return { x: (x - origin.x) / this.scale, y: (y - origin.y) / this.scale };
  }

  /** A tick may come before the first frame has made the scenery. */
  private get scale(): number {
    return this.scenery?.easel.scale ?? 1;
  }

  private sceneryFor({ floor }: Run, easel: Easel): Scenery {
    if (this.scenery?.easel !== easel) {
      this.scenery = { easel, ground: new Ground(floor, easel.scale), bits: bakeBits(easel.scale) };
    }
    return this.scenery;
  }

  private follow({ hero, floor }: Run, frame: Frame, scale: number): void {
    const { troupe } = this;
    const { seconds, width, height } = frame;
    troupe.between = frame.between;
    if (hero.health === 0) this.deadSeconds += seconds;
    const isDrained = hero.isSlowing || hero.health === 0;
    this.drain = clamp(this.drain + (isDrained ? seconds : -seconds) / DRAIN_SECONDS);
    this.scarf.advance(
      seconds * (hero.isSlowing ? 0.5 : 1),
      neckOf(hero, troupe.placeOf(hero)),
      isWestward(hero.aim) ? 260 : -260,
    );

    const boss = bossOf(floor);
    const pull = boss?.act === "arriving" ? 1 : 0.3;
    const toBoss = boss && placeOf({ x: (boss.x - hero.x) * pull, y: (boss.y - hero.y) * pull });
    const clear = frameFinale(width, height, "ranked");
    const besideResults = { x: (width / 2 - clear.x) / scale, y: (height / 2 - clear.y) / scale };
    const lean =
      hero.health === 0 ? besideResults : (toBoss ?? along({ x: 0, y: 0 }, hero.aim, LEAN));
    this.camera.freedom = easeOut(this.deadSeconds);
    this.camera.advance(seconds, lean);
  }

  private drawActors({ hero, floor }: Run, { easel, ground }: Scenery): void {
    const { troupe } = this;
    const actors: { y: number; draw: () => void }[] = [];
    const cast = (body: Point, radius: number, draw: () => void): void => {
      const { x, y } = troupe.placeOf(body);
      if (radius > 0) easel.draw(shadow(Math.round(radius)), x + 3, y + FOOT - 2);
      actors.push({ y: body === hero && hero.health === 0 ? Infinity : y, draw });
    };
    for (const thing of floor.pickups)
      cast(thing, 22, () => drawPickup(easel, thing, troupe, hero));
    for (const drum of floor.barrels) cast(drum, 36, () => drawBarrel(easel, drum, troupe));
    for (const enemy of floor.enemies) {
      const radius = isPresent(enemy) ? lengthOf(BESTIARY[enemy.kind].radius) : 0;
      cast(enemy, radius, () => drawEnemy(easel, enemy, troupe));
    }
    cast(hero, hero.fallTicks > 0 ? 0 : 30, () =>
      drawHero(easel, hero, troupe, this.scarf, this.deadSeconds),
    );
    for (const { draw } of actors.sort((one, other) => one.y - other.y)) draw();
    ground.drawLips(easel.context, this.drain, [
      hero,
      ...floor.enemies.filter(isPresent),
      ...floor.barrels,
    ]);
  }

  private leaveTrails({ hero, floor, phaseTicks }: Run): void {
    const { effects } = this;
    const place = placeOf(hero);
    if (isRolling(hero) || (hero.isSlowing && hero.heading !== null)) {
      const [figure, height] = poseOf(hero, this.troupe);
      afterimage(
        effects,
        figure,
        { x: place.x, y: place.y + FOOT - height },
        RAMPS.aqua.base,
        hero.isSlowing ? 0.07 : 0.2,
      );
    } else if (
      isGrounded(hero) &&
      hero.heading !== null &&
      phaseTicks % (3 * TRAIL_EVERY_TICKS) === 0
    ) {
      spray(effects, "dust", 1, place, hero.heading + 180);
    }
    if (hero.isSlowing && phaseTicks % (BEATS_PER_TICK * TRAIL_EVERY_TICKS) > 0) return;

    for (const bullet of floor.bullets)
      if (bullet.kind === "rocket") spray(effects, "smoke", 1, placeOf(bullet));
    for (const enemy of floor.enemies) {
      if (enemy.shove || (enemy.act === "striking" && enemy.kind === "saw"))
        spray(effects, "spark", 2, placeOf(enemy));
      if (enemy.stage > 0 && enemy.kind === "tank")
        spray(effects, "smoke", 1, along(placeOf(enemy), enemy.facing, -80));
    }
    const ground = this.scenery?.ground;
    if (!ground?.theme.pitLight) return;
    for (let left = ground.pits.length; left > 0; left -= PITS_TO_A_MOTE) {
      const { x, y } = oneOf(ground.pits, Math.random());
      spray(effects, ground.theme.mote, 1, { x: x + between(0, CELL), y: y + between(0, CELL) });
    }
  }

  private age(seconds: number, { easel, ground, bits }: Scenery): void {
    const { scale } = easel;
    const stamp = (
      sheet: SpriteSheet,
      frame: number,
      { x, y }: Point,
      reach: number,
      opacity = 1,
    ): void =>
      ground.mark(x, y, reach, (layer) => {
        layer.globalAlpha = opacity;
        sheet.draw(layer, frame, x * scale, y * scale);
      });
    this.effects.advance(seconds);
    this.effects.bits.advance(seconds, (bit) =>
      stamp(bits[bit.kind.sprite], bit.frame, bit, 14, LITTER_OPACITY),
    );
    for (const stain of this.effects.stains.splice(0))
      stamp(easel.sheetOf(stain.figure), 0, stain, stain.figure.bounds.right);
  }
}
