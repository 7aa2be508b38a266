// The course of a run: floor, lift, floor, and one of two endings.

import { createRandom, shuffled } from "../../../sim/random.ts";
import type { Verdict } from "../../../sim/rules.ts";
import type { Emit } from "./events.ts";
import { isNear, pointOf } from "./geometry.ts";
import { install, isGrounded, newHero } from "./hero/hero.ts";
import { type Arrival, newFloor } from "./new-floor.ts";
import { INDUCTION_FLOOR, type Options, TOP_FLOOR } from "./options.ts";
import type { Scene } from "./scene.ts";
import { award } from "./score.ts";
import { isHostile } from "./shots.ts";
import { type Hero, type Phase, type Run, type Upgrade, UPGRADES } from "./state.ts";
import { liftOf } from "./terrain.ts";
import { TUNING } from "./tuning.ts";

const OFFER_STREAM = 300;

export function newRun(
  options: Options,
  seed: number,
  arrival = newFloor(seed, options.difficulty, options.firstFloor),
): Run {
  const hero = newHero(options.difficulty);
  for (let missed = 1; missed < options.firstFloor; missed++)
    install(hero, offerAfter(seed, hero, missed)[0]);
  place(hero, arrival);
  return {
    options: { ...options },
    seed,
    random: createRandom(seed),
    hands: { held: 0, rollPressTicks: 0, kickPressTicks: 0, isSlowSpent: false },
    hero,
    floor: arrival.floor,
    phase: "fight",
    phaseTicks: 0,
    hitStopTicks: 0,
    offer: [],
    score: 0,
    combo: 0,
    comboBeats: 0,
    bestCombo: 0,
    kills: 0,
    ticks: 0,
  };
}

function place(hero: Hero, { start }: Arrival): void {
  Object.assign(hero, start, {
    footing: pointOf(start),
    heading: null,
    rollTicks: 0,
    kickTicks: 0,
  });
}

function offerAfter(seed: number, { upgrades }: Hero, floor: number): Upgrade[] {
  const deck = shuffled(createRandom(seed, OFFER_STREAM + floor), UPGRADES);
  return deck.filter((upgrade) => !upgrades.includes(upgrade)).slice(0, TUNING.offerSize);
}

export function beginPhase(run: Run, phase: Phase, emit: Emit): void {
  run.phase = phase;
  run.phaseTicks = 0;
  emit({ type: "phaseBegan", phase });
}

export function judge({ run, floor, hero, emit }: Scene): void {
  if (hero.health === 0) {
    beginPhase(run, "dying", emit);
  } else if (run.phase === "fight" && floor.enemies.length + floor.reserves.length === 0) {
    floor.bullets = floor.bullets.filter((bullet) => !isHostile(bullet));
    award(run, floor.number * TUNING.floorPoints);
    beginPhase(run, "cleared", emit);
  } else if (
    run.phase === "cleared" &&
    isGrounded(hero) &&
    isNear(hero, liftOf(floor), TUNING.hero.reach)
  ) {
    hero.heading = null;
    if (floor.number === INDUCTION_FLOOR) return beginPhase(run, "won", emit);
    if (floor.number === TOP_FLOOR) return beginPhase(run, "escape", emit);
    run.offer = offerAfter(run.seed, hero, floor.number);
    beginPhase(run, "lift", emit);
  }
}

/** Takes an upgrade, and the lift to the next floor. The ride mends one point of health. */
export function ascend(run: Run, choice: number, emit: Emit): void {
  const { hero } = run;
  const upgrade = run.offer.at(choice);
  if (run.phase !== "lift" || !upgrade) return;
  install(hero, upgrade);
  hero.health = Math.min(hero.maxHealth, hero.health + 1);
  hero.energy = TUNING.energy.most;
  const arrival = newFloor(run.seed, run.options.difficulty, run.floor.number + 1);
  run.floor = arrival.floor;
  run.offer = [];
  // The button that chose is also the one that rolls.
  run.hands.rollPressTicks = 0;
  place(hero, arrival);
  emit({ type: "upgraded", upgrade });
  beginPhase(run, "fight", emit);
}

export function verdictOf({ phase, score, floor }: Run): Verdict {
  const outcome = phase === "won" || phase === "lost" ? phase : "running";
  return { outcome, score, details: { floor: floor.number } };
}
