import { BUTTONS, headingOf } from "../commands.ts";
import { ahead, distance, turnBetween, vector } from "../geometry.ts";
import { slide } from "../motion.ts";
import { paceOf } from "../scene.ts";
import type { Run } from "../state.ts";
import { isSolid, PIT, tileUnder } from "../terrain.ts";
import { TUNING } from "../tuning.ts";
import { BEATS_PER_TICK } from "../units.ts";
import { type Threat, ticksToImpact } from "./threats.ts";

const { up, right, down, left } = BUTTONS;
const WAYS = [0, right, right | down, down, down | left, left, left | up, up, up | right];

const HORIZON_TICKS = 28;
/** With a hit this near and no way to walk out of it, it rolls. */
const PANIC_TICKS = 6;
const PIT_WARINESS_TICKS = 6;
const COSTS = { impact: 900, pit: 10_000, change: 8, idle: 75 };

export interface Stride {
  readonly buttons: number;
  /** Whether even the best way runs into something. */
  readonly isCornered: boolean;
}

/** Weighs the eight ways and standing still: danger first, then how near each is to the wish. */
export function chooseStride(run: Run, wish: number | null, threats: readonly Threat[]): Stride {
  const walks = WAYS.map((way) => appraise(run, way, wish, threats, false));
  const walk = cheapest(walks);
  const isCornered = walk.impactTicks < HORIZON_TICKS;
  if (
    walk.impactTicks > PANIC_TICKS ||
    run.hero.rollTicks > 0 ||
    run.hero.graceTicks > PANIC_TICKS
  ) {
    return { buttons: walk.way, isCornered };
  }
  const roll = cheapest(WAYS.slice(1).map((way) => appraise(run, way, wish, threats, true)));
  return { buttons: roll.cost < COSTS.pit ? roll.way | BUTTONS.roll : walk.way, isCornered };
}

interface Appraisal {
  readonly way: number;
  readonly cost: number;
  readonly impactTicks: number;
}

function cheapest(appraisals: readonly Appraisal[]): Appraisal {
  return appraisals.reduce((best, each) => (each.cost < best.cost ? each : best));
}

function appraise(
  { floor, hero, hands }: Run,
  way: number,
  wish: number | null,
  threats: readonly Threat[],
  isRoll: boolean,
): Appraisal {
  const heading = headingOf(way);
  const speed = heading === null ? 0 : (isRoll ? TUNING.roll : TUNING.hero).speed * BEATS_PER_TICK;
  const lookTicks = isRoll ? TUNING.roll.ticks : PIT_WARINESS_TICKS;
  const end = { x: hero.x, y: hero.y };
  slide(floor, end, TUNING.hero.radius, vector(heading ?? 0, speed * lookTicks), isSolid);
  const velocity = { x: (end.x - hero.x) / lookTicks, y: (end.y - hero.y) / lookTicks };

  let cost = way === (hands.held & (up | right | down | left)) ? 0 : COSTS.change;
  const isStopped = 3 * distance(hero, end) <= speed * lookTicks;
  if (wish === null) cost += heading === null ? 0 : COSTS.idle;
  else cost += heading === null || isStopped ? COSTS.idle : Math.abs(turnBetween(heading, wish));
  const places = isRoll ? [end] : [end, ahead(hero, heading ?? 0, speed * 2)];
  if (places.some((place) => tileUnder(floor, place) === PIT)) cost += COSTS.pit;

  const firstTick = isRoll ? lookTicks : 0;
  let impactTicks = Infinity;
  for (const threat of threats) {
    const ticks = ticksToImpact(threat, hero, velocity, paceOf(hero), firstTick, HORIZON_TICKS);
    if (ticks < Infinity) cost += COSTS.impact * (1.2 - ticks / HORIZON_TICKS);
    impactTicks = Math.min(impactTicks, ticks);
  }
  return { way, cost, impactTicks };
}
