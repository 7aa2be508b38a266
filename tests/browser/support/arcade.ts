import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { GAMES } from "../../../host/games/registry.ts";
import { ignoreEvent } from "../../../host/sim/game/rules.ts";
import { openReplay } from "../../../host/sim/replay/reader.ts";
import { formatHash } from "../../../host/sim/state/hash.ts";
import { serve } from "../../support/cli.ts";
import { kernels } from "../../support/kernels.ts";
import { announceSkip } from "../../support/skip.ts";
import { CHROMIUM, launchChromium } from "./browsers.ts";
import { skipPainting, takeOverFrames, thinSound } from "./frames.ts";

/**
 * Declares tests that `open` pages of the built arcade in Chromium, each on a fresh profile. Any
 * console error, uncaught exception or request to another origin fails the test.
 *
 * `open` takes an address, or null for a blank page. It takes Playwright's options for a context, and these:
 * - `frames`: "stepped" runs frames only when the test does or waits for ticks, and "real" leaves
 *   them to the browser. Otherwise they come 10 times a second, and a wait runs more.
 * - `isPainted`: the page and its canvases get their pixels, as they do with real frames.
 * - `ignores`: a pattern for console errors that the test causes.
 * - `before`: is given the page before it loads.
 */
export function inChromium(title, declare) {
  if (!CHROMIUM) {
    const reason = "No Chromium is on PATH or in GRIDCADE_CHROMIUM, so browser tests cannot run.";
    announceSkip(reason, { requiredInCi: true });
  }
  describe.skipIf(!CHROMIUM)(title, () => {
    let server, browser;
    const errors = [];
    beforeAll(async () => {
      [server, browser] = await Promise.all([serve("--port", "0"), launchChromium()]);
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(errors.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      server?.stop();
      await browser?.close();
    });

    declare(
      async (
        address = "",
        { before, frames, ignores, isPainted = frames === "real", ...options } = {},
      ) => {
        const context = await browser.newContext({
          viewport: { width: 1280, height: 720 },
          serviceWorkers: "block",
          extraHTTPHeaders: { "Accept-Encoding": "identity" },
          ...options,
        });
        if (frames !== "real") {
          await context.addInitScript(takeOverFrames, frames ? 0 : 10);
          await context.addInitScript(thinSound);
        }
        if (!isPainted) await context.addInitScript(skipPainting);
        const page = await context.newPage();
        page.on("pageerror", (error) => errors.push(error.stack));
        page.on("console", (message) => {
          if (message.type() === "error" && !ignores?.test(message.text()))
            errors.push(message.text());
        });
        const isOurs = (url) => /^(blob:)?http:\/\/(127\.0\.0\.1|arcade\.test):/.test(url);
        context.on(
          "request",
          (request) => isOurs(request.url()) || errors.push(`A request for ${request.url()}`),
        );
        await before?.(page);
        if (address !== null) await page.goto(server.url + address);
        return page;
      },
    );
  });
}

export const status = (page) => page.evaluate(() => window.gridcade.status());
export const button = (page, name) => page.getByRole("button", { name });

/** Lets at least so many ticks of the game pass, at once where the test has the frames. */
export function waitTicks(page, ticks) {
  return page.evaluate(async (count) => {
    const pause = () => new Promise((done) => setTimeout(done, 10));
    while (!window.gridcade.status().game) await pause();
    // A game draws, and so knows where the pointer is, only once the browser has measured its canvas.
    const canvas = [...document.querySelectorAll("canvas.stage")].at(-1);
    await new Promise((done) => {
      const observer = new ResizeObserver(() => done(observer.disconnect()));
      observer.observe(canvas);
    });

    const deadline = window.gridcade.status().tick + count;
    for (let idle = 0, left = count; left > 0;) {
      window.runFrames?.(1, 60 / Math.min(left, 6));
      const before = left;
      left = deadline - window.gridcade.status().tick;
      if (left < before) continue;
      if (++idle > 3000) throw new Error(`The game stopped ${left} ticks short.`);
      await pause();
    }
  }, ticks);
}

export const logicOf = (id) => GAMES.find((game) => game.id === id).loadLogic(kernels);

/** The state of the game on screen, found by verifying its replay here. */
export async function stateOn(page) {
  const text = await page.evaluate(() => window.gridcade.replay());
  return text && (await openReplay(text, logicOf)).state;
}

/** Runs the game until its state matches. Each look plays only the ticks since the last. */
export async function waitForState(page, expected) {
  let copy = null;
  const look = async () => {
    const text = await page.evaluate(
      (frames) => {
        window.runFrames?.(frames, 10);
        return window.gridcade?.replay() ?? null;
      },
      Number(copy !== null),
    );
    copy = text && ((copy && catchUp(copy, JSON.parse(text))) ?? (await openReplay(text, logicOf)));
    return copy?.state;
  };
  await expect.poll(look, { timeout: 60_000, interval: 15 }).toMatchObject(expected);
  return copy.state;
}

/** A command as a replay file has it. */
const withSeat = (stored) => (Array.isArray(stored) ? stored : [0, stored]);

/** Plays a copy of a game on to the end of a later replay. Null if that turns out to be of another game. */
function catchUp({ rules, state, tick }, { game, endTick, commands, hashes }) {
  if (game !== rules.game || endTick < tick) return null;
  const rows = new Map(commands.map(([at, ...row]) => [at, row.map(withSeat)]));
  for (let at = tick; at < endTick; at++) rules.step(state, rows.get(at) ?? [], ignoreEvent);
  return formatHash(rules.hash(state)) === hashes.at(-1)[1]
    ? { rules, state, tick: endTick }
    : null;
}

export function waitForFocus(page, text) {
  return expect
    .poll(
      () =>
        page.evaluate(
          () => document.activeElement.matches("a, button") && document.activeElement.textContent,
        ),
      { timeout: 10_000 },
    )
    .toMatch(text);
}

export async function press(page, ...keys) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await waitTicks(page, 3);
  }
}

export { recordOn, storeOn } from "./records.ts";
