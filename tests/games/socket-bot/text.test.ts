import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LATEST_TUNING } from "../../../host/games/socket-bot/rules/tuning.ts";
import {
  readCode,
  readRoomsOrLink,
  writeCode,
} from "../../../host/games/socket-bot/rules/level/link.ts";
import {
  readLevel,
  readRooms,
  writeLevel,
  writeRooms,
} from "../../../host/games/socket-bot/rules/level/text.ts";
import { InputError } from "../../../host/sim/formats/input-error.ts";

const [TUTORIAL] = LATEST_TUNING.levels;
const fixture = (name) => readFileSync(`tests/fixtures/socket-bot/${name}`, "utf8");

function refusal(read) {
  try {
    read();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error;
  }
  throw new Error("it was not refused");
}

test("version 1 of a level, as a file and as a link, opens whole", () => {
  const level = readLevel(fixture("level-1.txt"));
  expect(level).toMatchObject({ title: "Zoë's <room> 🔌", par: 4, width: 22, height: 9 });
  expect(writeLevel(level)).toBe(fixture("level-1.txt"));
  expect(readRoomsOrLink(fixture("link-1.txt"))).toEqual([level]);
});

test("version 2 of a level, in a pack, as a file and as a link, opens whole", () => {
  const rooms = readRooms(fixture("pack-2.txt"));
  expect(rooms.map(({ title }) => title)).toEqual(["After You", "Borrowed Power", "Helping Hand"]);
  expect(rooms[0]).toMatchObject({ par: 6, idea: expect.stringMatching(/^The panel can wait/) });
  expect(writeRooms(rooms)).toBe(fixture("pack-2.txt"));
  expect(readRoomsOrLink(fixture("link-2.txt"))).toEqual(rooms);
});

test("a level is written as version 2 only if it needs that", () => {
  const texts = ["@@[─^^", "@@[+^^", "@@<>^^", "idea: Aha\n@@^^"];
  expect(texts.map((text) => writeLevel(readLevel(text))[12])).toEqual([..."1222"]);
});

test("a fault in a pack is given its line in the whole text, and a pack has 20 rooms at most", () => {
  const room = "socket-bot: 1\n@@^^\n";
  expect(refusal(() => readRooms(`${room}socket-bot: 1\n@@zz^^`))).toMatchObject({
    line: 4,
    column: 3,
  });
  expect(readRooms(room.repeat(20))).toHaveLength(20);
  expect(refusal(() => readRooms(room.repeat(21))).message).toMatch(/20 rooms at most/);
});

test.each([
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["indentation and trailing space", (text) => text.replace(/^.+$/gm, "\t$&  ")],
  ["blank lines", (text) => `\n${text.replaceAll("\n", "\n\n")}`],
  ["no-break spaces", (text) => text.replaceAll(" ", "\u00a0")],
  ["capitals in field names", (text) => text.replace("title:", "Title :")],
])("%s changes nothing", (_, save) => {
  expect(readLevel(save(TUTORIAL))).toEqual(readLevel(TUTORIAL));
});

test.each([
  ["@@zz^^", 1, 3, /"zz" is no kind of cell/],
  ["title: x\n\n  @@  ^^\n  ####", 4, 7, /has 2 cells, but the first has 3/],
  ["##  ^^", 1, 1, /no bot/],
  ["@@  ^^\n##@@##", 2, 3, /second bot/],
  ["@@  ##", 1, 1, /no red elevator/],
  ["@@?2^^", 1, 3, /no "note 2:"/],
  ["@@DaOa^^", 1, 5, /all begin open, or all shut/],
  [`@@${"$$".repeat(9)}^^`, 1, 19, /8 springs/],
  ["socket-bot: 3\n@@^^", 1, 13, /newer Gridcade/],
  ["@@&>&<^^", 1, 5, /one friend/],
  ["@@%%%%^^", 1, 5, /one fuse/],
  ["@@&>TT", 1, 3, /a friend or a town/],
  ["@@{}^^\n##||##\n##{─##", 3, 3, /one riding socket/],
  ["par: four\n@@^^", 1, 6, /whole number/],
  ["par: 1\npar: 2\n@@^^", 2, 1, /given twice/],
  ["colour: red\n@@^^", 1, 1, /no field called "colour"/],
  ["title: nothing else", 1, 1, /no drawing/],
  [`@@^^${"##".repeat(127)}`, 1, 257, /at most 128 cells wide/],
  [`@@^^${"\n####".repeat(128)}`, 129, 1, /at most 128 cells high/],
])("%j is refused at line %d, column %d", (text, line, column, message) => {
  expect(refusal(() => readLevel(text))).toMatchObject({
    line,
    column,
    message: expect.stringMatching(message),
  });
});

test("a level of 128×128 is read, and fits in a link", () => {
  const level = readLevel(`@@^^${"─┬".repeat(126)}${`\n${"─┼".repeat(128)}`.repeat(127)}`);
  expect(readCode(writeCode(level))).toEqual([level]);
  expect([level.width, level.height]).toEqual([128, 128]);
});

test.each(["\u2028", "\u2029"])("a title or a note may have %j pasted into it", (separator) => {
  const words = `Up${separator}and away`;
  const level = { ...readLevel("@@^^"), title: words, notes: { 1: words } };
  expect(readLevel(writeLevel(level))).toEqual(level);
});

describe("links", () => {
  const code = writeCode(readLevel(TUTORIAL));

  test("every room survives one", () => {
    for (const text of LATEST_TUNING.levels)
      expect(writeRooms(readCode(writeCode(readLevel(text))))).toBe(text);
  });

  test("one is found among the words around it", () => {
    const message = ` Try <http://example.test/#/play/socket-bot?mode=custom&board=${code}>. \r\n`;
    expect(readRoomsOrLink(message)).toEqual([readLevel(TUTORIAL)]);
  });

  test("one that follows the word Note is read, unless that is a level's own note", () => {
    const note = `Note 1: http://example.test/#/play/socket-bot?board=${code}`;
    expect(readRoomsOrLink(note)).toEqual([readLevel(TUTORIAL)]);
    const level = "note 1: http://example.test/#/play/socket-bot?board=1.A\n@@?1^^";
    expect(readRoomsOrLink(level)).toEqual([readLevel(level)]);
  });

  test.each([
    "https://puzz.link/p?numlin/3/3/121g2j",
    "http://example.test/#/play/socket-bot?level=3",
  ])("%s is refused as a link to something else", (link) =>
    expect(refusal(() => readRoomsOrLink(link)).message).toMatch(/not to a Socket Bot level/),
  );

  test("one that is cut short anywhere is refused", () => {
    for (let length = 0; length < code.length; length += 7)
      refusal(() => readCode(code.slice(0, length)));
  });

  test("one that would swell enormously is refused", () => {
    expect(refusal(() => readCode("1.AB______BA")).message).toMatch(/at most 256 KB|garbled/);
  });

  test("no damage to a text or a link does worse than a refusal", () => {
    const damage = fc.tuple(fc.nat(), fc.nat(4), fc.string({ maxLength: 3, unit: "binary" }));
    const property = fc.property(
      fc.constantFrom([TUTORIAL, readRooms], [code, readCode], [fixture("pack-2.txt"), readRooms]),
      damage,
      ([text, read], [at, cut, put]) => {
        const from = at % text.length;
        try {
          return read(text.slice(0, from) + put + text.slice(from + cut))[0].tiles.length > 0;
        } catch (error) {
          return error instanceof InputError;
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });
});
