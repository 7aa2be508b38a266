import puppeteer from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../support/cli.ts";
import { announceSkip } from "../support/skip.ts";
import { matchOn, waitForMatch } from "./arcade.ts";
import { FIREFOX } from "./browsers.ts";

if (!FIREFOX) {
  announceSkip("No Firefox is on PATH or in GRIDCADE_FIREFOX.", { requiredInCi: true });
}

test.skipIf(!FIREFOX)("Firefox plays a game whose replay verifies in Node", async () => {
  const server = await serve("--port", "0");
  onTestFinished(server.stop);
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX });
  onTestFinished(() => browser.close());

  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(`${server.url}#/play/bomber-friends?seed=5&level=2`);
  await waitForMatch(page, { phase: "fight" });
  await page.keyboard.press(" ");
  await waitForMatch(page, { round: { isSuddenDeath: true } });

  expect((await matchOn(page)).round.bombers[0].hasFallen).toBe(true);
  expect(errors).toEqual([]);
});
