import type { Point } from "./geometry.ts";
import type { Bullet, Shot } from "./state.ts";

export function isHostile({ kind }: Pick<Bullet, "kind">): boolean {
  return kind === "pellet" || kind === "orb" || kind === "bolt";
}

type Flight = Pick<Bullet, "speed" | "damage" | "lifeBeats"> &
  Partial<Pick<Bullet, "bounces" | "pierces">>;

/** All bullets are made here, so that they share one shape and the loop that moves them stays fast. */
export function newBullet(kind: Shot, { x, y }: Point, heading: number, flight: Flight): Bullet {
  const { speed, damage, lifeBeats, bounces = 0, pierces = 0 } = flight;
  return { x, y, kind, heading, speed, damage, lifeBeats, bounces, pierces, lastHit: 0 };
}
