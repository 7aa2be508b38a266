import { below, pick } from "../../../../sim/random.ts";
import { about } from "../events.ts";
import { isNear, wrap } from "../geometry.ts";
import { isClearShot } from "../motion.ts";
import { restIn } from "../pressure.ts";
import type { Scene } from "../scene.ts";
import { tumbleEnemy } from "../shoves.ts";
import type { Enemy } from "../state.ts";
import { TUNING } from "../tuning.ts";
import { countDown } from "../units.ts";
import { begin } from "./acts.ts";
import { ATTACKS } from "./attacks.ts";
import { seesHero, sendToSearch, think } from "./awareness.ts";
import { BESTIARY, isBoss } from "./bestiary.ts";
import { escalate, sidestep } from "./bosses.ts";
import { face, steer, walk } from "./steering.ts";
import { dash, strike } from "./strikes.ts";

export function moveEnemies(scene: Scene): void {
  for (const enemy of scene.floor.enemies) {
    if (enemy.shove && enemy.health > 0) tumbleEnemy(scene, enemy, enemy.shove);
    if (enemy.health === 0) continue;
    enemy.actBeats = countDown(enemy.actBeats, scene.pace);
    enemy.restBeats = countDown(enemy.restBeats, scene.pace);
    enemy.exposedBeats = countDown(enemy.exposedBeats, scene.pace);
    if (isBoss(enemy.kind)) escalate(scene, enemy);
    const sees = seesHero(scene, enemy);
    if (enemy.act !== "arriving") think(scene, enemy, sees);
    act(scene, enemy, sees);
  }
}

function act(scene: Scene, enemy: Enemy, sees: boolean): void {
  const attack = ATTACKS[enemy.attack];
  const isDone = enemy.actBeats === 0;
  switch (enemy.act) {
    case "arriving":
      if (isDone) land(scene, enemy);
      break;
    case "free":
      steer(scene, enemy, sees);
      if (sees && isReadyToAttack(scene, enemy)) windUp(scene, enemy);
      else sidestep(scene, enemy);
      break;
    case "windUp":
      if (enemy.actBeats >= attack.lockBeats) face(scene, enemy, sees ? scene.hero : enemy.goal);
      if (isDone) strike(scene, enemy);
      break;
    case "striking":
      if (attack.tracks) face(scene, enemy, enemy.goal);
      if (!isDone && attack.strike.type === "dash") dash(scene, enemy, attack.strike.speed);
      if (isDone && enemy.strikes < attack.strikes) strike(scene, enemy);
      else if (isDone) begin(enemy, "recovering", attack.recoverBeats);
      break;
    case "dodging":
      walk(scene, enemy, wrap(enemy.facing + 90 * enemy.orbit), TUNING.boss.dodgeSpeed);
      if (isDone) begin(enemy, "free", 0);
      break;
    case "startled":
      face(scene, enemy, enemy.goal);
      if (isDone) begin(enemy, "free", 0);
      break;
    case "recovering":
    case "stunned":
    case "raging":
      if (isDone && !enemy.shove) regroup(scene, enemy);
      break;
  }
}

/** It waits overhead for as long as the hero stands beneath, and then comes looking for her. */
function land({ hero, emit }: Scene, enemy: Enemy): void {
  if (isNear(enemy, hero, TUNING.arrival.headroom)) return;
  begin(enemy, "free", 0);
  sendToSearch(enemy, hero.footing);
  emit({ type: "arrived", ...about(enemy) });
}

function isReadyToAttack({ floor, hero }: Scene, enemy: Enemy): boolean {
  const isInRange = isNear(enemy, hero, ATTACKS[enemy.attack].range);
  return enemy.restBeats === 0 && isInRange && isClearShot(floor, enemy, hero);
}

function windUp({ emit }: Scene, enemy: Enemy): void {
  begin(enemy, "windUp", ATTACKS[enemy.attack].windUpBeats);
  enemy.strikes = 0;
  emit({ type: "woundUp", ...about(enemy), attack: enemy.attack, heading: enemy.facing });
}

/** Rests vary, so that a squad does not fire in step. A boss never makes one attack twice running. */
function regroup({ run }: Scene, enemy: Enemy): void {
  const { restBeats, repertoire } = BESTIARY[enemy.kind];
  const rest = restIn(run, restBeats);
  const others = repertoire.at(enemy.stage)?.filter((name) => name !== enemy.attack) ?? [];
  if (others.length > 0) enemy.attack = pick(run.random, others);
  enemy.restBeats = (rest >> 1) + below(run.random, rest);
  enemy.orbit = pick(run.random, [1, -1] as const);
  begin(enemy, "free", 0);
}
