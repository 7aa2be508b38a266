import * as v from "valibot";
import { beforeEach, expect, test } from "vitest";
import { Database } from "../../host/shell/storage/database.ts";
import { Drafts } from "../../host/ui/editor/drafts.ts";
import { withRemoval } from "../../host/ui/widgets/removable.ts";
import { stubStorage } from "../support/browser-storage.ts";

/** An editor of words, newly opened in a tab of its own. */
async function editor() {
  const store = new Database({ warn: (warning) => expect.fail(warning) });
  const drafts = new Drafts({
    ...{ key: "words/draft", title: "words", schema: v.string(), blank: "" },
    read: (text) => text,
    write: (text) => text,
    nameOf: (text) => text.toUpperCase() || null,
  });
  await drafts.load(store);
  return {
    drafts,
    store,
    edit: (...args) => drafts.edit(store, ...args),
    undoOrRedo: async (way) => (await drafts.undoOrRedo(store, way), drafts.current),
    shelf: async () => (await store.read(drafts.format)).shelf,
  };
}
const contentsOf = async ({ shelf }) => (await shelf()).map(({ content }) => content);

beforeEach(stubStorage);

test("edits of one cause undo as one, those of another apart, and redo brings them back", async () => {
  const { edit, undoOrRedo, drafts } = await editor();
  for (const [text, cause] of [
    ["a", 1],
    ["ab", 1],
    ["abT", "title"],
    ["abTi", "title"],
  ])
    await edit(text, { cause, merges: true });
  const seen = [await undoOrRedo("undo"), await undoOrRedo("undo"), await undoOrRedo("redo")];
  expect(seen).toEqual(["ab", "", "ab"]);
  await edit("x");
  expect([drafts.canRedo, (await editor()).drafts.current]).toEqual([false, "x"]);
});

test("what an edit throws away is on the shelf after a reload, once for a run of shrinking", async () => {
  const { edit } = await editor();
  await edit("abcd", { shelves: true });
  for (const text of ["abc", "ab"]) await edit(text, { cause: "shrink", shelves: true });
  await edit("", { shelves: true });
  const reloaded = await editor();
  expect(await contentsOf(reloaded)).toEqual(["ab", "abcd"]);
  expect((await reloaded.shelf()).map((each) => reloaded.drafts.open(each))).toEqual([
    "ab",
    "abcd",
  ]);
});

test("two tabs both go on saving, and each keeps the other's version", async () => {
  const [one, other] = [await editor(), await editor()];
  await one.edit("one");
  await other.edit("other");
  await one.edit("one more");
  expect([one.drafts.hasShelvedOther, other.drafts.hasShelvedOther]).toEqual([true, true]);
  expect([(await editor()).drafts.current, await contentsOf(one)]).toEqual([
    "one more",
    ["other", "one"],
  ]);
});

test("a shelved draft keeps its name, and can be deleted and brought back", async () => {
  const { edit, drafts, store, shelf } = await editor();
  await edit("a");
  await drafts.shelve(store);
  await drafts.rename(store, (await shelf())[0], "Mine");
  await drafts.setRemoved(store, (await shelf())[0], true);
  expect([await shelf(), await drafts.count(store)]).toMatchObject([
    [{ removedAt: expect.any(Number) }],
    1,
  ]);
  await drafts.shelve(store);
  expect(await shelf()).toEqual([{ name: "Mine", content: "a", savedAt: expect.any(Number) }]);
  expect(drafts.open({ content: 5 })).toBeNull();
});

test("of deleted things, the latest ten are kept", () => {
  const items = [...Array(13).keys()].reduce(
    (all, id) => (id === 0 ? all : withRemoval(all, (item) => item.id === id, id)),
    [...Array(13).keys()].map((id) => ({ id })),
  );
  expect(items.map(({ id }) => id)).toEqual([0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
});
