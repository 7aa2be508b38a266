import { type Point, pointOf } from "./geometry.ts";
import type { Bullet } from "./state.ts";
import { TUNING } from "./tuning.ts";

export function isHostile({ kind }: Pick<Bullet, "kind">): boolean {
  return kind === "pellet" || kind === "orb" || kind === "bolt";
}

/** A splinter that flies on the hero's side. */
export function shardFrom(place: Point, heading: number): Bullet {
  const flight = { kind: "shard", heading, bounces: 0, pierces: 0, lastHit: 0 } as const;
  return { ...pointOf(place), ...flight, ...TUNING.upgrades.shard };
}
