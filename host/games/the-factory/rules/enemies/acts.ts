import { about } from "../events.ts";
import type { Scene } from "../scene.ts";
import type { Act, Enemy } from "../state.ts";
import { TUNING } from "../tuning.ts";
import { percentOf } from "../units.ts";
import { BESTIARY, isBoss } from "./bestiary.ts";

export function begin(enemy: Enemy, act: Act, beats: number): void {
  enemy.act = act;
  enemy.actBeats = beats;
}

export function stun({ emit }: Scene, enemy: Enemy): void {
  if (enemy.act === "raging" || enemy.health === 0) return;
  begin(enemy, "stunned", TUNING.shove.stunBeats);
  emit({ type: "stunned", ...about(enemy) });
}

/** Sends an enemy flying, and knocks its shield aside. A boss stands its ground. */
export function knockBack(enemy: Enemy, heading: number, speed: number): void {
  const { reelBeats, exposedBeats } = TUNING.shove;
  enemy.exposedBeats = exposedBeats;
  if (isBoss(enemy.kind)) return;
  const isHeavy = BESTIARY[enemy.kind].weight > TUNING.hero.weight;
  enemy.shove = { heading, speed: percentOf(speed, isHeavy ? 70 : 100) };
  begin(enemy, "stunned", Math.max(reelBeats, enemy.act === "stunned" ? enemy.actBeats : 0));
}
