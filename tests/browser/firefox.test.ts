import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { GAMES } from "../../host/games/registry.ts";
import { boardSpecFor } from "../../host/games/space-rescue/rules/tasks.ts";
import { serve } from "../support/cli.ts";
import { kernels } from "../support/kernels.ts";
import { announceSkip } from "../support/skip.ts";
import { stateOn, waitForState } from "./support/arcade.ts";
import { FIREFOX } from "./support/browsers.ts";
import { takeOverFrames } from "./support/frames.ts";
import { expectSameHash } from "./support/same-hash.ts";

if (!FIREFOX) {
  announceSkip("No Firefox is on PATH or in GRIDCADE_FIREFOX.", { requiredInCi: true });
}

let server, browser;
beforeAll(async () => {
  if (!FIREFOX) return;
  const launching = puppeteer.launch({ browser: "firefox", executablePath: FIREFOX });
  [server, browser] = await Promise.all([serve("--port", "0"), launching]);
});
afterAll(async () => {
  server?.stop();
  await browser?.close();
});

/** A page with storage of its own, whose errors fail the test. */
async function open(address, hertz = 10) {
  const context = await browser.createBrowserContext();
  onTestFinished(() => context.close());

  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  onTestFinished(() => expect(errors).toEqual([]));
  await page.evaluateOnNewDocument(takeOverFrames, hertz);
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(server.url + address);
  return page;
}

test.skipIf(!FIREFOX)("Firefox plays each game's replay to the hash that Node does", async () => {
  const page = await open("", 0);
  const upload = async (path) => (await page.waitForSelector("input[type=file]")).uploadFile(path);
  for (const { id } of GAMES) await expectSameHash(page, id, upload);
});

test.skipIf(!FIREFOX)("Firefox plays BomberFriends, and the replay verifies in Node", async () => {
  const page = await open("#/play/bomber-friends?seed=5&level=2");
  // A whole round is painted.
  await page.setViewport({ width: 640, height: 360 });
  await waitForState(page, { phase: "fight" });
  await page.keyboard.press(" ");
  await waitForState(page, { round: { isSuddenDeath: true } });

  expect((await stateOn(page)).round.bombers[0].hasFallen).toBe(true);
});

test.skipIf(!FIREFOX)("Firefox plays Space Rescue, on the board that Node makes", async () => {
  const page = await open("#/play/space-rescue?seed=5&level=9");
  const { side, difficulty, seed } = boardSpecFor(await waitForState(page, { phase: "play" }), 9);
  const { pairs, wires } = kernels.circuit.generate(side, difficulty, seed);
  await page.keyboard.press("h");
  await waitForState(page, { board: { pairs }, attempt: { hints: 1 } });
  await page.keyboard.press("h");
  const run = await waitForState(page, { attempt: { hints: 2 } });
  expect(run.wires.flat()).toEqual(wires[run.connected.indexOf(true)]);
});

test.skipIf(!FIREFOX)("Firefox plays Shapez mini", async () => {
  const page = await open("#/play/shapez-mini?seed=1");
  for (const [building, toX] of [
    ["Miner", 276],
    ["Belt", 556],
  ]) {
    await (await page.waitForSelector(`[aria-label^="${building},"]`)).click();
    await page.mouse.move(276, 388);
    await page.mouse.down();
    await page.mouse.move(toX, 388);
    await page.mouse.up();
    await waitForState(page, { history: { past: { length: building === "Miner" ? 1 : 2 } } });
  }
  await page.keyboard.press("o");
  await waitForState(page, { level: 2 });
});

test.skipIf(!FIREFOX)("Firefox plays Socket Bot, with a hint from its worker", async () => {
  const page = await open("#/play/socket-bot?level=1");
  await waitForState(page, { phase: "play" });
  await page.keyboard.down("ArrowLeft");
  await waitForState(page, { body: { isLeaning: true } });
  // The first press gives a nudge.
  await expect
    .poll(
      async () => {
        await page.keyboard.press("h");
        return page.evaluate(() => document.body.innerText);
      },
      { interval: 500 },
    )
    .toContain("Take this panel");
});

test.skipIf(!FIREFOX)("Firefox plays The Factory, and the replay verifies in Node", async () => {
  const page = await open("#/play/the-factory?seed=1&level=5");
  await waitForState(page, { phase: "fight" });
  await page.mouse.move(640, 100);
  await page.mouse.down();
  await waitForState(page, {
    heroes: [{ buttons: { held: 16 } }],
    floor: { enemies: [{ mind: "hunting" }] },
  });
});
