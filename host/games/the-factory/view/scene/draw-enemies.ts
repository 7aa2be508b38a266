import { clamp, easeOut } from "../../../../gfx/motion.ts";
import { faded, INK, PAPER, RAMPS } from "../../../../gfx/palette.ts";
import { box, oval, TURN } from "../../../../gfx/shapes.ts";
import { BESTIARY, isBoss, isShielded } from "../../rules/enemies/bestiary.ts";
import type { Point } from "../../rules/geometry.ts";
import type { Enemy, EnemyKind } from "../../rules/state.ts";
import { TUNING } from "../../rules/tuning.ts";
import { beats } from "../../rules/units.ts";
import { tank } from "../art/bosses.ts";
import { STATURES } from "../art/cast.ts";
import { bearingOf, facing, type Figure, pointing, tinted } from "../art/figure.ts";
import { carbine, longRifle, rapier } from "../art/guns.ts";
import { drawHazardStripes, type Mood, STANDING } from "../art/parts.ts";
import { robot, shield } from "../art/robots.ts";
import { dizzyStar, thought } from "../art/signs.ts";
import type { Easel } from "./easel.ts";
import { FOOT, gripOf, lengthOf } from "./space.ts";
import type { Troupe } from "./troupe.ts";

const ARMS: Partial<Record<EnemyKind, { figure: Figure; height: number }>> = {
  gunner: { figure: carbine(), height: 0 },
  sniper: { figure: longRifle(), height: 16 },
  duellist: { figure: rapier(), height: 54 },
};
const FLASH_SECONDS = 0.05;
const JOLT_SECONDS = 0.14;
const DROP = { beats: beats(0.22), height: 700 };
/** A boss is shot at without pause, and would never be seen if it flashed as brightly. */
const FLASHES = { rank: faded(PAPER, 0.8), boss: faded(PAPER, 0.4) };

function moodOf({ act, mind }: Enemy): Mood {
  if (act === "stunned") return "dazed";
  if (act === "windUp" || act === "raging") return "tense";
  return mind === "calm" && act !== "arriving" ? "calm" : "angry";
}

export function figureOf(
  kind: EnemyKind,
  heading: number,
  stride: number,
  mood: Mood,
  hasShield = false,
): Figure {
  if (kind === "tank") return tank(bearingOf(heading) & ~1, mood, hasShield);
  return facing(robot(kind, stride, mood), heading);
}

export function drawEnemy(easel: Easel, enemy: Enemy, troupe: Troupe): void {
  const { kind, act, actBeats } = enemy;
  const { x, y } = troupe.placeOf(enemy);
  const { hurtAt, struckAt } = troupe.roleOf(enemy);
  const mood = moodOf(enemy);
  const spins = (kind === "saw" || kind === "sprinkler") && mood !== "dazed";
  const stride =
    spins || mood === "calm" || mood === "angry" ? troupe.strideOf(enemy, spins) : STANDING;
  const body = figureOf(kind, enemy.facing, stride, mood, kind === "tank" && isShielded(enemy));
  if (act === "arriving") {
    if (isBoss(kind)) drawEntrance(easel, enemy, body, { x, y: y + FOOT });
    else if (actBeats > 0 && actBeats < DROP.beats)
      easel.draw(body, x, y + FOOT - (DROP.height * actBeats) / DROP.beats, 0.8, 1.3);
    return;
  }

  const jolt = clamp(1 - (troupe.worldClock - Math.max(hurtAt, struckAt)) / JOLT_SECONDS);
  const squash = (isBoss(kind) ? 0.03 : 0.18) * jolt;
  const tremble = mood === "tense" ? Math.sin(troupe.worldClock * 70) * 2.5 : 0;
  const isFlashing = easel.hasFlashes && troupe.worldClock - hurtAt < FLASH_SECONDS;
  const isArmBehind = enemy.facing > 195 && enemy.facing < 345;
  if (isArmBehind) drawArm(easel, enemy, { x, y }, jolt);
  const shown = isFlashing ? tinted(body, isBoss(kind) ? FLASHES.boss : FLASHES.rank) : body;
  easel.draw(shown, x + tremble, y + FOOT, 1 + squash, 1 - squash);
  if (!isArmBehind) drawArm(easel, enemy, { x, y }, jolt);
}

function drawArm(easel: Easel, enemy: Enemy, place: Point, jolt: number): void {
  const arm = ARMS[enemy.kind];
  const grip = gripOf(place, enemy.facing, 10 * jolt);
  if (arm) easel.draw(pointing(arm.figure, enemy.facing), grip.x, grip.y - arm.height);
  if (enemy.kind === "warden" && isShielded(enemy))
    easel.draw(shield(bearingOf(enemy.facing)), place.x, place.y + FOOT);
}

/** A boss comes up through a hatch in the floor. */
function drawEntrance(
  easel: Easel,
  { kind, actBeats }: Enemy,
  body: Figure,
  { x, y }: Point,
): void {
  const share = 1 - actBeats / TUNING.arrival.bossBeats;
  const radius =
    (lengthOf(BESTIARY[kind].radius) + 62) * easeOut(share * 6) * easeOut((1 - share) * 8);
  const depth = 300 * (1 - easeOut((share - 0.1) * 1.8));
  const hatch = oval(x, y, radius, radius * 0.78);
  easel.sketch((brush) => {
    brush.at({ x, y }, () =>
      drawHazardStripes(brush, oval(0, 0, radius * 1.12, radius * 0.9), 12, 200),
    );
    brush.flat(hatch, RAMPS.coal.deep, 4);
    brush.glow(x, y, radius * 0.78, faded(RAMPS.cherry.base, 0.8));
    hatch.rect(x - 200, y - 400, 400, 400);
    brush.within(hatch, () =>
      brush.at({ scale: 1 / easel.scale }, () => easel.draw(body, x, y + depth)),
    );
  });
}

/** What is shown over an enemy's head: what it is thinking, and how hurt it is. */
export function drawOverhead(easel: Easel, enemy: Enemy, troupe: Troupe): void {
  const { kind, act, mind, health, maxHealth, actBeats } = enemy;
  if (act === "arriving") return;
  const { x, y } = troupe.placeOf(enemy);
  const top = y + FOOT - STATURES[kind];
  if (act === "stunned") {
    for (let index = 0; index < 3; index++) {
      const angle = troupe.worldClock * 7 + (index * TURN) / 3;
      easel.draw(dizzyStar(), x + Math.cos(angle) * 30, top + Math.sin(angle) * 9);
    }
  } else if (act === "startled") {
    const share = 1 - actBeats / TUNING.senses.startleBeats;
    easel.draw(thought("!"), x, top - 10 - 24 * easeOut(share * 3));
  } else if (mind === "searching")
    easel.draw(thought("?"), x, top - 28 + Math.sin(troupe.worldClock * 5) * 4);

  if (health === maxHealth || isBoss(kind)) return;
  easel.sketch((brush) => {
    brush.fill(box(x - 27, y + FOOT + 9, 54, 12, 5), INK);
    brush.fill(box(x - 24, y + FOOT + 12, (48 * health) / maxHealth, 6, 3), RAMPS.ember.light);
  });
}
