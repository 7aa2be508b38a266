import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ReferencePaths } from "../../bench/reference/paths.ts";
import { outsideData } from "../support/data.ts";
import { BUILDS, kernels } from "../support/kernels.ts";
import { drawnGrid, randomGrids } from "./grids.ts";

/** What one step costs: Infinity if it is not allowed. */
function stepCost({ width, walls }, from, to, diagonal) {
  const [dx, dy] = [
    (to % width) - (from % width),
    Math.floor(to / width) - Math.floor(from / width),
  ];
  if (walls[from] !== 0 || walls[to] !== 0) return Infinity;
  if (Math.abs(dx) + Math.abs(dy) === 1) return 1;
  const isOpenCorner = Math.abs(dx * dy) === 1 && !walls[from + dx] && !walls[to - dx];
  return diagonal && isOpenCorner ? Math.SQRT2 : Infinity;
}

function lengthOf(map, path, diagonal) {
  if (!path) return Infinity;
  return [...path.slice(1)].reduce(
    (sum, cell, at) => sum + stepCost(map, path[at], cell, diagonal),
    0,
  );
}

/** Shortest lengths by relaxing until nothing changes, which shares no idea with A*. */
function lengthsFrom(map, start, diagonal) {
  const lengths = Array(map.walls.length).fill(Infinity);
  if (!map.walls[start]) lengths[start] = 0;
  const offsets = [-map.width, 0, map.width].flatMap((row) => [row - 1, row, row + 1]);
  const changed = [start];
  for (const cell of changed) {
    for (const next of offsets.map((offset) => cell + offset)) {
      const length = lengths[cell] + stepCost(map, cell, next, diagonal);
      if (length < lengths[next] - 1e-9) {
        lengths[next] = length;
        changed.push(next);
      }
    }
  }
  return lengths;
}

describe.each(BUILDS)("paths, $name build", (build) => {
  test.each([
    ["four ways by default", "a# .b", undefined, [0, 2, 3]],
    ["a diagonal across an open corner", "a. .b", { diagonal: true }, [0, 3]],
    ["no cutting of a wall's corner", "a# .b", { diagonal: true }, [0, 2, 3]],
    ["no slipping between walls", "a# #b", { diagonal: true }, null],
    ["no way from the end of a row to the next", "#a b#", {}, null],
  ])("%s", (_, drawing, options, expected) => {
    const { grid, a, b } = drawnGrid(build.kernels, drawing);
    const path = grid.path(a, b, options);
    expect(path && [...path]).toEqual(expected);
  });

  test("a cell is a path to itself, unless it is a wall", () => {
    const wasm = build.grid();
    wasm.gridCreate(2, 1);
    wasm.gridSetWall(1, 1);
    const lengths = [wasm.gridPath(0, 0, 0), wasm.gridPath(1, 1, 0), wasm.gridPath(0, 1, 1)];
    expect(lengths).toEqual([1, 0, 0]);
  });

  test("on random grids it is legal and shortest, as is the baseline", () => {
    const property = fc.property(randomGrids, fc.boolean(), (map, diagonal) => {
      const { width, height, walls, pairs } = map;
      const grid = build.kernels.grid(width, height, walls);
      const reference = new ReferencePaths(width, height, walls);
      const [[from]] = pairs;
      const shortest = lengthsFrom(map, from, diagonal);
      for (const [, to] of pairs) {
        for (const path of [
          grid.path(from, to, { diagonal }),
          reference.path(from, to, diagonal),
        ]) {
          expect(lengthOf(map, path, diagonal)).toBeCloseTo(shortest[to], 6);
          expect(path && [path[0], path.at(-1)]).toEqual(
            shortest[to] < Infinity ? [from, to] : null,
          );
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("results outlive the growth of memory, and a changed wall counts at once", () => {
    const grid = build.kernels.grid(200, 200, new Uint8Array(40_000));
    const before = grid.path(0, 2);
    grid.setWall(1, true);
    expect([...grid.path(0, 2)]).toEqual([0, 200, 201, 202, 2]);
    expect([...before]).toEqual([0, 1, 2]);
    expect(grid.distances(0)[2]).toBe(4);
  });

  test("bad arguments are refused by name", () => {
    const { grid } = drawnGrid(build.kernels, "ab");
    expect(() => grid.path(NaN, 0)).toThrow(/from/);
    expect(() => grid.path(0, 2)).toThrow(/to/);
    expect(() => grid.path(0, 1, null)).toThrow(/options/);
    expect(() => grid.path(0, 1, { diagonal: 1 })).toThrow(/diagonal/);
    expect([...grid.path(0, 1)]).toEqual([0, 1]);
  });
});

const MAPS = "8room_000 arena brc202d den312d lak110d maze512-1-0 random512-10-0".split(" ");

describe.skipIf(!outsideData("maps/arena.map"))("the Moving AI maps", () => {
  test.each(MAPS)("every path on %s has its published length", (name) => {
    const lines = (file) => outsideData(`maps/${file}`).trim().split(/\r?\n/);
    const rows = lines(`${name}.map`).slice(4);
    const width = rows[0].length;
    const walls = Uint8Array.from(rows.join(""), (symbol) => Number(symbol !== "."));
    const grid = kernels.grid(width, rows.length, walls);
    const scenarios = lines(`${name}.map.scen`).slice(1);
    expect(scenarios.length).toBeGreaterThan(50);
    for (const scenario of scenarios) {
      const [fromX, fromY, toX, toY, optimal] = scenario.split("\t").slice(4).map(Number);
      const path = grid.path(fromY * width + fromX, toY * width + toX, { diagonal: true });
      const error = Math.abs(lengthOf({ width, walls }, path, true) - optimal);
      expect(error).toBeLessThanOrEqual(optimal * 1e-5);
    }
  });
});
