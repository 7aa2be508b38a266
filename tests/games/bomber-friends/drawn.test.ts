import { readFileSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { rowsOf } from "../../../host/games/bomber-friends/rules/arena-map.ts";
import { ARENA_IDS } from "../../../host/games/bomber-friends/rules/arenas.ts";
import {
  readCode,
  readDrawingOrLink,
  writeCode,
  writeDrawing,
} from "../../../host/games/bomber-friends/rules/drawn/formats.ts";
import { LAYOUTS } from "../../../host/games/bomber-friends/rules/layouts.ts";
import {
  cleared,
  draw,
  resize,
} from "../../../host/games/bomber-friends/view/screens/editor/edits.ts";
import { BLOCK, WALL } from "../../../host/kernels/flames.ts";
import { InputError } from "../../../host/sim/formats/input-error.ts";
import { fight, logic, rules } from "./sandbox.ts";

const arena = (inside) => {
  const rows = rowsOf(inside).map((row) => `#${row}#`);
  const edge = "#".repeat(rows[0].length);
  return { place: "garden", rows: [edge, ...rows, edge] };
};
const insideOf = ({ rows }) =>
  rows
    .slice(1, -1)
    .map((row) => row.slice(1, -1))
    .join(" ");
const check = (inside) => logic.tasks.checkArena(arena(inside));
const playIn = (drawing, seats, seed = 1, more = {}) =>
  fight(
    { arena: "drawn", drawing: writeCode(drawing), seats: [...seats, "empty", "empty"], ...more },
    seed,
  );

const TEXT = readFileSync("tests/fixtures/bomber-friends/arena-1.txt", "utf8");
const LINK = readFileSync("tests/fixtures/bomber-friends/link-1.txt", "utf8");
const SAMPLE = { ...arena("S_a.%.b _#>>v#. .~^H<~. .#===#_ b.%.a_S"), place: "hollow" };

describe("as text and as a link", () => {
  test("version 1 of each opens whole, and is written the same", () => {
    expect([readDrawingOrLink(TEXT), readDrawingOrLink(LINK)]).toEqual([SAMPLE, SAMPLE]);
    expect([writeDrawing(SAMPLE), LINK.trim().split("board=")[1]]).toEqual([
      TEXT,
      writeCode(SAMPLE),
    ]);
  });

  test.each([
    ["Windows line ends and a mark", `\uFEFF${TEXT.replaceAll("\n", "\r\n")}`],
    ["indents and blank lines", TEXT.replaceAll("\n", "  \n\n\t")],
    ["capitals in its heading", TEXT.replace("place: hollow", "Place: Hollow")],
    ["a link in a sentence", `Try ${LINK.trim()}.`],
    ["a link that mail has wrapped", `${LINK.slice(0, 70)}\n> ${LINK.slice(70)}`],
  ])("it is read with %s", (_, text) => expect(readDrawingOrLink(text)).toEqual(SAMPLE));

  test.each([
    ["", /no arena/],
    [TEXT.replace("arena 1", "arena 2"), /line 1: it comes from a newer/],
    [TEXT.replace("hollow", "moon"), /line 2: the place is one of/],
    [TEXT.replace("%", "?"), /line 4, column 6: "\?" is no part/],
    [TEXT.replace("%", "?").replaceAll("\n", "\n  "), /line 4, column 8:/],
    [TEXT.replace("%", ""), /line 4: this row has 8 cells, not 9/],
    [TEXT.replace("#S", ".S"), /line 4: the border/],
    [TEXT.replace(/#\.~.*\n/, ""), /rows are an odd number from 7 to 15, not 6/],
    [LINK.slice(0, -5), /cut short/],
    [LINK.replace("board=1.", "board=2."), /newer/],
    ["https://example.com/", /not to a BomberFriends arena/],
    [TEXT.repeat(500), /at most 16 KB/],
  ])("fault %# is named", (text, message) => {
    const refusal = () => {
      try {
        return readDrawingOrLink(text);
      } catch (error) {
        return error instanceof InputError && error.in("a");
      }
    };
    expect(refusal()).toMatch(message);
  });
});

describe("the check", () => {
  test.each(ARENA_IDS)("finds the %s fair", (id) => {
    expect(logic.tasks.checkArena({ place: "garden", rows: rowsOf(LAYOUTS[id].small) }).kind).toBe(
      "fair",
    );
  });

  test.each([
    ["unplayable", "S_..... _...... ....... ....... .......", [10]],
    ["unplayable", "S_....a _...... ....... ......_ ....._S", [16]],
    ["apart", "S_...#. _.....# ....... ......_ ....._S", [16]],
    ["fair", "S_.#... _a.#... ...#... ...#.a_ ...#._S", []],
    ["trapped", "S__.... ....... ....... ......_ ....._S", [10]],
    ["unfair", "S_..... _S..... ....... ....... .......", [10]],
  ])("finds one %s, and marks where", (kind, inside, cells) => {
    expect(check(inside)).toMatchObject({ kind, cells });
  });
});

describe("a round", () => {
  test("has crates that share the arena's symmetry, and always where one is drawn", () => {
    for (let seed = 0; seed < 10; seed++) {
      const { tiles } = playIn(
        arena("S_..%.. _#..... ....... .....#_ ..%.._S"),
        ["human", "easy"],
        seed,
      ).round;
      expect([tiles.toReversed(), tiles[14]]).toEqual([tiles, BLOCK]);
    }
  });

  test("needs a start for each bomber, and a room falls back to the garden", () => {
    const settings = logic.online.firstSettings({ board: writeCode(SAMPLE) });
    const [two, three] = [2, 3].map((people) =>
      logic.online.optionsFor(settings, Array(people).fill(true)),
    );
    expect([two.arena, three.arena]).toEqual(["drawn", "garden"]);
    expect(
      [two, { ...two, seats: three.seats }, { ...two, drawing: "1.A" }].map((it) =>
        v.is(rules.optionsSchema, it),
      ),
    ).toEqual([true, false, false]);
  });

  test("comes to an end in any arena that can be drawn, with its walls whole and its saves sound", () => {
    const insides = fc.array(fc.constantFrom(..."._#H%~=^>v<"), { minLength: 45, maxLength: 45 });
    const places = fc.uniqueArray(fc.nat(44), { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(
        insides,
        places,
        fc.constantFrom("last", "crown", "paint"),
        (symbols, cells, goal) => {
          cells.forEach((cell, at) => (symbols[cell] = "SSSaa"[at]));
          const drawing = arena(symbols.join("").replace(/.{9}/g, "$& "));
          expect(readCode(writeCode(drawing))).toEqual(drawing);
          const game = playIn(drawing, ["hard", "easy", "normal"], cells[0], { goal, seconds: 30 });
          game.runUntil(() => game.match.phase !== "fight", logic.opponents({}, 1), 5000);
          v.parse(rules.saveSchema, rules.save(game.match));
          expect(game.round.tiles.slice(0, 11)).toEqual(Array(11).fill(WALL));
        },
      ),
      { seed: 1, numRuns: 18 },
    );
  });
});

describe("the editor", () => {
  const BARE = arena("....... ....... ....... ....... .......");

  test("a stroke is mirrored, arrows and all, and leaves the border alone", () => {
    expect(insideOf(draw(BARE, 11, ">", "quarters"))).toBe(
      ".>...<. ....... ....... ....... .>...<.",
    );
    expect(insideOf(draw(BARE, 11, "v", "turn"))).toBe(".v..... ....... ....... ....... .....^.");
    expect(draw(BARE, 1, ".", "none")).toBe(BARE);
  });

  test("warps are drawn in pairs, and a third takes the place of the two", () => {
    const four = draw(BARE, 11, "a", "quarters");
    expect(insideOf(four)).toBe(".a...b. ....... ....... ....... .b...a.");
    expect(insideOf(draw(four, 31, "a", "none"))).toBe("._...b. ....... ...a... ....... .b..._.");
  });

  test("a new size keeps the corners, and the old size brings the arena back", () => {
    const large = resize(SAMPLE, 11, 9);
    expect([large.rows[1], large.rows.length]).toEqual(["#S_a...%.b#", 9]);
    expect(resize(large, 9, 7)).toEqual(SAMPLE);
    expect(logic.tasks.checkArena(cleared(large)).kind).toBe("fair");
  });
});
