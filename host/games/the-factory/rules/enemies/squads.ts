import { below, pick, type Random, shuffled } from "../../../../sim/random.ts";
import { isNear, type Point, pointOf } from "../geometry.ts";
import { healthOn, lullOn } from "../pressure.ts";
import type { Scene } from "../scene.ts";
import type { Enemy, EnemyKind, Floor } from "../state.ts";
import { cellsWhere, centreOf, isUnwalkable } from "../terrain.ts";
import { TUNING } from "../tuning.ts";
import { TILE } from "../units.ts";
import { begin } from "./acts.ts";
import { BESTIARY, isBoss } from "./bestiary.ts";

const { arrival } = TUNING;

export function addEnemy(floor: Floor, random: Random, kind: EnemyKind, place: Point): Enemy {
  const { health, repertoire, restBeats } = BESTIARY[kind];
  const maxHealth = isBoss(kind) ? health : healthOn(floor, health);
  const enemy: Enemy = {
    x: place.x,
    y: place.y,
    id: ++floor.lastId,
    kind,
    health: maxHealth,
    maxHealth,
    facing: isBoss(kind) ? 90 : below(random, 360),
    shove: null,
    mind: "calm",
    mindBeats: below(random, TUNING.senses.strollBeats),
    goal: pointOf(place),
    act: isBoss(kind) ? "arriving" : "free",
    actBeats: isBoss(kind) ? arrival.bossBeats : 0,
    attack: repertoire[0][0],
    strikes: 0,
    restBeats: below(random, restBeats),
    orbit: pick(random, [1, -1] as const),
    exposedBeats: 0,
    stage: 0,
  };
  floor.enemies.push(enemy);
  return enemy;
}

/** Draws from a roster until `size` is spent. The newest kind, which is listed first, always comes. */
export function drawSquad(random: Random, roster: readonly EnemyKind[], size: number): EnemyKind[] {
  const squad: EnemyKind[] = [];
  for (let spent = 0, kind = roster[0]; spent < size; kind = pick(random, roster)) {
    squad.push(kind);
    spent += BESTIARY[kind].cost;
  }
  return squad;
}

/** The middles of walkable tiles that nothing stands on, in a random order. */
export function vacancies(floor: Floor, random: Random, suits: (cell: number) => boolean): Point[] {
  const bodies = [...floor.enemies, ...floor.barrels];
  const cells = cellsWhere(floor, (tile) => !isUnwalkable(tile)).filter(suits);
  return shuffled(random, cells)
    .map((cell) => centreOf(floor, cell))
    .filter((place) => !bodies.some((body) => isNear(body, place, TILE)));
}

/** Drops a squad a short walk from the hero, each over a marked spot. */
export function dropIn({ run, floor, hero, survey }: Scene, squad: readonly EnemyKind[]): void {
  const steps = survey.stepsTo(hero.footing);
  const { least, most } = arrival.dropSteps;
  const places = vacancies(
    floor,
    run.random,
    (cell) => steps[cell] >= least && steps[cell] <= most,
  );
  squad.slice(0, places.length).forEach((kind, index) => {
    const enemy = addEnemy(floor, run.random, kind, places[index]);
    begin(enemy, "arriving", arrival.beats + (index * arrival.beats) / 4);
  });
}

export function callReserves(scene: Scene): void {
  const { floor, emit } = scene;
  const squad = floor.enemies.length <= lullOn(floor) && floor.reserves.shift();
  if (!squad) return;
  dropIn(scene, squad);
  emit({ type: "alarm" });
}
