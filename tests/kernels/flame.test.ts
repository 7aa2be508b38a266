import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { BLOCK, CORE, EAST, NORTH, OPEN, SOUTH, WALL, WEST } from "../../assembly/constants.ts";
import { ReferenceFlames } from "../../bench/reference/flames.ts";
import { parseDrawing, rowsOf, toRows } from "../support/drawing.ts";
import { BUILDS, kernels } from "../support/kernels.ts";

const side = fc.integer({ min: 1, max: 19 });
const scenes = fc.tuple(side, side).chain(([width, height]) => {
  const length = width * height;
  const bomb = fc.record({ cell: fc.nat(length - 1), strength: fc.nat(7), fuse: fc.nat(9) });
  const tile = fc.constantFrom(OPEN, OPEN, OPEN, BLOCK, BLOCK, WALL);
  return fc
    .tuple(
      fc.array(tile, { minLength: length, maxLength: length }),
      fc.array(bomb, { maxLength: 40, size: "max" }),
    )
    .map(([tiles, bombs]) => {
      for (const { cell } of bombs) tiles[cell] = OPEN;
      return { board: { width, height, tiles: Uint8Array.from(tiles) }, bombs };
    });
});

describe.each(BUILDS)("the flame kernel's exports, $name build", (build) => {
  /** `#` is a wall, `%` a block, and a digit a bomb with that fuse. */
  function spread(drawing, { strength, isBlast = false, rubbleTicks = 0 }) {
    const { width, height, symbols } = parseDrawing(drawing);
    const bombs = symbols.flatMap((it, cell) =>
      /\d/.test(it) ? [[cell, strength, Number(it)]] : [],
    );
    const wasm = build.stateless();
    wasm.flameReserve(symbols.length, bombs.length);
    const { buffer } = wasm.memory;
    new Uint8Array(buffer, wasm.flameTilesAddress()).set(
      symbols.map((it) => ({ "#": WALL, "%": BLOCK })[it] ?? OPEN),
    );
    new Int32Array(buffer, wasm.flameBombsAddress()).set(bombs.flat());
    if (isBlast) wasm.flameBlast(width, height, bombs.length);
    else wasm.flameForecast(width, height, bombs.length, rubbleTicks);

    const drawn = (address) =>
      toRows(
        [...new Int32Array(buffer, address, symbols.length)].map((tick) => (tick < 0 ? "-" : tick)),
        width,
      );
    return {
      first: drawn(wasm.flameFirstBurnAddress()),
      last: drawn(wasm.flameLastBurnAddress()),
      arms: [...new Uint8Array(buffer, wasm.flameArmsAddress(), symbols.length)],
      wentOff: [...new Int32Array(buffer, wasm.flameWentOffAddress(), bombs.length)],
    };
  }

  test("flames run four ways as far as their strength, and stop at the edge", () => {
    const { first } = spread("....... ...0... ....... ....... .......", { strength: 2 });
    expect(first).toEqual(rowsOf("---0--- -00000- ---0--- ---0--- -------"));
  });

  test("a flame stops before a wall, and on the first block", () => {
    expect(spread(".#.0.%%.", { strength: 5 }).first).toEqual(["--0000--"]);
  });

  test("arms say which sides a flame crosses", () => {
    const { arms } = spread("0.. .##", { strength: 2, isBlast: true });
    expect(arms).toEqual([CORE | EAST | SOUTH, WEST | EAST, WEST, NORTH, 0, 0]);
  });

  test("a chain goes off at once, round corners too", () => {
    const { first, wentOff } = spread("3.9 ##. 8.7 .##", { strength: 2 });
    expect(first).toEqual(rowsOf("333 --3 333 3--"));
    expect(wentOff).toEqual([3, 3, 3, 3]);
  });

  test("a block shields what is behind it for the whole of the blast that destroys it", () => {
    const { arms, wentOff } = spread("09%.9", { strength: 4, isBlast: true });
    expect(arms.map(Boolean)).toEqual([true, true, true, false, false]);
    expect(spread("09%.9", { strength: 4 }).first).toEqual(["00099"]);
    expect(wentOff).toEqual([0, 0, -1]);
  });

  test("separate bombs on one tick are one blast", () => {
    expect(spread(".0%0. ##.##", { strength: 4, isBlast: true }).arms[2]).toBe(EAST | WEST);
    expect(spread("#0## #.## #%.. #0##", { strength: 9 }).first).toEqual(
      rowsOf("-0-- -0-- -0-- -0--"),
    );
    expect(spread("0%.. #0##", { strength: 9 }).first).toEqual(rowsOf("00-- -0--"));
  });

  test("a later blast passes where a block was, once its rubble has gone", () => {
    const drawing = "5%.. #2##";
    expect(spread(drawing, { strength: 3, rubbleTicks: 2 }).last).toEqual(rowsOf("5555 -2--"));
    expect(spread(drawing, { strength: 3, rubbleTicks: 3 }).last).toEqual(rowsOf("55-- -2--"));
    expect(spread(drawing, { strength: 3 }).first).toEqual(rowsOf("5255 -2--"));
  });

  test("it agrees with the reference on random boards", () => {
    const property = fc.property(scenes, fc.nat(4), ({ board, bombs }, rubbleTicks) => {
      const reference = new ReferenceFlames(board.width, board.height, bombs.length);
      const packed = Int32Array.from(
        bombs.flatMap(({ cell, strength, fuse }) => [cell, strength, fuse]),
      );
      const { arms, firstBurn, lastBurn, wentOff } = reference;

      reference.spread(board.tiles, packed, 0, 0);
      expect(build.kernels.flames.blast(board, bombs)).toEqual({ arms, wentOff });
      reference.spread(board.tiles, packed, Infinity, rubbleTicks);
      const forecast = build.kernels.flames.forecast(board, bombs, { rubbleTicks });
      expect(forecast).toEqual({ firstBurn, lastBurn, wentOff });
    });
    fc.assert(property, { seed: 2, numRuns: 400 });
  });

  test("the order of the bombs changes nothing", () => {
    const { blast, forecast } = build.kernels.flames;
    const reordered = scenes.chain((scene) =>
      fc.tuple(
        fc.constant(scene),
        fc.shuffledSubarray(scene.bombs, { minLength: scene.bombs.length }),
      ),
    );
    const property = fc.property(reordered, ([{ board, bombs }, shuffled]) => {
      expect(blast(board, shuffled).arms).toEqual(blast(board, bombs).arms);
      expect(forecast(board, shuffled).firstBurn).toEqual(forecast(board, bombs).firstBurn);
      expect(forecast(board, shuffled).lastBurn).toEqual(forecast(board, bombs).lastBurn);
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  });
});

describe("flames", () => {
  const board = { width: 3, height: 1, tiles: Uint8Array.of(OPEN, OPEN, WALL) };
  const bomb = { cell: 0, strength: 1, fuse: 0 };
  const burnt = [CORE | EAST, WEST, 0];

  test("a forecast can be written into an earlier one", () => {
    const into = kernels.flames.forecast(board, [bomb]);
    expect(kernels.flames.forecast(board, [{ ...bomb, fuse: 5 }], { into })).toBe(into);
    expect(Object.values(into).map(String)).toEqual(["5,5,-1", "5,5,-1", "5"]);
  });

  test("a result outlives the growth of memory for a larger board", () => {
    const { arms } = kernels.flames.blast(board, [bomb]);
    const large = { width: 700, height: 700, tiles: new Uint8Array(490_000) };
    const grown = kernels.flames.blast(large, [{ ...bomb, strength: 4096 }]);
    expect(grown.arms.filter(Boolean)).toHaveLength(1399);
    expect([...arms]).toEqual(burnt);
  });

  test.each([
    [[null, []], TypeError, /board/],
    [[{ ...board, width: 2 }, []], RangeError, /tiles/],
    [[{ ...board, tiles: Uint8Array.of(0, 3, 0) }, []], RangeError, /tiles\[1\]/],
    [[board, bomb], TypeError, /bombs/],
    [[board, [null]], TypeError, /bombs/],
    [[board, [{ ...bomb, cell: 3 }]], RangeError, /cell/],
    [[board, [{ ...bomb, cell: 2 }]], RangeError, /cell must be open/],
    [[board, [{ ...bomb, strength: -1 }]], RangeError, /strength/],
    [[board, [{ ...bomb, fuse: NaN }]], RangeError, /fuse/],
    [[board, [bomb], { into: null }], TypeError, /into/],
    [[board, [bomb], { into: { firstBurn: new Int32Array(2) } }], RangeError, /into.firstBurn/],
    [[board, [bomb], { rubbleTicks: 0.5 }], RangeError, /rubbleTicks/],
  ])("bad arguments %# are refused by name, and harm nothing", (args, kind, name) => {
    expect(() => kernels.flames.forecast(...args)).toThrow(kind);
    expect(() => kernels.flames.forecast(...args)).toThrow(name);
    expect([...kernels.flames.blast(board, [bomb]).arms]).toEqual(burnt);
  });
});
