// What every reader of other people's files promises: the same thing again, or a plain refusal.

import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readDrawingOrLink } from "../host/games/bomber-friends/rules/drawn/formats.ts";
import { GAMES } from "../host/games/registry.ts";
import { readBlueprint } from "../host/games/shapez-mini/rules/blueprints.ts";
import { readSaveFile } from "../host/games/shapez-mini/rules/save-file.ts";
import { readRoomsOrLink } from "../host/games/socket-bot/rules/level/link.ts";
import { readPuzzles } from "../host/games/space-rescue/rules/formats/reader.ts";
import { readBackup } from "../host/shell/backup/format.ts";
import { InputError } from "../host/sim/formats/input-error.ts";
import { writeReplay } from "../host/sim/replay/format.ts";
import { openReplay } from "../host/sim/replay/reader.ts";
import { below, createRandom, pick } from "../host/sim/state/random.ts";
import { kernels } from "./support/kernels.ts";
import { playDemo } from "./support/play.ts";
import { formatOf } from "./support/stored.ts";

const fixture = (path) => readFileSync(`tests/fixtures/${path}`, "utf8");
const logics = Object.fromEntries(
  await Promise.all(GAMES.map(async (game) => [game.id, await game.loadLogic(kernels)])),
);
const readReplay = async (text) =>
  (await openReplay(text, async (id) => (Object.hasOwn(logics, id) ? logics[id] : undefined)))
    .replay;

/** A sealed format can tell any damage. The others may read damaged text as some other level. */
const READERS = [
  ...GAMES.map(({ id }) => ({
    name: `a replay of ${id}`,
    kind: "replay",
    sample: writeReplay(playDemo(logics[id], 1, 320).replay()),
    read: readReplay,
    isSealed: true,
  })),
  {
    name: "a backup",
    sample: fixture("storage/backup-1.json"),
    read: (text) => readBackup(text, formatOf),
    isSealed: true,
  },
  {
    name: "a saved factory",
    sample: fixture("shapez-mini/save-1.json"),
    read: (text) => readSaveFile(text, logics["shapez-mini"].rules.saveSchema).save,
    isSealed: true,
  },
  {
    name: "a blueprint",
    sample: fixture("shapez-mini/blueprint-1.txt"),
    read: readBlueprint,
    isSealed: true,
  },
  {
    name: "a level's link",
    kind: "level",
    sample: fixture("socket-bot/link-1.txt"),
    read: readRoomsOrLink,
    isSealed: true,
  },
  {
    name: "a level",
    kind: "level",
    sample: fixture("socket-bot/level-1.txt"),
    read: readRoomsOrLink,
  },
  {
    name: "a pack",
    kind: "level",
    sample: fixture("socket-bot/pack-2.txt"),
    read: readRoomsOrLink,
  },
  {
    name: "an arena",
    kind: "arena",
    sample: fixture("bomber-friends/arena-1.txt"),
    read: readDrawingOrLink,
  },
  {
    name: "an arena's link",
    kind: "arena",
    sample: fixture("bomber-friends/link-1.txt"),
    read: readDrawingOrLink,
    isSealed: true,
  },
  {
    name: "a board with walls",
    kind: "puzzle",
    sample: fixture("space-rescue/walls-1.txt"),
    read: readPuzzles,
  },
  {
    name: "a puzzle",
    kind: "puzzle",
    sample: "C....\nA.AB.\n..C..\n.B...\n.....\n",
    read: readPuzzles,
  },
  {
    name: "a puzzle's link",
    kind: "puzzle",
    sample: "https://puzz.link/p?numlin/3/3/121g2j",
    read: readPuzzles,
  },
];

const ODDITIES = [
  "",
  "0",
  "-1",
  "1e999",
  "99999999999",
  "null",
  "[]",
  "{}",
  '"',
  "\\",
  "\0",
  "__proto__",
  "\ud800",
  "_".repeat(50),
];

describe.each(READERS)("$name", ({ name, kind = name, sample, read, isSealed }) => {
  /** What it reads, or null if it is refused as it should be. */
  const attempt = async (text) => {
    try {
      return await read(text);
    } catch (error) {
      expect(error, text.slice(0, 200)).toBeInstanceOf(InputError);
      expect(error.message.length).toBeLessThan(400);
      return null;
    }
  };

  test("a byte-order mark, CRLF and stray space are harmless", async () => {
    expect(await read(`\ufeff\r\n  ${sample.replaceAll("\n", "\r\n")} \t\r\n\r\n`)).toEqual(
      await read(sample),
    );
  });

  if (!sample.startsWith("{")) {
    test("a chat's fence round it is harmless", async () => {
      expect(await read(`\`\`\`text\n${sample}\n\`\`\`\n`)).toEqual(await read(sample));
    });
  }

  test("a file of any other kind is refused", async () => {
    const others = READERS.filter((other) => (other.kind ?? other.name) !== kind);
    // A blueprint is found among any words around it, and the backup has one in it.
    if (kind === "a blueprint")
      others.splice(
        others.findIndex((other) => other.name === "a backup"),
        1,
      );
    for (const other of others) expect(await attempt(other.sample), other.name).toBeNull();
  });

  test("an empty, oversized or deeply nested one is refused", async () => {
    const nested = `${'{"a":['.repeat(20_000)}${"]}".repeat(20_000)}`;
    for (const text of ["", nested, sample.padEnd(129 * 2 ** 20, "x")])
      expect(await attempt(text)).toBeNull();
  });

  test("no seeded damage or truncation does worse than a refusal", async () => {
    const [random, whole] = [createRandom(sample.length), await read(sample)];
    let refusals = 0;
    for (let round = 0; round < 150; round++) {
      const at = below(random, sample.length);
      const put = pick(random, [pick(random, ODDITIES), pick(random, [...sample.slice(0, 500)])]);
      const text =
        sample.slice(0, at) + (round % 5 === 0 ? "" : put + sample.slice(at + below(random, 4)));
      const result = await attempt(text);
      if (result === null) refusals++;
      else if (isSealed) expect(result).toEqual(whole);
    }
    expect(refusals).toBeGreaterThan(30);
  });
});

test("the replay fixtures are of every version of every game's rules, and of no other", () => {
  const stored = readdirSync("tests/fixtures/replays")
    .map((name) => JSON.parse(fixture(`replays/${name}`)))
    .map(({ game, rulesVersion }) => `${game} ${rulesVersion}`);
  const known = Object.values(logics)
    .flatMap(({ rules, formerRules }) => [rules, ...formerRules])
    .map(({ game, version }) => `${game} ${version}`);
  expect(new Set(stored)).toEqual(new Set(known));
});
