// Where to go next.

import { bombAt, floorAt, isVacant, isWalkable } from "../board.ts";
import { cellAt, CELLS, type Direction, DIRECTIONS, middleOf, neighbour } from "../geometry.ts";
import { appraiser, WORTH } from "./appraisal.ts";
import { LAST_STAND_TICKS, type Outlook } from "./outlook.ts";
import { riskOf } from "./risk.ts";
import type { Routes } from "./routes.ts";
import type { Situation } from "./situation.ts";

/** Slack to keep from flames: a safe bot can afford some, and one on the run takes what it can get. */
const STROLLING_MARGINS = [14];
const FLEEING_MARGINS = [14, 6, 0];

interface Goal {
  /** Where the bot ends up, which for a warp is not where its path ends. */
  readonly cell: number;
  readonly tiles: number;
  readonly path: () => number[];
}

/** The path to the best place to be, starting with the bot's own cell. */
export function choosePath(situation: Situation, lastGoal: number | undefined): number[] {
  const { outlook } = situation;
  const { me } = outlook.sight;
  for (const marginTicks of outlook.isThreatened(cellAt(me))
    ? FLEEING_MARGINS
    : STROLLING_MARGINS) {
    const routes = outlook.routesOf(me, marginTicks);
    const walks = routes.cells
      .filter((cell) => outlook.isShelter(routes, cell))
      .map((cell) => ({ cell, tiles: routes.tilesTo(cell), path: () => routes.pathTo(cell) }));
    const goals = [...walks, ...warpTrips(situation, routes)];
    if (goals.length > 0) return bestPath(situation, routes, goals, lastGoal);
  }
  return lastResort(situation);
}

function bestPath(
  situation: Situation,
  routes: Routes,
  goals: readonly Goal[],
  lastGoal: number | undefined,
): number[] {
  const { outlook, skill } = situation;
  const isWary = skill.readsRivals && outlook.danger.lastWallIn > LAST_STAND_TICKS;
  const worthOf = appraiser(situation, isWary);
  const ranked = goals
    .map(({ cell, tiles, path }) => ({
      path,
      worth: worthOf(cell) - tiles + (cell === lastGoal ? WORTH.keptGoal : 0),
    }))
    .sort((one, other) => other.worth - one.worth);
  if (!isWary) return ranked[0].path();

  const risk = riskOf(situation, routes);
  let leader = { path: ranked[0].path(), worth: -Infinity };
  for (const goal of ranked) {
    // Risk only takes away, so no later goal can overtake a leader that is already ahead of it.
    if (goal.worth <= leader.worth) break;
    const path = goal.path();
    const worth = goal.worth + risk(path);
    if (worth > leader.worth) leader = { path, worth };
  }
  return leader.path;
}

/** Trips through a warp that is beside the routes and safe at both ends. */
function warpTrips({ outlook }: Situation, routes: Routes): Goal[] {
  const { round, me } = outlook.sight;
  const isCalm = (cell: number): boolean => isWalkable(round, cell) && !outlook.isThreatened(cell);
  const trips: Goal[] = [];
  for (let warp = 0; warp < CELLS && !me.justWarped; warp++) {
    const floor = floorAt(round, warp);
    if (floor.kind !== "warp" || !isCalm(warp) || !isCalm(floor.exit)) continue;
    const doorsteps = warp === cellAt(me) ? [warp] : DIRECTIONS.map((way) => neighbour(warp, way));
    for (const doorstep of doorsteps.filter((cell) => routes.reaches(cell))) {
      const path = (): number[] => [...new Set([...routes.pathTo(doorstep), warp])];
      trips.push({ cell: floor.exit, tiles: routes.tilesTo(doorstep) + 1, path });
    }
  }
  return trips;
}

/** With no shelter in reach: kick a way out if it can, or else go where death comes last. */
function lastResort({ outlook, skill }: Situation): number[] {
  const { danger, sight } = outlook;
  const routes = outlook.routesOf(sight.me, 0);
  const nearestFirst = routes.cells.toSorted((a, b) => routes.tilesTo(a) - routes.tilesTo(b));

  for (const cell of skill.usesTricks && sight.me.powers.kick > 0 ? nearestFirst : []) {
    const way = DIRECTIONS.find((side) => isWayOutByKick(outlook, cell, side));
    if (way !== undefined) return [...routes.pathTo(cell), neighbour(cell, way)];
  }
  const lifeIn = (cell: number): number => Math.min(danger.burnsIn(cell), danger.walledIn[cell]);
  return routes.pathTo(nearestFirst.reduce((a, b) => (lifeIn(b) > lifeIn(a) ? b : a)));
}

function isWayOutByKick(outlook: Outlook, from: number, direction: Direction): boolean {
  const { round, me } = outlook.sight;
  const bomb = bombAt(round, neighbour(from, direction));
  if (!bomb || cellAt(bomb) === cellAt(me)) return false;
  let stop = cellAt(bomb);
  while (isVacant(round, neighbour(stop, direction))) stop = neighbour(stop, direction);
  const kicked = { ...bomb, ...middleOf(stop) };
  const after = outlook.withBombs(round.bombs.map((other) => (other === bomb ? kicked : other)));
  return stop !== cellAt(bomb) && after.hasShelter(me, 0);
}
