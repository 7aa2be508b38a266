import { Key } from "selenium-webdriver";
import { describe, expect, onTestFinished, test } from "vitest";
import { GAMES } from "../../host/games/registry.ts";
import { announceSkip } from "../support/skip.ts";
import { stateOn, status, storeOn, waitForState } from "./support/arcade.ts";
import { WEBKIT_DRIVER, XVFB } from "./support/browsers.ts";
import { commandsOn, playOf, PLAYS } from "./support/games.ts";
import { withWebKit } from "./support/webkit.ts";

const HAS_WEBKIT = Boolean(WEBKIT_DRIVER && XVFB);
if (!HAS_WEBKIT)
  announceSkip("WebKitWebDriver and Xvfb are not both on PATH.", { requiredInCi: true });

const soon = (read) => expect.poll(read);
const textOn = (page) => page.evaluate(() => document.body.innerText);

/** For each game, a press that its rules take. */
const KEYS = { "space-rescue": "h", "shapez-mini": "o" };

describe.skipIf(!HAS_WEBKIT)("WebKit", () => {
  const openInWebKit = withWebKit();

  test("each cabinet runs when it is chosen, and Today and the prizes open", async () => {
    const page = await openInWebKit("");
    const running = () =>
      page.evaluate(() => document.querySelector(".cabinet:has(.stage) .sign")?.textContent);
    for (const { title } of GAMES) {
      await soon(running).toBe(title);
      await page.hold(Key.ARROW_RIGHT, 50);
    }
    for (const [address, words] of [
      ["#/today", "Daily fight"],
      ["#/prizes", "Wizard hat"],
    ]) {
      await page.driver.get(page.url + address);
      await soon(() => textOn(page)).toContain(words);
    }
  });

  test("the home screen loads every game that has been played at once, on every load", async () => {
    const page = await openInWebKit("#/prizes");
    await soon(() => textOn(page)).toContain("Wizard hat");
    await storeOn(
      page,
      Object.fromEntries(
        GAMES.map(({ id, modes }) => [
          `${id}/scores/${modes[0].id}`,
          { version: 1, data: [{ name: "Ada", score: 7, time: 1 }] },
        ]),
      ),
    );
    await page.driver.get(`${page.url}#/`);
    for (let load = 0; load < 3; load++) {
      await page.driver.navigate().refresh();
      await soon(async () => (await textOn(page)).match(/Best 7/g)?.length).toBe(GAMES.length);
    }
  });

  test("a dialog that is taller than the window opens at its title", async () => {
    const page = await openInWebKit("#/game/the-factory");
    const window = page.driver.manage().window();
    const size = await window.getRect();
    onTestFinished(() => window.setRect(size));
    await window.setRect({ ...size, height: 340 });
    await page.click("How to play");
    const scrollOf = async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const { scrollTop, scrollHeight, clientHeight } = document.querySelector("dialog");
      return { scrollTop, isTaller: scrollHeight > clientHeight };
    };
    expect(await page.evaluate(scrollOf)).toEqual({ scrollTop: 0, isTaller: true });
  });

  test.each(PLAYS)(
    "plays $id, whose replay verifies in Node, and goes on after a reload",
    async (play) => {
      const page = await openInWebKit(play.address);
      await waitForState(page, play.ready);
      const before = await commandsOn(page);
      await soon(async () => {
        await page.hold(KEYS[play.id] ?? Key.ARROW_RIGHT, 300);
        return commandsOn(page);
      }).not.toBe(before);
      if (play.id === "shapez-mini") {
        await page.hold("1", 100);
        await page.driver
          .actions()
          .move({ x: 300, y: 300 })
          .press()
          .move({ x: 420, y: 300 })
          .release()
          .perform();
        await waitForState(page, { history: { past: { length: 1 } } });
      }

      await page.hold(Key.ESCAPE, 50);
      await soon(() => status(page)).toMatchObject({ paused: true });
      const { tick } = await status(page);
      expect(await stateOn(page)).toBeTruthy();
      await page.driver.navigate().refresh();
      await soon(() => status(page)).toMatchObject({ game: play.id });
      expect(JSON.parse(await page.evaluate(() => window.gridcade.replay())).startTick).toBe(tick);
      expect(await stateOn(page)).toBeTruthy();
    },
  );

  test("a run that is left for another address is saved, and holds no later page up", async () => {
    const { address, ready } = playOf("the-factory");
    const page = await openInWebKit(address);
    await waitForState(page, ready);
    await page.hold(Key.ARROW_RIGHT, 600);
    const { tick } = await status(page);
    await page.driver.get(`${page.url}icon.svg`);

    await page.driver.get(`${page.url}#/game/the-factory`);
    await page.click("Continue");
    await soon(() => status(page)).toMatchObject({ game: "the-factory" });
    expect((await status(page)).tick).toBeGreaterThanOrEqual(tick);
    expect(await textOn(page)).not.toMatch(/not letting|another tab/i);
  });

  test("a page that comes back from the back/forward cache saves on", async () => {
    const { address, ready } = playOf("the-factory");
    const page = await openInWebKit(address);
    await waitForState(page, ready);
    await page.evaluate(() => (window.isTheSamePage = true));
    await page.driver.get(`${page.url}icon.svg`);
    await page.driver.navigate().back();
    expect(await page.evaluate(() => window.isTheSamePage)).toBe(true);

    await page.click("Resume");
    await page.hold(Key.ARROW_RIGHT, 600);
    const { tick } = await status(page);
    await page.driver.navigate().refresh();
    await soon(async () => (await status(page)).game).toBe("the-factory");
    expect((await status(page)).tick).toBeGreaterThanOrEqual(tick);
  });
});
