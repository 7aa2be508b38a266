import { InputError } from "../../../sim/input-error.ts";
import { pack, unpack } from "../../../sim/packing.ts";
import { below, chance, createRandom, pick, type Random, shuffled } from "../../../sim/random.ts";
import { cellOf, isOnMap, type Point } from "./pieces.ts";
import { MAP_SIDE } from "./tuning.ts";

export const ORES = ["CuCuCuCu", "RuRuRuRu", "SuSuSuSu", "WuWuWuWu", "r", "g", "b"];

/** The ore under the map, which never changes. */
export interface Terrain {
  /** For each cell, 0 or 1 + its place in ORES. */
  readonly cells: Uint8Array;
  /** The same as text: runs of cells, as rows of a first cell, a length and an ore. */
  readonly packed: string;
}

const MIDDLE = MAP_SIDE / 2;
/** Circles are on the first screen, level with the hub, and squares are opposite them. */
const CIRCLES = { x: -9, y: 0 };
const SQUARES = { x: 11, y: 2 };
/** The other five ores share these places, and then all seven share the outer ring. */
const INNER_RING: readonly Point[] = [
  { x: -12, y: -10 },
  { x: 1, y: -13 },
  { x: 14, y: -9 },
  { x: 7, y: 13 },
  { x: -9, y: 12 },
];
const OUTER_RING: readonly Point[] = [
  { x: -26, y: -4 },
  { x: -18, y: -24 },
  { x: 10, y: -27 },
  { x: 28, y: -12 },
  { x: 26, y: 14 },
  { x: 2, y: 27 },
  { x: -22, y: 19 },
];
/** Beyond the rings, each square plot may have a patch. */
const PLOT = 16;
const WILD_FROM = 32;
const PATCH_PERCENT = 55;
const PATCH_REACH = 3;

export function oreAt({ cells }: Terrain, point: Point): string | undefined {
  return isOnMap(point) ? ORES[cells[cellOf(point)] - 1] : undefined;
}

export function generateTerrain(seed: number): Terrain {
  const dice = createRandom(seed);
  const cells = new Uint8Array(MAP_SIDE * MAP_SIDE);
  const all = ORES.map((_, index) => index + 1);
  const isMirrored = chance(dice, 50);
  const ores = [...all.slice(0, 2), ...shuffled(dice, all.slice(2)), ...shuffled(dice, all)];
  [CIRCLES, SQUARES, ...INNER_RING, ...OUTER_RING].forEach(({ x, y }, index) => {
    const middle = { x: MIDDLE + (isMirrored ? -x - 1 : x), y: MIDDLE + y - below(dice, 2) };
    spreadPatch(cells, dice, middle, ores[index], 4);
  });

  for (let top = 0; top < MAP_SIDE; top += PLOT) {
    for (let left = 0; left < MAP_SIDE; left += PLOT) {
      const isWild = [left, top].some((edge) => Math.abs(edge + PLOT / 2 - MIDDLE) > WILD_FROM);
      if (!isWild || !chance(dice, PATCH_PERCENT)) continue;
      const inset = (): number => PATCH_REACH + below(dice, PLOT - 2 * PATCH_REACH);
      const middle = { x: left + inset(), y: top + inset() };
      spreadPatch(cells, dice, middle, pick(dice, all), 3 + below(dice, 5));
    }
  }
  return terrainOf(cells);
}

/** A round patch with a ragged edge. `size` is about the square of its radius. */
function spreadPatch(
  cells: Uint8Array,
  dice: Random,
  middle: Point,
  ore: number,
  size: number,
): void {
  for (let down = -PATCH_REACH; down <= PATCH_REACH; down++) {
    for (let across = -PATCH_REACH; across <= PATCH_REACH; across++) {
      if (across * across + down * down >= size + below(dice, 3)) continue;
      cells[cellOf({ x: middle.x + across, y: middle.y + down })] = ore;
    }
  }
}

export function terrainOf(cells: Uint8Array): Terrain {
  const runs: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === 0) continue;
    if (cells[cell] === cells[cell - 1]) runs[runs.length - 2]++;
    else runs.push(cell, 1, cells[cell]);
  }
  return { cells, packed: pack(runs, 3) };
}

/** Throws `InputError` for text that is not a terrain's. */
export function unpackTerrain(packed: string): Terrain {
  const runs = unpack(packed, 3);
  const cells = new Uint8Array(MAP_SIDE * MAP_SIDE);
  for (let row = 0, end = 0; row < runs.length; row += 3) {
    const [first, length, ore] = runs.subarray(row, row + 3);
    const isSound = first >= end && first + length <= cells.length && ore <= ORES.length;
    if (!isSound) throw new InputError("its map of ore is garbled");
    end = first + length;
    cells.fill(ore, first, end);
  }
  return { cells, packed };
}
