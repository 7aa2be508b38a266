// A seeded walk of presses, reloads and second tabs. Nothing that was seen on the way may be missing at its end.

import { expect, test, vi } from "vitest";
import { GAMES } from "../../host/games/registry.ts";
import { below, createRandom, pick } from "../../host/sim/state/random.ts";
import { inChromium, storeOn } from "./support/arcade.ts";
import { nearTheEnd, savedRecords, waitForDatabase, waitForPlay } from "./support/saves.ts";

const STEPS = Number(process.env.GRIDCADE_WALK_STEPS ?? 70);
const SEED = Number(process.env.GRIDCADE_WALK_SEED ?? 1);
const KEYS = [
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
  "Space",
  "Enter",
  "Escape",
  "h",
  "1",
  "z",
];
/** These leave the game, or open something of the browser's own. */
const PASSED_OVER = /Arcade|Import|Open a file|Export|Save|Full screen|Giant base|Controls|Copy/;

/** Runs in each page. It notes the result of every game that is decided, whether or not its ending is seen. */
function noteResults() {
  const { setItem } = Storage.prototype;
  const note = ({ data }) =>
    data?.result && setItem.call(localStorage, `decided/${data.id}`, JSON.stringify(data));
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (record, key) {
    note(record);
    return put.call(this, record, key);
  };
  Storage.prototype.setItem = function (key, text) {
    note(JSON.parse(text));
    setItem.call(this, key, text);
  };
}

inChromium("a random walk", (open) => {
  test.each(GAMES)(
    "through $title loses no score and no progress",
    async ({ id, modes, goesOnFromSaves }) => {
      const random = createRandom(SEED, id.length);
      const size = { width: 800, height: 480 };
      const before = (tab) => tab.context().addInitScript(noteResults);
      let page = await open(`#/game/${id}`, { viewport: size, reducedMotion: "reduce", before });
      const [context, menu] = [page.context(), page.url()];
      await waitForDatabase(page);

      /** By saved game: the latest tick that any tab has shown, and every score that a table has. */
      const [furthest, scores, steps] = [new Map(), new Set(), []];
      const tablesOn = async (tab) =>
        Object.entries(await storeOn(tab))
          .filter(([key]) => key.startsWith(`${id}/scores/`))
          .flatMap(([, { data }]) => data.map(({ origin }) => origin));
      const observe = async (tab) => {
        const seen = await tab.evaluate(() => ({
          ...window.gridcade.status(),
          saved: history.state?.playing,
          isLive: document.querySelector(".pause-button") !== null,
          hasProgress: !document.querySelector("[aria-label=Undo]:disabled"),
          hasOwnScore: document.querySelector(".results [aria-label='Your name']") !== null,
        }));
        if (seen.isLive && seen.saved && seen.hasProgress && seen.tick > 0)
          furthest.set(seen.saved, Math.max(seen.tick, furthest.get(seen.saved) ?? 0));
        if (seen.hasOwnScore) scores.add(seen.saved);
      };

      // The walk begins in a game that is under way. One that is about to end waits to be continued.
      const staged = goesOnFromSaves ? [600] : [2000, 150];
      for (const [index, ticks] of staged.entries()) {
        const saved = { ...(await nearTheEnd(id, ticks)), id: `staged-${ticks}` };
        const mode = modes[modes[index]?.isDaily ? 0 : index].id;
        const savedAt = Date.now() + index * 3_600_000;
        await storeOn(page, savedRecords(id, { ...saved, mode, savedAt }));
      }
      await page.reload();
      await page.goto(menu.replace(/#.*/, `#/play/${id}?save=staged-${staged[0]}`));
      await waitForPlay(page);

      const another = async (url) => {
        const tab = await context.newPage();
        await tab.goto(url);
        return tab;
      };

      const pressButton = async (method) => {
        const controls = page
          .locator((await page.locator("dialog[open]").count()) ? "dialog[open]" : "body")
          .last()
          .locator("button:enabled:visible");
        const names = await controls.allTextContents();
        const choices = [...names.keys()].filter((index) => !PASSED_OVER.test(names[index]));
        if (choices.length === 0) return;
        const main = controls.and(page.locator(".main"));
        const control =
          below(random, 2) && (await main.count())
            ? main.first()
            : controls.nth(pick(random, choices));
        // It may be gone by now, as it may be for a person.
        await control[method]({ force: true, timeout: 500 }).catch(() => undefined);
      };
      const MOVES = {
        key: () => page.keyboard.press(pick(random, KEYS), { delay: 60 }),
        button: () => pressButton("click"),
        double: () => pressButton("dblclick"),
        async drag() {
          await page.mouse.move(200 + below(random, 400), 120 + below(random, 200));
          await page.mouse.down();
          await page.mouse.move(200 + below(random, 400), 120 + below(random, 200), { steps: 3 });
          await page.mouse.up();
        },
        wait: () => page.waitForTimeout(600),
        reload: () => page.reload(),
        async back() {
          await page.evaluate(() => history.state?.depth > 0 && history.back());
          await page.waitForTimeout(200);
        },
        async tab() {
          const other = context.pages().find((each) => each !== page);
          page = other ?? (await another(page.url()));
        },
        async close() {
          const closing = page;
          page = context.pages().find((each) => each !== page) ?? (await another(menu));
          await closing.goto("about:blank");
          await closing.close();
        },
      };
      const WEIGHTS = {
        key: 4,
        button: 7,
        double: 1,
        drag: 2,
        wait: 3,
        reload: 2,
        back: 1,
        tab: 2,
        close: 1,
      };
      const deck = Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name));
      for (let step = 0; step < STEPS; step++) {
        // Back may leave the game's pages, some time after it was pressed.
        await vi.waitFor(async () => {
          if (!page.url().includes(id)) await page.goto(menu);
          await page.locator("main:not(:has([aria-busy=true]))").first().waitFor({ timeout: 500 });
          await observe(page);
        }, 20_000);
        steps.push(pick(random, deck));
        await MOVES[steps.at(-1)]();
        await page.waitForTimeout(40);
      }

      for (const tab of context.pages()) await tab.goto("about:blank");
      const last = await another(menu);
      await last.locator(".game-menu .main").waitFor();
      await last.getByRole("button", { name: "Settings" }).click();
      const [file] = await Promise.all([
        last.waitForEvent("download"),
        last.getByRole("button", { name: "Export all" }).click(),
      ]);
      const { records } = JSON.parse(
        Buffer.concat(await (await file.createReadStream()).toArray()),
      );
      const ranked = await tablesOn(last);
      const decided = await last.evaluate(() =>
        Object.entries(localStorage)
          .filter(([key]) => key.startsWith("decided/"))
          .map(([, text]) => JSON.parse(text)),
      );
      for (const { origin, isCounted, result, day } of decided)
        if (isCounted && result.isRanked && day === null) scores.add(origin);
      const tickOf = (saved) => records[`${id}/saves/${saved}`]?.data.tick;
      const lost = [...furthest].filter(
        ([saved, tick]) => !(tickOf(saved) >= tick || decided.some((game) => game.id === saved)),
      );
      expect(
        { lost, missing: [...scores].filter((origin) => !ranked.includes(origin)) },
        steps.join(" "),
      ).toEqual({ lost: [], missing: [] });
      expect(ranked).toEqual([...new Set(ranked)]);
      expect(furthest.size).toBeGreaterThan(0);
    },
  );
});
