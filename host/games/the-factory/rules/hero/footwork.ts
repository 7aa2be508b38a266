import { BUTTONS, headingOf } from "../commands.ts";
import { knockBack } from "../enemies/acts.ts";
import { BESTIARY, isPresent } from "../enemies/bestiary.ts";
import type { Emit } from "../events.ts";
import { headingTo, isNear, pointOf, vector } from "../geometry.ts";
import { hurtEnemy, wound } from "../harm.ts";
import { slide } from "../motion.ts";
import type { Scene } from "../scene.ts";
import type { Run } from "../state.ts";
import {
  cellOf,
  centreOf,
  isSolid,
  isSwitch,
  isUnwalkable,
  OPEN_DOOR,
  PIT,
  tileUnder,
  USED_SWITCH,
} from "../terrain.ts";
import { TUNING } from "../tuning.ts";
import { BEATS_PER_TICK, countDown } from "../units.ts";
import { isGrounded, isRolling } from "./hero.ts";

const { roll } = TUNING;
/** She falls only when her middle is this far past the edge. */
const TOEHOLD = TUNING.hero.radius >> 1;

export function bendTime({ hero, hands, phase }: Run, emit: Emit): void {
  const isHeld = (hands.held & BUTTONS.slow) > 0;
  const drain = hero.upgrades.includes("capacitor")
    ? TUNING.upgrades.capacitorDrain
    : TUNING.energy.drain;
  hands.isSlowSpent = isHeld && (hands.isSlowSpent || hero.energy < drain);
  const isSlowing = isHeld && !hands.isSlowSpent && phase === "fight";
  if (isSlowing) hero.energy -= drain;
  if (isSlowing !== hero.isSlowing) emit({ type: isSlowing ? "slowed" : "quickened" });
  hero.isSlowing = isSlowing;
}

export function moveHero(scene: Scene): void {
  const { run, floor, hero } = scene;
  hero.graceTicks = countDown(hero.graceTicks);
  hero.rollTicks = countDown(hero.rollTicks);
  if (hero.fallTicks > 0) return fall(scene);
  if (!isRolling(hero)) hero.heading = headingOf(run.hands.held);
  if (run.hands.rollPressTicks > 0 && hero.rollTicks === 0) beginRoll(scene);

  if (hero.heading !== null) {
    const speed = isRolling(hero) ? roll.speed : TUNING.hero.speed;
    // While she reels from a hurt, an edge holds her back, so that one fall does not lead to the next.
    const isWary = hero.graceTicks > 0 && !isRolling(hero) && tileUnder(floor, hero) !== PIT;
    slide(
      floor,
      hero,
      TUNING.hero.radius,
      vector(hero.heading, speed * BEATS_PER_TICK),
      isWary ? isUnwalkable : isSolid,
    );
  }
  if (isRolling(hero) && hero.upgrades.includes("bowling")) bowl(scene);
  if (isGrounded(hero)) tread(scene);
}

function beginRoll({ run, hero, emit }: Scene): void {
  run.hands.rollPressTicks = 0;
  hero.heading ??= hero.aim;
  hero.rollTicks = roll.ticks + roll.restTicks;
  if (hero.upgrades.includes("quickdraw"))
    hero.quickdrawTicks = roll.ticks + TUNING.upgrades.quickdrawTicks;
  emit({ type: "rolled", at: pointOf(hero) });
}

function bowl(scene: Scene): void {
  const { floor, hero } = scene;
  for (const enemy of floor.enemies) {
    const isTouched = isNear(hero, enemy, TUNING.hero.reach + BESTIARY[enemy.kind].radius);
    if (!isTouched || !isPresent(enemy) || enemy.exposedBeats > 0) continue;
    const heading = headingTo(hero, enemy);
    knockBack(enemy, heading, TUNING.kick.speed);
    hurtEnemy(scene, enemy, TUNING.shove.crashDamage, heading, "kick");
  }
}

function tread({ floor, hero, emit }: Scene): void {
  const tile = tileUnder(floor, hero);
  if (tile !== PIT) hero.footing = pointOf(hero);
  if (isSwitch(tile)) {
    floor.tiles = floor.tiles
      .replaceAll(tile, USED_SWITCH)
      .replaceAll(tile.toUpperCase(), OPEN_DOOR);
    emit({ type: "switched", at: centreOf(floor, cellOf(floor, hero)) });
  }
  const isOverPit = (x: number, y: number): boolean =>
    tileUnder(floor, { x: hero.x + x, y: hero.y + y }) === PIT;
  if (![-TOEHOLD, TOEHOLD].every((x) => isOverPit(x, -TOEHOLD) && isOverPit(x, TOEHOLD))) return;
  hero.fallTicks = TUNING.hero.fallTicks;
  hero.heading = null;
  emit({ type: "heroFell", at: pointOf(hero) });
}

/** If the fall leaves her any health, she is winched back to the tile that she left. */
function fall(scene: Scene): void {
  const { run, floor, hero } = scene;
  if (hero.fallTicks === 1) wound(scene, TUNING.difficulties[run.options.difficulty].pitDamage);
  if (hero.health === 0 || --hero.fallTicks > 0) return;
  Object.assign(hero, centreOf(floor, cellOf(floor, hero.footing)));
}
