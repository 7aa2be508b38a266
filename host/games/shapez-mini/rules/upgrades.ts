import { TICKS_PER_SECOND } from "../../../sim/rules.ts";
import type { Emit } from "./events.ts";
import type { Goal } from "./goals.ts";
import { LEVELS } from "./levels.ts";
import { type Kind, KINDS } from "./pieces.ts";
import type { Factory, Progress } from "./state.ts";
import { TOP_TIER, type Track, TUNING } from "./tuning.ts";

type Tiers = Progress["tiers"];

/** Ticks for each item. Nothing outruns the belt that feeds it, so no stated rate does either. */
export function paceOf(tiers: Tiers, kind: Kind): number {
  const [track, perBelt] = TUNING.machines[kind] ?? ["belts", 1];
  return Math.max(TUNING.tierTicks[tiers[track]] * perBelt, TUNING.tierTicks[tiers.belts]);
}

/** Jobs a second or, for what only carries items, items a second on each of its belts. */
export function rateOf(tiers: Tiers, kind: Kind): number {
  return TICKS_PER_SECOND / paceOf(tiers, kind);
}

export function setPaces({ conveyor, tiers }: Pick<Factory, "conveyor" | "tiers">): void {
  for (const kind of KINDS) conveyor.setPace(kind, paceOf(tiers, kind));
}

/** How many of a shape or dye the hub has in store. */
export function stockOf({ conveyor, spent }: Factory, key: string): number {
  return conveyor.delivered(key) - (spent[key] ?? 0);
}

/** What a track's next tier costs, or null if there is none. */
export function priceOf({ tiers, options }: Progress, track: Track): Goal[] | null {
  if (tiers[track] === TOP_TIER) return null;
  const prices = options.isSandbox ? [] : TUNING.prices[track][tiers[track]];
  return prices.map(([level, count]) => ({ key: LEVELS[level - 1].key, count }));
}

export function canAfford(factory: Factory, track: Track): boolean {
  return (
    priceOf(factory, track)?.every(({ key, count }) => stockOf(factory, key) >= count) ?? false
  );
}

export function upgrade(factory: Factory, track: Track, emit: Emit): void {
  if (!canAfford(factory, track)) return;
  for (const { key, count } of priceOf(factory, track) ?? []) {
    factory.spent[key] = (factory.spent[key] ?? 0) + count;
  }
  factory.tiers[track]++;
  setPaces(factory);
  emit({ type: "upgraded", track });
}
