// Measures frame times at 1280×720 in headless Chromium: `npm run frames`.

import { serve } from "../support/cli.ts";
import { launchChromium } from "./browsers.ts";
import { busiestMoment, showReplay } from "./staging.ts";

const SECONDS = 10;

/** Notes when each frame begins, and how long the page's scripts take in it. */
function timeFrames() {
  const request = window.requestAnimationFrame;
  window.frameLog = new Map();
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      window.frameLog.set(time, (window.frameLog.get(time) ?? 0) + performance.now() - start);
    });
}

async function report(name, page) {
  await page.waitForTimeout(1000);
  await page.evaluate(() => window.frameLog.clear());
  await page.waitForTimeout(SECONDS * 1000);
  const frames = await page.evaluate(() => [...window.frameLog]);
  const gaps = frames.slice(1).map(([time], index) => time - frames[index][0]);
  const work = frames.map(([, ms]) => ms).sort((one, other) => one - other);
  const rate = (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap);
  const [median, slow] = [0.5, 0.99].map((share) =>
    work[Math.floor(work.length * share)].toFixed(1),
  );
  console.log(
    `${name}: ${rate.toFixed(1)} frames a second, longest gap ${Math.max(...gaps).toFixed(0)} ms; script ${median} ms, 99th percentile ${slow} ms`,
  );
  await page.close();
}

const [server, browser] = await Promise.all([serve("--port", "0"), launchChromium()]);
const newPage = () => browser.newPage({ viewport: { width: 1280, height: 720 } });
try {
  for (const level of [1, 2, 3, 4, 5]) {
    const { replay, tick } = await busiestMoment(level);
    const page = await newPage();
    await showReplay(page, server.url, replay, tick - SECONDS * 60, timeFrames);
    await report(`Arena ${level}, replay`, page);
  }
  const page = await newPage();
  await page.addInitScript(timeFrames);
  await page.goto(`${server.url}#/play/bomber-friends?mode=ladder&level=5&seed=1`);
  await report("Arena 5, live with two hard bots", page);
} finally {
  await browser.close();
  server.stop();
}
