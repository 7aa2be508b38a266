import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readBlueprint, writeBlueprint } from "../../../host/games/shapez-mini/rules/blueprints.ts";
import {
  checkSaveSize,
  readSaveFile,
  writeSaveFile,
} from "../../../host/games/shapez-mini/rules/save-file.ts";
import { InputError } from "../../../host/sim/formats/input-error.ts";
import { pack, unpack } from "../../../host/sim/formats/packing.ts";
import { decodeText } from "../../../host/sim/formats/text.ts";
import { formatHash, hashData } from "../../../host/sim/state/hash.ts";
import { formerRules, TestGame, rules } from "./test-game.ts";

const fixture = (name) => readFileSync(`tests/fixtures/shapez-mini/${name}`, "utf8");
const game = new TestGame()
  .build("cK>>P> ._>r_. s>>v.. ...T..", { K: { kind: "cutter" }, P: { kind: "painter" } })
  .run(700);
const save = rules.save(game.factory);
const read = (text) => readSaveFile(text, rules.saveSchema);
/** One character changed, dropped or added. */
const damaged = (text) =>
  fc
    .tuple(fc.nat(text.length - 1), fc.nat(1), fc.constantFrom("", ..."Aa7_-.:{"))
    .map(([at, drop, put]) => text.slice(0, at) + put + text.slice(at + drop));

test("packed tables come back as they were", () => {
  const rows = fc.array(fc.tuple(fc.nat(2 ** 30 - 1), fc.nat(2 ** 30 - 1)));
  fc.assert(
    fc.property(rows, (unsorted) => {
      const table = unsorted.toSorted(([one], [other]) => one - other).flat();
      expect([...unpack(pack(table, 2), 2)]).toEqual(table);
    }),
    { seed: 1 },
  );
});

describe("save files", () => {
  const text = writeSaveFile({ name: "<b>Mill</b> №1", save });

  test("a factory comes back whole, with its items in transit", () => {
    const opened = read(text);
    expect(opened.name).toBe("<b>Mill</b> №1");
    expect(game.factory.conveyor.snapshot().items.length).toBeGreaterThan(20);
    expect(rules.load(opened.save).conveyor.snapshot()).toEqual(game.factory.conveyor.snapshot());
    expect(rules.hash(rules.load(opened.save))).toBe(rules.hash(game.factory));
  });

  test.each([
    ["with a mark and CRLF", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`)],
    ["as UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
    ["on one line", Buffer.from(JSON.stringify(JSON.parse(text)))],
  ])("saved again %s, it reads the same", (_how, bytes) =>
    expect(read(decodeText(bytes))).toEqual(read(text)),
  );

  test("a factory keeps the rules that it began under, though the latest check it", () => {
    const [first] = formerRules;
    const former = first.save(first.start({ ...save.options, firstLevel: 14 }, 1));
    const file = { name: "Old", save: former, rulesVersion: 1 };
    expect(read(writeSaveFile(file))).toEqual(file);
  });

  const resealed = (change) => writeSaveFile({ name: "", save: { ...save, ...change } });
  test.each([
    ["", /empty/],
    [text.slice(0, text.length / 2), /cut short/],
    ['{"format": "gridcade-replay"}', /not a saved Shapez mini factory/],
    [text.replace('"version": 2', '"version": 3'), /newer Gridcade/],
    [writeSaveFile({ name: "", save, rulesVersion: 3 }), /newer Gridcade/],
    [writeSaveFile({ name: "", save: { ...save, trains: [] }, rulesVersion: 3 }), /newer Gridcade/],
    [writeSaveFile({ name: "", save: { ...save, tiers: 9 }, rulesVersion: 3 }), /newer Gridcade/],
    [text.replace('"rulesVersion": 2', '"rulesVersion": 1'), /damaged/],
    [resealed({ round: { ticks: 0, held: 0, before: [0] } }), /goal is garbled/],
    [resealed({ wires: { parts: pack([0, 0]), lit: "" } }), /wires are garbled/],
    [text.replace('"level": 1', '"level": 9'), /damaged/],
    [resealed({ level: 0 }), /save.level is wrong/],
    [resealed({ items: "!" }), /garbled/],
    [resealed({ buildings: "", items: "" }), /no hub/],
    [resealed({ keys: ["Xx"] }), /its table of/],
    [resealed({ terrain: pack([262_143, 9, 1]) }), /ore/],
    [resealed({ done: [{ added: pack([0, 16]), removed: "" }] }), /unknown building/],
  ])("a faulty one is refused with its cause (%#)", (faulty, cause) => {
    expect(() => read(faulty)).toThrow(InputError);
    expect(() => read(faulty)).toThrow(cause);
  });

  test("a huge one is refused unread", () =>
    expect(() => checkSaveSize(33 << 20)).toThrow(/at most 32 MB/));

  test("random damage is refused or harmless", () => {
    const property = fc.property(damaged(text), (faulty) => {
      let opened;
      try {
        opened = read(faulty);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      expect(opened.save).toEqual(save);
    });
    fc.assert(property, { seed: 2, numRuns: 400 });
  });

  test("damaged tables under a good seal are refused, or make a factory that runs", () => {
    const change = fc.oneof(
      ...["buildings", "items"].map((table) => damaged(save[table]).map((it) => ({ [table]: it }))),
    );
    const property = fc.property(change, (tables) => {
      let opened;
      try {
        opened = read(resealed(tables));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      const factory = rules.load(opened.save);
      factory.conveyor.step(500);
      read(writeSaveFile({ name: "", save: rules.save(factory) }));
    });
    fc.assert(property, { seed: 3, numRuns: 300 });
  });

  test("the undo history is stored as `done` and `undone`, and no save shares a list with a factory", () => {
    const edited = new TestGame().build("c>").build("c>>").send({ do: "undo" });
    const stored = rules.save(edited.factory);
    const { past, future } = edited.factory.history;
    expect([stored.done, stored.undone, past.length, future.length]).toEqual([past, future, 1, 1]);
    const text = JSON.stringify(stored);
    edited.send({ do: "undo" }, { do: "upgrade", track: "belts" });
    edited.factory = rules.load(stored);
    edited.send({ do: "redo" }, { do: "upgrade", track: "belts" });
    expect(JSON.stringify(stored)).toBe(text);
  });

  test("a file of version 1 opens, and plays on as it did", () => {
    const opened = read(fixture("save-1.json"));
    const factory = formerRules[opened.rulesVersion - 1].load(opened.save);
    expect(factory.goal).toEqual({ key: "RpRpRpRp:CuCuCuCu", count: 180 });
    expect([factory.level, factory.conveyor.buildingCount]).toEqual([12, 249]);
    factory.conveyor.step(1000);
    expect(formatHash(rules.hash(factory))).toBe("f8a09156");
  });

  test("a file of version 2 opens in the middle of a round, with its wires, and plays on as it did", () => {
    const resumed = new TestGame();
    const factory = (resumed.factory = rules.load(read(fixture("save-2.json")).save));
    expect([factory.level, factory.round.held, factory.wiring.count]).toEqual([24, 1, 5]);
    expect(resumed.run(3000).factory.level).toBe(25);
    expect(formatHash(rules.hash(factory))).toBe("c38f838d");
  });
});

describe("blueprints", () => {
  const text = writeBlueprint(game.pieces);
  const pieces = readBlueprint(text);

  test("a blueprint is its buildings, from the top left", () => {
    expect(pieces).toEqual(
      game.pieces.map((piece) => ({ ...piece, x: piece.x - 248, y: piece.y - 254 })),
    );
  });

  test("the text of version 1 opens", () =>
    expect(readBlueprint(fixture("blueprint-1.txt"))).toEqual(pieces));

  test("the text of version 2 opens, and only one with newer parts is written so", () => {
    const parts = readBlueprint(fixture("blueprint-2.txt"));
    expect(parts).toEqual([
      { x: 0, y: 0, kind: "filter", facing: 1, isFlipped: true },
      { x: 0, y: 0, kind: "constant", facing: 0, setting: "CrCr----:SbSbSbSb" },
      { x: 1, y: 0, kind: "switch", facing: 0, setting: "on" },
      { x: 2, y: 1, kind: "xor", facing: 3 },
    ]);
    expect([parts, pieces].map((each) => writeBlueprint(each).split(".")[1])).toEqual(["2", "1"]);
  });

  test.each([
    `\ufeff ${text}\r\n`,
    `Try this: "${text}"!`,
    text.replace(/.{9}/g, "$&\r\n> "),
    `\`\`\`\n${text}\n\`\`\``,
  ])("it survives being passed around: %j", (pasted) =>
    expect(readBlueprint(pasted)).toEqual(pieces),
  );

  const sealed = (table) => `shapez-mini.1.${pack(table)}.${formatHash(hashData(pack(table)))}`;
  test.each([
    ["hello", /not a blueprint/],
    [text.slice(0, -4), /cut short/],
    [text.replace(".1.", ".3."), /newer/],
    [text.replace(".1.", ".1.A"), /damaged/],
    [sealed([]), /empty/],
    [sealed([0, 0, 0, 1]), /overlap/],
    [sealed([0, 16]), /unknown building/],
    [sealed([0, 23 * 8]), /unknown building/],
    [sealed([0, 256 + 40]), /unknown building/],
    [sealed([0, 256 + 16, 0, 512 + 63]), /unknown building/],
    [sealed([0, 256, 0, 260]), /overlap/],
    [sealed([1 << 20, 0]), /beyond the map/],
    ["x".repeat(2_000_001), /at most/],
  ])("a faulty one is refused with its cause (%#)", (faulty, cause) =>
    expect(() => readBlueprint(faulty)).toThrow(cause),
  );

  test("random damage is refused or harmless", () => {
    const property = fc.property(damaged(text), (faulty) => {
      let opened;
      try {
        opened = readBlueprint(faulty);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      expect(opened).toEqual(pieces);
    });
    fc.assert(property, { seed: 4, numRuns: 500 });
  });
});
