// A puzzle: a small plot with inlets and outlets round its edge, and the machines that may be used.

import * as v from "valibot";
import { KINDS } from "../../../../kernels/conveyor/buildings.ts";
import type { Area } from "../../../../kernels/conveyor/survey.ts";
import type { Point } from "../../../../point.ts";
import { integer, list } from "../../../../sim/formats/schemas.ts";
import { isBuildable, MAP_SIDE, type PartKind } from "../pieces.ts";
import { itemsOf } from "../terrain.ts";
import { isItemKey, WIRE_KINDS } from "../wires/wire.ts";

/** Each outlet wants this many running, with nothing else between them. */
export const WANTED_COUNT = 12;
export const PLOT_SIDE = { least: 3, most: 12 };
export const MAX_PORTS = 8;
export const MAX_NAME_LENGTH = 40;
export const MAX_KEY_LENGTH = 80;
const PAR_SCORE = 1000;

/**
 * What a contract may allow, beyond belts. Links hold their places in this list, so a new kind goes
 * at its end.
 */
export const OPTIONAL_KINDS: readonly PartKind[] = [...KINDS, ...WIRE_KINDS].filter(
  (kind) => isBuildable(kind) && kind !== "miner" && kind !== "belt",
);

/** What a solution is scored on: its parts, the cells of the rectangle round them, and its time. */
export const measuresSchema = v.object({
  buildings: integer(1, 1000),
  area: integer(1, 1000),
  ticks: integer(1, 1_000_000_000),
});
export type Measures = v.InferOutput<typeof measuresSchema>;
export const MEASURES = ["buildings", "area", "ticks"] as const;

const coordinate = integer(-1, PLOT_SIDE.most);
const side = integer(PLOT_SIDE.least, PLOT_SIDE.most);

/** Cells count from the plot's top left, so a port is at -1 or just past the far side. */
export const contractSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)),
  width: side,
  height: side,
  walls: list(v.object({ x: coordinate, y: coordinate }), 0, PLOT_SIDE.most * PLOT_SIDE.most),
  /** An inlet's key may be two joined by `+`, which come mixed. */
  ports: list(
    v.object({
      x: coordinate,
      y: coordinate,
      isInlet: v.boolean(),
      key: v.pipe(v.string(), v.maxLength(MAX_KEY_LENGTH)),
    }),
    0,
    MAX_PORTS,
  ),
  kinds: list(v.picklist(["belt", ...OPTIONAL_KINDS]), 1, OPTIONAL_KINDS.length + 1),
  /** Null until its author has solved it. */
  par: v.nullable(measuresSchema),
});
export type Contract = v.InferOutput<typeof contractSchema>;
export type ContractPort = Contract["ports"][number];

/** The side of the plot that a cell is just outside, or -1. */
export function edgeOf({ width, height }: Contract, { x, y }: Point): number {
  const [isAcross, isDown] = [x >= 0 && x < width, y >= 0 && y < height];
  return [
    isAcross && y === -1,
    isDown && x === width,
    isAcross && y === height,
    isDown && x === -1,
  ].indexOf(true);
}

/** Why a contract cannot be played, or null. */
export function faultOfContract(contract: Contract): string | null {
  const { ports } = contract;
  if (!ports.some(({ isInlet }) => isInlet)) return "it needs an inlet";
  if (ports.every(({ isInlet }) => isInlet)) return "it needs an outlet";
  if (ports.some((port) => edgeOf(contract, port) < 0))
    return "a port is not on the edge of the plot";
  if (new Set(ports.map(({ x, y }) => `${x},${y}`)).size < ports.length)
    return "two ports share a cell";
  const wrong = ports.find((port) => !hasValidKey(port));
  return wrong ? `“${wrong.key}” is not a shape's key or a dye's letter` : null;
}

export function hasValidKey({ key, isInlet }: ContractPort): boolean {
  const items = itemsOf(key);
  return items.length <= (isInlet ? 2 : 1) && items.every(isItemKey);
}

/** The plot lies in the middle of the map. */
export function plotOf({ width, height }: Contract): Area {
  const [left, top] = [MAP_SIDE / 2 - (width >> 1), MAP_SIDE / 2 - (height >> 1)];
  return { left, top, right: left + width, bottom: top + height };
}

export function cornerOf(contract: Contract): Point {
  const { left, top } = plotOf(contract);
  return { x: left, y: top };
}

/** For a cell of the map. */
export function isWall(contract: Contract, cell: Point): boolean {
  const { left, top } = plotOf(contract);
  return contract.walls.some(({ x, y }) => x + left === cell.x && y + top === cell.y);
}

/** Par on all three measures scores 1000, and each has an equal share in that. */
export function scoreOf(result: Measures, par: Measures): number {
  const shares = MEASURES.map((measure) =>
    Math.floor((PAR_SCORE * par[measure]) / result[measure]),
  );
  return Math.floor(shares.reduce((sum, share) => sum + share) / MEASURES.length);
}
