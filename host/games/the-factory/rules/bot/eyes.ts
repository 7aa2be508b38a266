import { isPresent } from "../enemies/bestiary.ts";
import { type Point, vector } from "../geometry.ts";
import { paceOf } from "../scene.ts";
import { isHostile } from "../shots.ts";
import type { Barrel, Bullet, Enemy, Run } from "../state.ts";
import { ticks, tiles } from "../units.ts";

export const REACTION_TICKS = ticks(0.25);
/** Half of what a player's screen shows. The map in its corner shows where enemies are beyond that. */
const SCREEN = { x: tiles(11.4), y: tiles(6.4) };

/** An enemy as it was seen, and how far it was going each beat. */
export interface Foe extends Enemy {
  readonly velocity: Point;
  readonly isOnScreen: boolean;
}

export interface Sighting {
  readonly foes: readonly Foe[];
  readonly shots: readonly Bullet[];
  readonly barrels: readonly Barrel[];
  /** How old it is. */
  readonly lagBeats: number;
}

interface Glance extends Omit<Sighting, "lagBeats"> {
  readonly clockBeats: number;
}

/** Shows the bot the world as it was a reaction time ago, with shots carried on in straight lines. */
export class Eyes {
  private glances: Glance[] = [];
  private clockBeats = 0;
  private floor = -1;
  private places = new Map<number, Point>();

  look(run: Run): Sighting {
    if (run.floor.number !== this.floor) this.glances = [];
    this.floor = run.floor.number;
    this.glances.push(this.glance(run));
    const seen = this.glances.length > REACTION_TICKS && this.glances.shift();
    if (!seen) return { foes: [], shots: [], barrels: [], lagBeats: 0 };

    const lagBeats = this.glances[REACTION_TICKS - 1].clockBeats - seen.clockBeats;
    const carried = <Thing extends Point>(thing: Thing, { x, y }: Point): Thing => ({
      ...thing,
      x: thing.x + x * lagBeats,
      y: thing.y + y * lagBeats,
    });
    return {
      foes: seen.foes,
      shots: seen.shots.map((shot) => carried(shot, vector(shot.heading, shot.speed))),
      barrels: seen.barrels,
      lagBeats,
    };
  }

  private glance({ floor, hero, hitStopTicks }: Run): Glance {
    const pace = paceOf(hero);
    const isOnScreen = ({ x, y }: Point): boolean =>
      Math.abs(x - hero.x) < SCREEN.x && Math.abs(y - hero.y) < SCREEN.y;
    const foes = floor.enemies.filter(isPresent).map((enemy) => {
      const before = this.places.get(enemy.id) ?? enemy;
      const velocity = { x: (enemy.x - before.x) / pace, y: (enemy.y - before.y) / pace };
      return { ...enemy, velocity, isOnScreen: isOnScreen(enemy) };
    });
    this.places = new Map(foes.map((foe) => [foe.id, foe]));
    const { clockBeats } = this;
    if (hitStopTicks === 0) this.clockBeats += pace;
    return {
      foes,
      shots: floor.bullets.filter((it) => isHostile(it) && isOnScreen(it)).map((it) => ({ ...it })),
      barrels: floor.barrels.filter(isOnScreen).map((it) => ({ ...it })),
      clockBeats,
    };
  }
}
