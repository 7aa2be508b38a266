// An ambush is a bomb dropped at the last moment in the way of another's flame. It goes off with
// that one, too soon for a rival who is sheltering in its own way.

import { bombAt, floorAt } from "../board.ts";
import { laneDistance, TILE } from "../geometry.ts";
import type { Bomber } from "../state.ts";
import { FOREVER } from "./danger.ts";
import { type DecisionContext, hasBombToSpare } from "./decision-context.ts";

/** The bomb is dropped this long before the flame comes, or a little later. */
const LEAD_TICKS = 38;
/** It goes no farther than this to lay one, and waits no longer. */
const REACH_TILES = 6;
const PATIENCE_TICKS = 60;
const MARGIN_TICKS = 7;

interface Ambush {
  readonly path: number[];
  /** The bot is there, and it is time to drop the bomb. */
  readonly isDue: boolean;
}

/**
 * A remote bomb needs no other's flame: it is dropped in line with a rival, and fired from round
 * the corner.
 */
export function canSnipeFrom(context: DecisionContext, cell: number): boolean {
  const { prediction, cellsBurntFrom } = context;
  const { me, rivals, friends, round } = prediction.visible;
  const { grid } = round;
  if (me.powers.remote === 0 || prediction.isThreatened(cell) || bombAt(round, cell)) return false;
  if (floorAt(round, cell).kind === "belt") return false;
  if (!rivals.some((rival) => grid.isInLine(grid.cellAt(rival), cell))) return false;
  const isHit = (bomber: Bomber): boolean => cellsBurntFrom(cell).includes(grid.cellAt(bomber));
  return rivals.some(isHit) && !friends.some(isHit) && hasBombToSpare(context);
}

export function findAmbush(context: DecisionContext): Ambush | null {
  const { prediction, cellsBurntFrom, router } = context;
  const { me, round, friends } = prediction.visible;
  const { grid } = round;
  const victims = prediction.rivalsNear(me).map(grid.cellAt);
  if (round.bombs.length === 0 || victims.length === 0 || !hasBombToSpare(context)) return null;

  const { danger } = prediction;
  const routes = prediction.routesOf(me, MARGIN_TICKS);
  const spots = routes.cells
    .filter((cell) => danger.burnsIn(cell) < FOREVER && routes.tilesTo(cell) <= REACH_TILES)
    .sort((one, other) => routes.tilesTo(one) - routes.tilesTo(other));
  for (const cell of spots) {
    const [arrival, flame] = [routes.ticksToEnter(cell), danger.burnsIn(cell)];
    const dropTick = Math.max(arrival, flame - LEAD_TICKS);
    if (dropTick - arrival > PATIENCE_TICKS || danger.isDeadlyDuring(cell, arrival, dropTick))
      continue;
    if (bombAt(round, cell) || floorAt(round, cell).kind === "belt") continue;
    const burnt = cellsBurntFrom(cell);
    if (!victims.some((at) => burnt.includes(at) && danger.burnsIn(at) > flame)) continue;
    if (friends.some((friend) => burnt.includes(grid.cellAt(friend)))) continue;

    const after = prediction.afterDrop(me, cell);
    const isHere = cell === grid.cellAt(me);
    const there = isHere ? me : { ...me, ...grid.middleOf(cell) };
    const escapes = router.routes(after.round, there, after.danger, MARGIN_TICKS, dropTick);
    const isAway = (at: number): boolean =>
      after.isShelter(escapes, at) &&
      !after.danger.isDeadlyDuring(cell, dropTick, escapes.ticksToLeave(cell) + MARGIN_TICKS) &&
      prediction.visible.rivals.every((rival) => laneDistance(rival, grid.middleOf(at)) > TILE);
    if (escapes.cells.some(isAway))
      return { path: routes.pathTo(cell), isDue: isHere && dropTick === 0 };
  }
  return null;
}
