import { explode, ignite } from "./barrels.ts";
import { BESTIARY, isBoss, isPresent, isShielded } from "./enemies/bestiary.ts";
import { isElusive } from "./enemies/bosses.ts";
import { about } from "./events.ts";
import {
  headingTo,
  isNear,
  isWithinArc,
  nearest,
  pointOf,
  turnTowards,
  vector,
  wrap,
} from "./geometry.ts";
import { hurtEnemy, hurtHero } from "./harm.ts";
import { gainEnergy, isVulnerable } from "./hero/hero.ts";
import { slide, STRIDE } from "./motion.ts";
import type { Scene } from "./scene.ts";
import { isHostile } from "./shots.ts";
import type { Bullet, Enemy, Floor } from "./state.ts";
import { heightOf, isSolid, isUnwalkable, tileAt } from "./terrain.ts";
import { TUNING } from "./tuning.ts";
import { countDown, TILE, tiles } from "./units.ts";

/** The hero's shots are fat and the enemies' are thin, both in her favour. */
const FRIENDLY_RADIUS = tiles(0.18);
const HOSTILE_RADIUS = tiles(0.09);
const FLINCH = tiles(0.09);

export function moveBullets(scene: Scene): void {
  const { floor, hero, pace } = scene;
  const seeks = hero.upgrades.includes("seeker");
  const rows = enemiesByRow(floor);
  for (const bullet of floor.bullets) {
    if (seeks && !isHostile(bullet)) seek(scene, bullet);
    fly(scene, bullet, rows);
    if (bullet.lifeBeats > pace) bullet.lifeBeats -= pace;
    else if (bullet.lifeBeats > 0) spend(scene, bullet);
  }
  floor.bullets = floor.bullets.filter(({ lifeBeats }) => lifeBeats > 0);
}

/** For each row of tiles, the enemies that a shot in it could touch, even after they have flinched. */
function enemiesByRow(floor: Floor): Enemy[][] {
  const rows = Array.from({ length: heightOf(floor) }, (): Enemy[] => []);
  for (const enemy of floor.enemies) {
    const reach = BESTIARY[enemy.kind].radius + FRIENDLY_RADIUS + 2 * FLINCH;
    const first = Math.max(0, Math.floor((enemy.y - reach) / TILE));
    for (let row = first; row < rows.length && row * TILE <= enemy.y + reach; row++)
      rows[row].push(enemy);
  }
  return rows;
}

/** In strides much shorter than a tile or a body, so that no speed skips either. */
function fly(scene: Scene, bullet: Bullet, rows: readonly Enemy[][]): void {
  const { floor, pace } = scene;
  const velocity = vector(bullet.heading, bullet.speed);
  let restX = velocity.x * pace;
  let restY = velocity.y * pace;
  for (
    let left = Math.ceil((bullet.speed * pace) / STRIDE);
    left > 0 && bullet.lifeBeats > 0;
    left--
  ) {
    const x = bullet.x + ((restX / left) | 0);
    const y = bullet.y + ((restY / left) | 0);
    restX -= x - bullet.x;
    restY -= y - bullet.y;
    // One axis at a time, which tells the side of a wall and leaves no gap between two at a corner.
    const column = Math.floor(x / TILE);
    const row = Math.floor(y / TILE);
    if (isSolid(tileAt(floor, column, Math.floor(bullet.y / TILE))))
      return rebound(scene, bullet, 180);
    if (isSolid(tileAt(floor, column, row))) return rebound(scene, bullet, 360);
    bullet.x = x;
    bullet.y = y;
    hitSomething(scene, bullet, rows[row]);
  }
}

function rebound(scene: Scene, bullet: Bullet, mirror: number): void {
  if (bullet.bounces === 0) return spend(scene, bullet);
  bullet.bounces--;
  bullet.heading = wrap(mirror - bullet.heading);
  bullet.lastHit = 0;
  scene.emit({ type: "bounced", at: pointOf(bullet) });
}

function hitSomething(scene: Scene, bullet: Bullet, enemies: readonly Enemy[]): void {
  const { floor, hero } = scene;
  for (const barrel of floor.barrels) {
    if (barrel.flight || !isNear(bullet, barrel, TUNING.barrel.radius)) continue;
    ignite(scene, barrel);
    return spend(scene, bullet);
  }
  if (isHostile(bullet)) {
    if (!isVulnerable(hero) || !isNear(bullet, hero, TUNING.hero.hurtRadius + HOSTILE_RADIUS))
      return;
    hurtHero(scene, bullet.damage);
    return spend(scene, bullet);
  }
  for (const enemy of enemies) {
    if (!isNear(bullet, enemy, BESTIARY[enemy.kind].radius + FRIENDLY_RADIUS)) continue;
    if (isPresent(enemy) && enemy.id !== bullet.lastHit) return hitEnemy(scene, bullet, enemy);
  }
}

function hitEnemy(scene: Scene, bullet: Bullet, enemy: Enemy): void {
  const { floor, hero, emit } = scene;
  const { radius, shield } = BESTIARY[enemy.kind];
  bullet.lastHit = enemy.id;
  if (isElusive(enemy, hero)) {
    // Keeping her on her toes is fighting too, and earns the slow motion that will catch her.
    gainEnergy(hero, TUNING.energy.hit);
    return emit({ type: "dodged", ...about(enemy) });
  }
  const isHeadOn = isWithinArc(wrap(bullet.heading + 180), enemy.facing, shield);
  if ((isShielded(enemy) && isHeadOn) || enemy.act === "raging") {
    emit({ type: "blocked", at: pointOf(bullet) });
    return spend(scene, bullet);
  }
  hurtEnemy(scene, enemy, bullet.damage, bullet.heading, "shot");
  if (!isBoss(enemy.kind) && !enemy.shove) {
    slide(floor, enemy, radius, vector(bullet.heading, FLINCH), isUnwalkable);
  }
  if (bullet.pierces === 0 || bullet.kind === "rocket") spend(scene, bullet);
  bullet.pierces = countDown(bullet.pierces);
}

function spend(scene: Scene, bullet: Bullet): void {
  bullet.lifeBeats = 0;
  scene.emit({
    type: "shotEnded",
    at: pointOf(bullet),
    heading: bullet.heading,
    shot: bullet.kind,
  });
  if (bullet.kind === "rocket") explode(scene, bullet, TUNING.blast.rocket);
}

function seek({ floor, pace }: Scene, bullet: Bullet): void {
  const { seekRange, seekArc } = TUNING.upgrades;
  const isAhead = (enemy: Enemy): boolean =>
    isNear(bullet, enemy, seekRange) &&
    isPresent(enemy) &&
    isWithinArc(headingTo(bullet, enemy), bullet.heading, seekArc);
  const prey = nearest(bullet, floor.enemies.filter(isAhead));
  if (prey) bullet.heading = turnTowards(bullet.heading, headingTo(bullet, prey), pace);
}
