// What several parts of the view look for on a floor.

import { isBoss } from "../rules/enemies/bestiary.ts";
import type { Point } from "../rules/geometry.ts";
import type { Enemy, Floor } from "../rules/state.ts";
import { cellsWhere, centreOf, isSwitch } from "../rules/terrain.ts";

export const bossOf = ({ enemies }: Floor): Enemy | undefined =>
  enemies.find(({ kind }) => isBoss(kind));

export const switchesOf = (floor: Floor): Point[] =>
  cellsWhere(floor, isSwitch).map((cell) => centreOf(floor, cell));
