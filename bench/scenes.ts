import type { Kernels } from "../host/kernels/index.ts";
import { below, createRandom } from "../host/sim/random.ts";
import { ReferenceGrid } from "./reference/distances.ts";
import { ReferenceFlames } from "./reference/flames.ts";
import { ReferencePaths } from "./reference/paths.ts";
import { canSee } from "./reference/sight.ts";

/** One job done two ways. Each returns its answer, so that the two can be compared. */
export interface Scene {
  readonly name: string;
  readonly wasm: () => Int32Array;
  readonly reference: () => Int32Array;
}

const WALL_PERCENT = 25;

/** Smallest first, so that the JavaScript is warm before it meets a large input. */
export function createScenes(kernels: Kernels): Scene[] {
  return [
    distances(kernels, 17, 13),
    flames(kernels, 17, 13, 12),
    distances(kernels, 64, 64),
    paths(kernels, 64),
    sight(kernels, 64),
    flames(kernels, 256, 256, 4000),
    paths(kernels, 512),
    distances(kernels, 1024, 1024),
  ];
}

function scattered(cells: number, value: number): Uint8Array {
  const random = createRandom(cells);
  return Uint8Array.from({ length: cells }, () => (below(random, 100) < WALL_PERCENT ? value : 0));
}

function distances(kernels: Kernels, width: number, height: number): Scene {
  const start = (height >> 1) * width + (width >> 1);
  // A clear middle row keeps the start from being walled in.
  const walls = scattered(width * height, 1).fill(0, start - (width >> 1), start + (width >> 1));
  const grid = kernels.grid(width, height, walls);
  const reference = new ReferenceGrid(width, height, walls);
  return {
    name: `distances ${width}×${height}`,
    wasm: () => grid.distances(start),
    reference: () => reference.distances(start),
  };
}

/** Pairs of open cells, at most `reach` apart each way. */
function pairsOf(walls: Uint8Array, side: number, count: number, reach: number): number[][] {
  const random = createRandom(count);
  const near = (at: number): number => (at + below(random, reach)) % side;
  const pairs: number[][] = [];
  while (pairs.length < count) {
    const [x, y] = [below(random, side), below(random, side)];
    const ends = [y * side + x, near(y) * side + near(x)];
    if (ends.every((cell) => !walls[cell])) pairs.push(ends);
  }
  return pairs;
}

/** The answer is each path's count of cells, which all shortest paths share. */
function paths(kernels: Kernels, side: number): Scene {
  const walls = scattered(side * side, 1);
  const pairs = pairsOf(walls, side, 8, side);
  const grid = kernels.grid(side, side, walls);
  const reference = new ReferencePaths(side, side, walls);
  const options = { diagonal: true };
  return {
    name: `diagonal paths ${side}×${side}`,
    wasm: () => Int32Array.from(pairs, ([from, to]) => grid.path(from, to, options)?.length ?? 0),
    reference: () =>
      Int32Array.from(pairs, ([from, to]) => reference.path(from, to, true)?.length ?? 0),
  };
}

function sight(kernels: Kernels, side: number): Scene {
  const walls = scattered(side * side, 1);
  const pairs = pairsOf(walls, side, 1000, 12);
  const grid = kernels.grid(side, side, walls);
  const [ours, theirs] = [new Int32Array(pairs.length), new Int32Array(pairs.length)];
  return {
    name: `sight ${side}×${side}`,
    wasm() {
      pairs.forEach((ends, ray) => (ours[ray] = Number(grid.canSee(ends[0], ends[1]))));
      return ours;
    },
    reference() {
      pairs.forEach((ends, ray) => (theirs[ray] = Number(canSee(walls, side, ends[0], ends[1]))));
      return theirs;
    },
  };
}

function flames(kernels: Kernels, width: number, height: number, count: number): Scene {
  const random = createRandom(count);
  const tiles = scattered(width * height, 2);
  const bombs = Array.from({ length: count }, () => ({
    cell: below(random, tiles.length),
    strength: 2 + below(random, 7),
    fuse: below(random, 120),
  }));
  for (const { cell } of bombs) tiles[cell] = 0;
  const packed = Int32Array.from(
    bombs.flatMap(({ cell, strength, fuse }) => [cell, strength, fuse]),
  );
  const reference = new ReferenceFlames(width, height, count);
  return {
    name: `flames ${width}×${height}, ${count} bombs`,
    wasm: () => kernels.flames.forecast({ width, height, tiles }, bombs).firstBurn,
    reference: () => {
      reference.spread(tiles, packed, Infinity, 0);
      return reference.firstBurn;
    },
  };
}
