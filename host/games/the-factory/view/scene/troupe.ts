import { lerp } from "../../../../gfx/motion.ts";
import { TICKS_PER_SECOND } from "../../../../sim/rules.ts";
import type { Point } from "../../rules/geometry.ts";
import { paceOf } from "../../rules/scene.ts";
import type { Run } from "../../rules/state.ts";
import { BEATS_PER_SECOND } from "../../rules/units.ts";
import { STANDING, STRIDE_FRAMES } from "../art/parts.ts";
import { placeOf } from "./space.ts";

const STRIDES_PER_SECOND = { hero: 17, enemy: 12 };

/** What is remembered of a body. The hero's times are on her clock, and all others on the world's. */
interface Role {
  before: Point;
  hurtAt: number;
  struckAt: number;
}

/** Keeps the clocks that animations run on, and where everything was a tick ago. */
export class Troupe {
  /** Seconds. In slow motion the world's clock runs at a quarter, and the hero's at a half. */
  worldClock = 0;
  heroClock = 0;
  /** How far the frame is from the last tick but one to the last. */
  between = 1;
  private readonly roles = new WeakMap<Point, Role>();

  beforeTick({ hero, floor, hitStopTicks }: Run): void {
    for (const body of [hero, ...floor.enemies, ...floor.bullets, ...floor.barrels]) {
      this.roleOf(body).before = placeOf(body);
    }
    if (hitStopTicks > 0) return;
    this.worldClock += paceOf(hero) / BEATS_PER_SECOND;
    this.heroClock += (hero.isSlowing ? 0.5 : 1) / TICKS_PER_SECOND;
  }

  roleOf(body: Point): Role {
    const role = this.roles.get(body) ?? {
      before: placeOf(body),
      hurtAt: -Infinity,
      struckAt: -Infinity,
    };
    this.roles.set(body, role);
    return role;
  }

  placeOf(body: Point): Point {
    const [{ before }, now] = [this.roleOf(body), placeOf(body)];
    return { x: lerp(before.x, now.x, this.between), y: lerp(before.y, now.y, this.between) };
  }

  get heroStride(): number {
    return Math.floor(this.heroClock * STRIDES_PER_SECOND.hero) % STRIDE_FRAMES;
  }

  strideOf(body: Point & { readonly id: number }, isAlwaysMoving = false): number {
    const [{ before }, now] = [this.roleOf(body), placeOf(body)];
    if (!isAlwaysMoving && before.x === now.x && before.y === now.y) return STANDING;
    const rate = STRIDES_PER_SECOND.enemy * (isAlwaysMoving ? 2.5 : 1);
    return Math.floor(this.worldClock * rate + body.id * 3) % STRIDE_FRAMES;
  }
}
