// The forms of file that people have, and the text and links of boards that are not plain.

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isValidBoard, normalised } from "../../../host/games/space-rescue/rules/board.ts";
import { writeCode } from "../../../host/games/space-rescue/rules/formats/links.ts";
import { FORMATS, readPuzzles } from "../../../host/games/space-rescue/rules/formats/reader.ts";
import { drawWired, writeRows } from "../../../host/games/space-rescue/rules/formats/writer.ts";
import { InputError } from "../../../host/sim/formats/input-error.ts";
import { below, createRandom } from "../../../host/sim/state/random.ts";
import { gridcade } from "../../support/cli.ts";
import { randomBoard } from "../../support/decks.ts";
import { puzzleOf } from "../../support/numberlink.ts";

const pathOf = (name) => `tests/fixtures/space-rescue/${name}`;
const textOf = (name) => readFileSync(pathOf(name), "utf8");
const linkOf = (board) =>
  `https://example.org/#/play/space-rescue?mode=custom&board=${writeCode(board)}`;

const [SMALL, SQUARE] = ["A... B.B. A...", "A... B.B. C.C. A..."];
const FILES = {
  "fill.txt": "C.... .A... ..... C...A B.B..",
  "hash-row.txt": "A..A #..# B..B",
  "two-blanks.txt": "P.P Q.Q",
  "space-blanks.txt": "A..A B..B C..C",
  "pair-count.txt": SQUARE,
  "adc.txt": SMALL,
  "pzprv3.txt": SMALL,
  "coordinates.txt": SMALL,
  "flow-pack.txt": SQUARE,
  "csv-padding.csv": SQUARE,
};

describe.each(Object.entries(FILES))("%s", (name, drawing) => {
  test("is read as it is, under a title, and with other line ends and gaps", () => {
    const text = textOf(name);
    const savings = [
      text,
      `My puzzle\n${text}`,
      `\ufeff${text.replaceAll("\n", " \r\n")}`,
      text.replaceAll("\n", "\n\n"),
    ];
    for (const saved of savings) expect(readPuzzles(saved), saved).toEqual([puzzleOf(drawing)]);
  });

  test("is filled by `solve`", () =>
    expect(JSON.parse(gridcade("solve", pathOf(name), "--json").stdout).filled).toBe(true));
});

test.each([
  ["a count before the size", "2\n3 2\nA.A\nB.B\n1\n3 1\nC.C", ["A.A B.B", "C.C"]],
  ["a count of boards", "1\n3 2\nA.A\nB.B", ["A.A B.B"]],
  ["two zeros as the only empty cells", "1 0 1\n2 0 2", ["A.A B.B"]],
  ["numbers with a point, under Excel's line", "sep=,\n1.0,,1\n2.0,,2", ["A.A B.B"]],
  ["a comment in a sheet", "# mine,,\nA,,A", ["A.A"]],
  ["zero as a label", "0.0\n1.1", ["A.A B.B"]],
  [
    "spaces that begin a row, or were stripped from its end",
    "4 3\n A A\nB\n   B",
    [".A.A B... ...B"],
  ],
  ["a comment as long as a row", "#map\nA..A\nB..B", ["A..A B..B"]],
  ["a separated row that begins with #", "A . A\n# . #", ["A.A B.B"]],
  ["a title that looks like a contest's size", "Size 3x1\nA.A", ["A.A"]],
  ["a contest's board of one layer", "SIZE 3X1X1\nLINE_NUM 1\nLINE#1 (0,0,1) (2,0,1)", ["A.A"]],
  ["a pack of several, one oblong", "2,0,1,2;0,1;2,3\n3:1,0,2,1;0,1,2", ["AA BB", "A.A"]],
  ["an editor's link", "https://puzz.link/p?type=editor&numlin/3/1/1g1", ["A.A"]],
])("%s", (_name, text, drawings) => expect(readPuzzles(text)).toEqual(drawings.map(puzzleOf)));

test.each([
  ["A  A\nB  B", /may part the cells of a 2×2 board, or be the empty cells of a 4×2 one/, 1],
  ["A..A\n#...\nB..B", /"#" appears only once/, 2],
  ["A,,A\n#REF!,,B\nC,,C", /"#REF!" appears only once/, 2],
  ["3 2\n5\nA.A\nB.B", /says 5 pairs, but has 2/, 2],
  ["SIZE 3X3X2\nLINE_NUM 1\nLINE#1 (0,0,1) (2,0,2)", /2 layers/, 1],
  ["SIZE 3X3\nLINE_NUM 2\nLINE#1 (0,0)-(2,0)", /says 2 pairs, but has 1/, 2],
  ["SIZE 3X3\nLINE_NUM 1\nLINE#1 (0,0)-(3,0)", /\(3, 0\) is off the 3×3 board/, 3],
  ["2 3 3\n(0, 0) (1, 1)\n(1, 1) (2, 2)", /\(1, 1\) has two terminals/, 3],
  ["1 999 999\n(0, 0) (1, 1)", /at most 10,000 cells/, 1],
  ["pzprv3\nslither\n1\n3\n1 . 1", /not of a Numberlink/, 2],
  ["pzprv3\nnumlin\n1\n3\n1 - 1", /unknown clue/, 5],
  ["3,0,1,1;0,4,8", /wire 1 jumps from cell 0 to 4/, 1],
  ["3,0,1,2,4;1,4,7;3,4,5", /only plain ones are read/, 1],
  ["space-rescue: 2\nA . A", /newer Gridcade/, 1],
  ["space-rescue: 1\nwarp rows: 2\nA . A", /from 1 to 1/, 2],
  ["space-rescue: 1\ncells: cubes\nA . A", /not one of the fields/, 2],
  ["space-rescue: 1\nA . A|", /row 1, column 3 has no neighbour for the wall/, 2],
  ["space-rescue: 1\ncells: hexes\nA + A", /no bridges or warps/, 1],
])("a fault is given with its cause and line (%#)", (text, cause, line) =>
  expect(() => readPuzzles(text)).toThrow(
    expect.objectContaining({ message: expect.stringMatching(cause), line }),
  ),
);

test("a format overrules the guess", () => {
  expect(["rows", "spaces"].map((format) => readPuzzles("A  A\nB  B", { format }))).toEqual([
    [puzzleOf("AA BB")],
    [puzzleOf("A..A B..B")],
  ]);
  expect(gridcade("solve", pathOf("fill.txt"), "--format", "adc")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/line 1: there is no line such as SIZE 10X10/),
  });
  const help = gridcade("--help").stdout;
  expect(FORMATS.filter((format) => !help.includes(format))).toEqual([]);
});

test("an empty edge that could be padding gets a warning, however it is read", () => {
  expect(gridcade("solve", pathOf("csv-padding.csv")).stderr).toMatch(
    /warning: .*line 1: .*right edge.*padding, making the board 4×4/,
  );
  const doubts = [];
  expect(readPuzzles("A,,A,\nB,,B,", { warn: ({ message }) => doubts.push(message) })).toEqual([
    puzzleOf("A.A. B.B."),
  ]);
  expect(doubts).toEqual([expect.stringMatching(/read as cells, making the board 4×2/)]);
});

test("with --fill, a board that can only be connected is unsolvable", () => {
  const statuses = [[], ["--fill"]].map(
    (flags) => gridcade("solve", "https://puzz.link/p?numlin/3/2/1g1i", ...flags).status,
  );
  expect(statuses).toEqual([0, 1]);
});

test("a board of any kind comes back from its text and from its link", () => {
  const dice = createRandom(1);
  for (let round = 0; round < 400; round++) {
    const kinds = ["hexes", "hexes walls", "bridges", "warps walls", "bridges warps walls"][
      round % 5
    ];
    const board = normalised(
      randomBoard(dice, 4 + below(dice, 9), 4 + below(dice, 9), kinds, 1 + below(dice, 5)),
    );
    for (const text of [writeRows(board), linkOf(board)])
      expect(readPuzzles(text), text).toEqual([board]);
  }
});

test("a stored link opens, and is refused if it is cut short", () => {
  const link = textOf("link-2.txt").trim();
  expect(readPuzzles(link)).toEqual(readPuzzles(textOf("walls-1.txt")));
  expect(() => readPuzzles(link.slice(0, -4))).toThrow(/cut short/);
  expect(() => readPuzzles(link.replace("board=2.", "board=3."))).toThrow(/newer Gridcade/);
  const broken = `\n\n${link}_`;
  expect(() => readPuzzles(broken)).toThrow(expect.objectContaining({ line: 3 }));
});

test("a bridge and a hex are drawn", () => {
  const [bridge, hexes] = readPuzzles(
    "space-rescue: 1\n~A~\nB+B\n~A~\nspace-rescue: 1\ncells: hexes\nA..\n.A.",
  );
  expect(
    drawWired(bridge, [
      [1, 9, 7],
      [3, 4, 5],
    ]),
  ).toBe("  A\nB─┼─B\n  A");
  expect(drawWired(hexes, [[0, 1, 2, 4]])).toBe(" A───o───o\n        ╱\n   ·   A   ·");
});

test("damaged text of any form is refused with a message, or gives valid boards", () => {
  const names = [
    ...Object.keys(FILES),
    "walls-1.txt",
    "hexes-1.txt",
    "warps-1.txt",
    "bridges-1.txt",
    "link-2.txt",
  ];
  const damage = fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom("", "\n", ..."A10.-,;:( #+~|_/9"));
  const format = fc.option(fc.constantFrom(...FORMATS), { nil: undefined, freq: 2 });
  const property = fc.property(
    fc.constantFrom(...names.map(textOf)),
    fc.array(damage, { maxLength: 4 }),
    format,
    (whole, edits, format) => {
      const text = edits.reduce(
        (all, [at, cut, put]) => [...all].toSpliced(at % (all.length + 1), cut, put).join(""),
        whole,
      );
      try {
        return readPuzzles(text, { format }).every(isValidBoard);
      } catch (error) {
        return error instanceof InputError;
      }
    },
  );
  fc.assert(property, { seed: 3, numRuns: 8000 });
});
