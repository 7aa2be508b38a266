import { ATTACKS } from "../enemies/attacks.ts";
import { BESTIARY } from "../enemies/bestiary.ts";
import { fan, type Point, vector } from "../geometry.ts";
import { TUNING } from "../tuning.ts";
import { beats, tiles } from "../units.ts";
import type { Foe, Sighting } from "./eyes.ts";

/** A circle that moves in a straight line, and hurts between two times. Times are beats from now. */
export interface Threat extends Point {
  readonly velocity: Point;
  readonly radius: number;
  readonly from: number;
  readonly until: number;
}

const STILL = { x: 0, y: 0 };
const SHOT_RADIUS = tiles(0.42);
const MARGIN = tiles(0.3);
const BLAST_WARNING_BEATS = beats(0.7);

/** What the screen says is about to hurt: shots, lit barrels, and the marks of telegraphed attacks. */
export function threatsIn({ shots, barrels, foes, lagBeats }: Sighting): Threat[] {
  return [
    ...shots.map(({ x, y, heading, speed }) => ({
      x,
      y,
      velocity: vector(heading, speed),
      radius: SHOT_RADIUS,
      from: 0,
      until: Infinity,
    })),
    ...barrels.flatMap((barrel) =>
      barrel.fuseBeats === null
        ? []
        : [
            blast(
              barrel,
              TUNING.blast.barrel,
              barrel.fuseBeats + (barrel.flight?.beatsLeft ?? 0) - lagBeats,
            ),
          ],
    ),
    ...foes.filter(({ isOnScreen }) => isOnScreen).flatMap((foe) => telegraphedBy(foe, lagBeats)),
  ];
}

function blast({ x, y }: Point, reach: number, due: number): Threat {
  return {
    x,
    y,
    velocity: STILL,
    radius: reach + MARGIN,
    from: due - BLAST_WARNING_BEATS,
    until: due + beats(0.1),
  };
}

function telegraphedBy(foe: Foe, lagBeats: number): Threat[] {
  if (foe.act !== "windUp" && foe.act !== "striking") return [];
  const { strike, strikeBeats } = ATTACKS[foe.attack];
  const isComing = foe.act === "windUp";
  const from = (isComing ? foe.actBeats : 0) - lagBeats;
  const launched = (heading: number, speed: number, radius: number, lasts: number): Threat => {
    const velocity = vector(heading, speed);
    return {
      x: foe.x - velocity.x * from,
      y: foe.y - velocity.y * from,
      velocity,
      radius,
      from,
      until: from + lasts,
    };
  };
  if (strike.type === "detonate") return [blast(foe, strike.radius, from)];
  if (strike.type === "dash") {
    const radius = BESTIARY[foe.kind].radius + TUNING.hero.radius + MARGIN;
    return [launched(foe.facing, strike.speed, radius, isComing ? strikeBeats : foe.actBeats)];
  }
  if (strike.type !== "volley" || !isComing) return [];
  return fan(foe.facing, strike.count, strike.gap).map((heading) =>
    launched(heading, strike.speed, SHOT_RADIUS, Infinity),
  );
}

/**
 * The ticks until someone who keeps a velocity (per tick) first comes within a threat, looking no
 * further than `lastTick`. Infinity if she does not.
 */
export function ticksToImpact(
  threat: Threat,
  from: Point,
  velocity: Point,
  pace: number,
  firstTick: number,
  lastTick: number,
): number {
  const [x, y] = [threat.x - from.x, threat.y - from.y];
  const [closingX, closingY] = [
    threat.velocity.x * pace - velocity.x,
    threat.velocity.y * pace - velocity.y,
  ];
  const speedSquared = Math.max(1, closingX * closingX + closingY * closingY);
  const closest = -(x * closingX + y * closingY) / speedSquared;
  const [missX, missY] = [x + closingX * closest, y + closingY * closest];
  const depth = threat.radius * threat.radius - missX * missX - missY * missY;
  if (depth <= 0) return Infinity;
  const half = Math.sqrt(depth / speedSquared);
  const entry = Math.max(closest - half, threat.from / pace, firstTick);
  return entry <= Math.min(closest + half, threat.until / pace, lastTick) ? entry : Infinity;
}
