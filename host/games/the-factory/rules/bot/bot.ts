import { below, createRandom, type Random } from "../../../../sim/random.ts";
import type { Player } from "../../../../sim/rules.ts";
import { BUTTONS, type Command, commandsFor } from "../commands.ts";
import { BESTIARY, isShielded } from "../enemies/bestiary.ts";
import { distance, headingTo, isNear, isWithinArc, wrap } from "../geometry.ts";
import { weaponsOf } from "../hero/gunfire.ts";
import type { Hero, Run } from "../state.ts";
import type { Surveyor } from "../survey.ts";
import { TUNING } from "../tuning.ts";
import { ticks, tiles } from "../units.ts";
import { Eyes, type Foe, REACTION_TICKS, type Sighting } from "./eyes.ts";
import { chooseStride } from "./legs.ts";
import { chooseTarget, chooseWish } from "./plans.ts";
import { threatsIn } from "./threats.ts";

/** Its aim is off by up to this many degrees either way, by a new amount five times a second. */
export const AIM_ERROR = 6;
const WOBBLE_TICKS = ticks(0.2);
const ORBIT_TICKS = ticks(1.5);
const READING_TICKS = ticks(2);
const BLAST_WARINESS = TUNING.blast.barrel + tiles(0.6);
const BOT_STREAM = 1;

/**
 * Plays as a person does: through commands, from what is on the screen, a quarter of a second late
 * and with an unsteady hand. It is not told the difficulty.
 */
export class Bot implements Player<Run, Command> {
  private readonly eyes = new Eyes();
  private readonly random: Random;
  private tick = 0;
  private aimError = 0;
  private orbit = 1;
  private corneredAt = -Infinity;

  constructor(
    private readonly surveyor: Surveyor,
    seed: number,
  ) {
    this.random = createRandom(seed, BOT_STREAM);
  }

  commands(run: Run): Command[] {
    if (run.phase === "lift" && run.phaseTicks >= READING_TICKS) {
      return [{ choose: below(this.random, run.offer.length) }];
    }
    if (run.phase !== "fight" && run.phase !== "cleared") return [];
    if (this.tick % WOBBLE_TICKS === 0)
      this.aimError = below(this.random, 2 * AIM_ERROR + 1) - AIM_ERROR;
    if (this.tick++ % ORBIT_TICKS === 0) this.orbit = 2 * below(this.random, 2) - 1;

    const { hero, hands } = run;
    const sighting = this.eyes.look(run);
    const target = chooseTarget(run, sighting.foes);
    const wish = chooseWish(run, this.surveyor(run.floor), sighting.foes, target, this.orbit);
    const stride = chooseStride(run, wish, threatsIn(sighting));
    if (stride.isCornered) this.corneredAt = this.tick;
    const aim = target
      ? wrap(lead(hero, target, sighting) + this.aimError)
      : (hero.heading ?? hero.aim);

    const wants = {
      fire: target !== null && isSafeToFire(hero, aim, target, sighting),
      kick: target !== null && isWorthKicking(hero, target),
      slow: wantsSlow(hero, target, this.tick - this.corneredAt < REACTION_TICKS),
      swap: hero.weapon === "riveter" && weaponsOf(hero).length > 1,
    };
    let buttons = stride.buttons;
    for (const name of ["fire", "kick", "slow", "swap"] as const)
      if (wants[name]) buttons |= BUTTONS[name];
    // These count when they go down, so they must come up in between.
    const taps = BUTTONS.roll | BUTTONS.kick | BUTTONS.swap;
    return commandsFor(run, buttons & ~(hands.held & taps), aim);
  }
}

function lead(hero: Hero, target: Foe, { lagBeats }: Sighting): number {
  const beats = lagBeats + distance(hero, target) / TUNING.guns[hero.weapon].speed;
  const { x, y, velocity } = target;
  return headingTo(hero, { x: x + velocity.x * beats, y: y + velocity.y * beats });
}

function isSafeToFire(hero: Hero, aim: number, target: Foe, { barrels }: Sighting): boolean {
  if (hero.weapon === "rocket" && isNear(hero, target, BLAST_WARINESS)) return false;
  return !barrels.some(
    (it) => isNear(hero, it, BLAST_WARINESS) && isWithinArc(headingTo(hero, it), aim, 25),
  );
}

function isWorthKicking(hero: Hero, target: Foe): boolean {
  const isInReach = isNear(hero, target, TUNING.kick.reach + BESTIARY[target.kind].radius);
  return isInReach && (isShielded(target) || target.act !== "stunned");
}

function wantsSlow({ energy, isSlowing }: Hero, target: Foe | null, isCornered: boolean): boolean {
  const { most } = TUNING.energy;
  if (target?.kind === "duellist") return isSlowing || energy > most / 2;
  return isCornered && energy > most / 10;
}
