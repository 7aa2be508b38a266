import "fake-indexeddb/auto";
import { IDBFactory, IDBObjectStore } from "fake-indexeddb";
import { openDB } from "idb";
import * as v from "valibot";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { LINE_UP } from "../../host/games/bomber-friends/view/menus/line-up.ts";
import { PROGRESS, recordProgress } from "../../host/games/bomber-friends/view/progress.ts";
import { LIBRARY } from "../../host/games/shapez-mini/view/saving/library.ts";
import { CARDS, contentsOf } from "../../host/games/shapez-mini/view/saving/slots.ts";
import { DRAFT as ROOM } from "../../host/games/socket-bot/view/editor/draft.ts";
import { PROGRESS as MEDALS, recordFinish } from "../../host/games/socket-bot/view/progress.ts";
import { PREFERENCES } from "../../host/games/space-rescue/view/hands/preferences.ts";
import { DRAFT } from "../../host/games/space-rescue/view/workshop/draft.ts";
import { achievementsOf } from "../../host/shell/storage/achievements.ts";
import { rebindingsOf } from "../../host/shell/storage/bindings.ts";
import { Database } from "../../host/shell/storage/database.ts";
import { scoresOf, withName, withScore } from "../../host/shell/storage/scores.ts";
import { SETTINGS } from "../../host/shell/storage/settings.ts";
import version1 from "../fixtures/storage/version-1.json";
import version2 from "../fixtures/storage/version-2.json";

const COUNT = { key: "count", title: "counts", migrations: [], schema: v.number(), initial: 0 };
const addOne = (count) => count + 1;

let warnings, saved;
const visit = () =>
  new Database({ warn: (message) => warnings.push(message), onSaved: (key) => saved.push(key) });

/** The database underneath, with these records put straight into it. */
async function raw(records = {}) {
  await visit().read({ ...COUNT, key: "unused" });
  const database = await openDB("gridcade");
  for (const [key, record] of Object.entries(records)) await database.put("records", record, key);
  return database;
}

beforeEach(() => {
  [warnings, saved] = [[], []];
  vi.stubGlobal("indexedDB", new IDBFactory());
});
afterEach(() => vi.restoreAllMocks());

test.each([
  scoresOf("bomber-friends", "quick"),
  PROGRESS,
  LINE_UP,
  CARDS,
  contentsOf("1-2"),
  LIBRARY,
  PREFERENCES,
  DRAFT,
  MEDALS,
  ROOM,
])("version 1 of $key opens whole", async (format) => {
  await raw(version1);
  expect(await visit().read(format)).toEqual(version1[format.key].data);
  expect(warnings).toEqual([]);
});

test.each([
  SETTINGS,
  scoresOf("the-factory", "run"),
  rebindingsOf("bomber-friends"),
  achievementsOf("socket-bot"),
])("the latest version of $key opens whole", async (format) => {
  await raw(version2);
  expect(await visit().read(format)).toEqual(version2[format.key].data);
  expect(warnings).toEqual([]);
});

test("version 1 of the settings opens whole, at full speed", async () => {
  await raw(version1);
  expect(await visit().read(SETTINGS)).toEqual({ ...version1.settings.data, gameSpeed: 1 });
});

test("a write is reported only once it is complete, and one that fails never is", async () => {
  const database = await raw();
  const writing = visit().update(COUNT, (count) => (expect(saved).toEqual([]), count + 1));
  await writing;
  expect(saved).toEqual(["count"]);

  const put = IDBObjectStore.prototype.put;
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (...args) {
    const request = put.apply(this, args);
    request.addEventListener("success", () => queueMicrotask(() => this.transaction.abort()));
    return request;
  });
  await visit().update(COUNT, addOne);
  expect([saved, (await database.get("records", "count")).data]).toEqual([["count"], 1]);
});

test("after a write fails, nothing is saved or said to be until it can go too", async () => {
  const database = await raw();
  const [tab, CARD] = [visit(), { ...COUNT, key: "card" }];
  const put = IDBObjectStore.prototype.put;
  const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(function (record, key) {
    if (key === "count") throw new DOMException("full", "QuotaExceededError");
    return put.call(this, record, key);
  });
  for (const format of [COUNT, CARD, COUNT]) await tab.update(format, addOne);
  expect([saved, await database.getAllKeys("records")]).toEqual([[], []]);
  full.mockRestore();
  await tab.update(CARD, addOne);
  expect([saved, await visit().read(COUNT), await visit().read(CARD)]).toEqual([["card"], 2, 2]);
});

describe("a stale tab", () => {
  beforeEach(() => {
    const items = new Map();
    vi.stubGlobal("localStorage", {
      getItem: (key) => items.get(key),
      setItem: (key, text) => items.set(key, text),
      removeItem: (key) => items.delete(key),
    });
  });

  test("cannot replace what another has saved, until it has read that", async () => {
    const [stale, busy] = [visit(), visit()];
    for (const tab of [stale, busy]) await tab.read(COUNT);
    await Promise.all([5, 6, 7].map((count) => busy.replace(COUNT, count)));
    for (const count of [1, 2]) await stale.replace(COUNT, count);
    expect([await visit().read(COUNT), warnings[0]]).toEqual([
      7,
      expect.stringMatching(/Another tab/),
    ]);
    await stale.replace(COUNT, (await stale.read(COUNT)) + 1);
    expect(await visit().read(COUNT)).toBe(8);
  });

  test("leaves a stash that nobody takes in, where the last writer's is taken", async () => {
    const [stale, busy] = [visit(), visit()];
    await stale.replace(COUNT, 1);
    await busy.replace(COUNT, 5);
    const found = [];
    for (const tab of [stale, busy]) {
      tab.stash(COUNT, 9);
      const next = visit();
      found.push([
        await next.read(COUNT),
        next.readStash(COUNT),
        (await next.readAll()).get("count").data,
      ]);
    }
    expect(found).toEqual([
      [5, null, 5],
      [5, 9, 9],
    ]);
  });
});

test("what one visit stores, the next finds", async () => {
  expect(await visit().update(COUNT, addOne)).toBe(1);
  expect(await visit().read(COUNT)).toBe(1);
});

test("two tabs that write at once lose nothing", async () => {
  await Promise.all(
    [visit(), visit()].flatMap((tab) => [1, 2, 3].map(() => tab.update(COUNT, addOne))),
  );
  expect(await visit().read(COUNT)).toBe(6);
});

test("an old record is migrated a step at a time, from its own version", async () => {
  const format = { ...COUNT, migrations: [(text) => Number(text), (tens) => tens * 10] };
  const database = await raw({ count: { version: 1, data: "4" }, later: { version: 2, data: 7 } });
  expect(await visit().read({ ...format, key: "later" })).toBe(70);
  await visit().update(format, addOne);
  expect(await database.get("records", "count")).toMatchObject({ version: 3, data: 41 });
});

test.each([{ version: 1, data: "seven" }, { data: 7 }, "junk", null])(
  "the damaged record %j is set aside and reported",
  async (stored) => {
    const database = await raw({ ...version1, count: stored });
    expect(await visit().update(COUNT, addOne)).toBe(1);
    expect(warnings).toEqual([expect.stringMatching(/counts could not be read/)]);
    expect(await database.getAll("damaged")).toEqual([{ key: "count", stored }]);
    expect(await visit().read(PROGRESS)).toEqual({ rungsCleared: 5 });
  },
);

test("a record from a newer release is left untouched", async () => {
  const record = { version: 2, data: { richer: true } };
  const database = await raw({ count: record });
  const tab = visit();
  await tab.update(COUNT, addOne);
  expect(await tab.update(COUNT, addOne)).toBe(2);
  expect(await database.get("records", "count")).toEqual(record);
  expect(warnings).toEqual([expect.stringMatching(/newer Gridcade/)]);
});

test("data that would not read back is never written", async () => {
  await visit().update(COUNT, addOne);
  await expect(visit().update(COUNT, () => "many")).rejects.toThrow();
  expect(await visit().read(COUNT)).toBe(1);
});

test("with storage denied, the visit goes on in memory and says so", async () => {
  vi.spyOn(indexedDB, "open").mockImplementation(() => {
    throw new DOMException("denied", "SecurityError");
  });
  const tab = visit();
  await Promise.all([tab.update(COUNT, addOne), tab.update(COUNT, addOne)]);
  expect(await tab.read(COUNT)).toBe(2);
  expect(warnings[0]).toMatch(/not letting Gridcade save/);
});

test("with storage full, what was stored is still there, in the visit and after it", async () => {
  await raw({ count: { version: 1, data: 5 } });
  vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(() => {
    throw new DOMException("full", "QuotaExceededError");
  });
  expect(await visit().update(COUNT, addOne)).toBe(6);
  expect(warnings).toHaveLength(1);
  expect(await visit().read(COUNT)).toBe(5);
});

test("ladder progress only grows, and only by climbing from where one has been", async () => {
  const tab = visit();
  const after = (firstRung, rung) => {
    recordProgress(tab, { options: { kind: "ladder", firstRung }, rung });
    return tab.read(PROGRESS).then(({ rungsCleared }) => rungsCleared);
  };
  expect([await after(4, 5), await after(0, 3), await after(0, 1), await after(2, 4)]).toEqual([
    0, 3, 3, 4,
  ]);
});

test("a Socket Bot room keeps its fewest moves", async () => {
  const tab = visit();
  for (const moves of [7, 5, 9]) await recordFinish(tab, 2, moves);
  expect(await recordFinish(tab, 0, 4)).toEqual({ best: [4, null, 5] });
});

describe("the top five", () => {
  const table = [50, 10, 40, 40, 30, 20].reduce(
    (scores, score, time) => withScore(scores, { name: `n${time}`, score, time }),
    [],
  );

  test("keeps the best five, the earlier of equals first", () => {
    expect(table.map(({ name }) => name)).toEqual(["n0", "n2", "n3", "n4", "n5"]);
  });

  test("renames one entry only", () => {
    expect(withName(table, 3, "me").map(({ name }) => name)).toEqual([
      "n0",
      "n2",
      "me",
      "n4",
      "n5",
    ]);
  });
});
