// Replays of The Factory depend on which of several shortest eight-way paths is found.

import { expect, test } from "vitest";
import { DIAGONAL_COST, STRAIGHT_COST } from "../../../assembly/constants.ts";
import { formatHash, hashData } from "../../../host/sim/state/hash.ts";
import { below, chance, createRandom } from "../../../host/sim/state/random.ts";
import { BUILDS } from "../../support/kernels.ts";

// oxfmt-ignore
const STEPS = [[0, -1], [-1, 0], [1, 0], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]];

/** The search exactly as docs/grids.md specifies it. */
function specifiedPath({ width, height, walls, from, to }) {
  const isOpen = (x, y) => x >= 0 && x < width && y >= 0 && y < height && !walls[y * width + x];
  const [costs, onwards, ranks, heap] = [{ [to]: 0 }, {}, { [to]: 0 }, [to]];
  const swap = (one, other) => ([heap[one], heap[other]] = [heap[other], heap[one]]);
  const rankAt = (slot) => ranks[heap[slot]] ?? Infinity;
  const rise = (slot) => {
    for (let parent; slot > 0 && rankAt((parent = (slot - 1) >> 1)) >= rankAt(slot); slot = parent)
      swap(slot, parent);
  };
  const take = () => {
    swap(0, heap.length - 1);
    const cell = heap.pop();
    for (let slot = 0, child; ; slot = child) {
      child = 2 * slot + 1 + Number(rankAt(2 * slot + 2) < rankAt(2 * slot + 1));
      if (rankAt(child) >= rankAt(slot)) return cell;
      swap(slot, child);
    }
  };

  if (walls[from] || walls[to]) return null;
  while (heap.length > 0) {
    const cell = take();
    if (cell === from) {
      const path = [from];
      while (path.at(-1) !== to) path.push(onwards[path.at(-1)]);
      return path;
    }
    const [x, y] = [cell % width, Math.floor(cell / width)];
    for (const [east, south] of STEPS) {
      if (!isOpen(x + east, y) || !isOpen(x, y + south) || !isOpen(x + east, y + south)) continue;
      const next = cell + south * width + east;
      const cost = costs[cell] + (east && south ? DIAGONAL_COST : STRAIGHT_COST);
      if (costs[next] <= cost) continue;
      const across = Math.abs(x + east - (from % width));
      const down = Math.abs(y + south - Math.floor(from / width));
      const rest = Math.min(across, down) * DIAGONAL_COST + Math.abs(across - down) * STRAIGHT_COST;
      [costs[next], onwards[next], ranks[next]] = [cost, cell, cost + rest];
      rise(heap.includes(next) ? heap.indexOf(next) : heap.push(next) - 1);
    }
  }
  return null;
}

const random = createRandom(15);
const JOBS = Array.from({ length: 300 }, () => {
  const [width, height, percent] = [
    2 + below(random, 40),
    2 + below(random, 30),
    below(random, 30),
  ];
  const walls = Uint8Array.from({ length: width * height }, () => Number(chance(random, percent)));
  return {
    width,
    height,
    walls,
    from: below(random, walls.length),
    to: below(random, walls.length),
  };
});
const SPECIFIED = JOBS.map(specifiedPath);

test("the specification gives the paths of the first release", () => {
  expect(SPECIFIED.filter(Boolean).length).toBeGreaterThan(150);
  expect(formatHash(hashData(SPECIFIED))).toBe("527ed49c");
});

test.each(BUILDS)("the $name build finds the specified path, prepared or not", ({ kernels }) => {
  const found = JOBS.map(({ width, height, walls, from, to }, index) => {
    const grid = kernels.grid(width, height, walls);
    if (index % 2) grid.preparePaths({ diagonal: true });
    const path = grid.path(from, to, { diagonal: true, stable: true });
    return path && [...path];
  });
  expect(found).toEqual(SPECIFIED);
});
