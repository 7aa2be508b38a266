import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory, IDBObjectStore } from "fake-indexeddb";
import { openDB } from "idb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { readBackup, restoreBackup, writeBackup } from "../../host/shell/backup/format.ts";
import { Database } from "../../host/shell/storage/database.ts";
import { REPLACED, SETTINGS } from "../../host/shell/storage/settings.ts";
import { formatHash, hashData } from "../../host/sim/state/hash.ts";
import bomberFriends3 from "../fixtures/storage/bomber-friends-3.json";
import looks from "../fixtures/storage/looks-1.json";
import contracts from "../fixtures/storage/shapez-mini-2.json";
import savedGames from "../fixtures/storage/saved-games-1.json";
import station from "../fixtures/storage/socket-bot-2.json";
import factory2 from "../fixtures/storage/the-factory-2.json";
import version1 from "../fixtures/storage/version-1.json";
import version2 from "../fixtures/storage/version-2.json";
import { formatOf } from "../support/stored.ts";

const EVERYTHING = {
  ...version1,
  ...version2,
  ...savedGames,
  ...bomberFriends3,
  ...factory2,
  ...station,
  ...looks,
  ...contracts,
};
const FIXTURE = readFileSync("tests/fixtures/storage/backup-1.json", "utf8");

const sealed = (records) =>
  JSON.stringify({
    format: "gridcade-backup",
    version: 1,
    records,
    seal: formatHash(hashData(records)),
  });
const recordsIn = async (database) => JSON.parse(await writeBackup(database, formatOf)).records;

async function browserWith(records) {
  vi.stubGlobal("indexedDB", new IDBFactory());
  const database = new Database({ warn: () => undefined });
  await database.writeAll(new Map(Object.entries(records)), []);
  return database;
}

beforeEach(() => vi.stubGlobal("indexedDB", new IDBFactory()));
afterEach(() => vi.restoreAllMocks());

test("everything goes from one browser to another whole, in place of what was there", async () => {
  const text = await writeBackup(await browserWith(EVERYTHING), formatOf);
  const other = await browserWith({ "space-rescue/scores/daily": { version: 1, data: [] } });
  await restoreBackup(other, await readBackup(text, formatOf), formatOf);
  expect(await recordsIn(other)).toEqual(EVERYTHING);
});

test("version 1 of a backup opens whole, and its old records are brought up to date", async () => {
  const { records, date } = await readBackup(
    `\ufeff ${FIXTURE.replaceAll("\n", "\r\n")}`,
    formatOf,
  );
  expect([[...records.keys()], date]).toEqual([Object.keys(JSON.parse(FIXTURE).records), null]);
  expect(records.get("settings")).toMatchObject({ version: 2, data: { gameSpeed: 1 } });
});

test("a backup that was written with its date opens whole", async () => {
  const text = readFileSync("tests/fixtures/storage/backup-1-dated.json", "utf8");
  const { records, date } = await readBackup(text, formatOf);
  expect(Object.fromEntries(records)).toEqual(JSON.parse(text).records);
  expect(date).toBe(Date.parse("2026-12-31T06:25:26.362Z"));
});

test("a backup has its date, and an import keeps what it replaced, out of later backups", async () => {
  const [database, began] = [await browserWith(EVERYTHING), Date.now()];
  await restoreBackup(database, await readBackup(FIXTURE, formatOf), formatOf);
  expect(Object.keys(await recordsIn(database)).sort()).toEqual(
    Object.keys(JSON.parse(FIXTURE).records).sort(),
  );
  const replaced = await readBackup(await database.read(REPLACED), formatOf);
  expect(replaced.date).toBeGreaterThanOrEqual(began);
  await restoreBackup(database, replaced, formatOf);
  expect(await recordsIn(database)).toEqual(EVERYTHING);
});

const factory = version1["shapez-mini/factory/1-2"];
const garbled = {
  ...factory,
  data: { ...factory.data, save: { ...factory.data.save, buildings: "AAAB" } },
};

test.each([
  [
    "a damaged record",
    sealed({ ...version2, "socket-bot/progress": { version: 1, data: 5 } }),
    /"socket-bot\/progress" is damaged/,
  ],
  ["a factory that will not load", sealed({ "shapez-mini/factory/1-2": garbled }), /is damaged/],
  ["an edit", FIXTURE.replace('"rungsCleared":5', '"rungsCleared":6'), /seal/],
  ["a newer version", FIXTURE.replace('"version": 1', '"version": 2'), /newer Gridcade/],
])("a backup with %s is refused", async (_, text, message) => {
  await expect(readBackup(text, formatOf)).rejects.toThrow(message);
});

test("an import that runs out of room half way changes nothing", async () => {
  const database = await browserWith(version2);
  const backup = await readBackup(FIXTURE, formatOf);
  const put = IDBObjectStore.prototype.put;
  let room = 2;
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...args) {
    if (room-- <= 0) throw new DOMException("full", "QuotaExceededError");
    return put.apply(this, args);
  });
  await expect(restoreBackup(database, backup, formatOf)).rejects.toThrow();
  expect(await recordsIn(database)).toEqual(version2);
});

test("an import leaves alone what a newer release stored", async () => {
  const newer = {
    settings: { version: 99, data: "new" },
    "chess/openings": { version: 1, data: [] },
  };
  const database = await browserWith(newer);
  await database.update(SETTINGS, (settings) => settings);
  await restoreBackup(database, await readBackup(FIXTURE, formatOf), formatOf);
  expect(await recordsIn(database)).toMatchObject({
    ...newer,
    "bomber-friends/progress": { data: { rungsCleared: 5 } },
  });
});

test("what a newer release stored goes through an export and an import as it is", async () => {
  const records = { ...version2, "socket-bot/progress": { version: 9, data: "new" } };
  const text = await writeBackup(await browserWith(records), formatOf);
  const other = await browserWith({});
  await restoreBackup(other, await readBackup(text, formatOf), formatOf);
  expect(await recordsIn(other)).toEqual(records);
});

test("an export opens even if a newer release stored values that JSON changes", async () => {
  const records = { "chess/games": { version: 1, data: [new Date(0), NaN] } };
  const text = await writeBackup(await browserWith(records), formatOf);
  expect((await readBackup(text, formatOf)).records.get("chess/games").data).toEqual([
    "1970-01-01T00:00:00.000Z",
    null,
  ]);
});

test("a damaged record is named when an export leaves it out, and an import sets it aside", async () => {
  const database = await browserWith({ "socket-bot/progress": { version: 1, data: 5 } });
  const omitted = [];
  const text = await writeBackup(database, formatOf, (key) => omitted.push(key));
  await restoreBackup(database, await readBackup(text, formatOf), formatOf);
  expect(omitted).toEqual(["socket-bot/progress"]);
  expect(await (await openDB("gridcade")).getAll("damaged")).toMatchObject([
    { stored: { data: 5 } },
  ]);
});

test("with storage denied, an export holds what the visit has done", async () => {
  vi.spyOn(indexedDB, "open").mockImplementation(() => {
    throw new DOMException("denied", "SecurityError");
  });
  const database = new Database({ warn: () => undefined });
  await database.update(SETTINGS, (settings) => ({ ...settings, playerName: "Ada" }));
  expect((await recordsIn(database)).settings.data.playerName).toBe("Ada");
});
