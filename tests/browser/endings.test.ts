import { expect, test } from "vitest";
import { createLogic } from "../../host/games/shapez-mini/rules/index.ts";
import { writeSaveFile } from "../../host/games/shapez-mini/rules/save-file.ts";
import { TUNINGS } from "../../host/games/shapez-mini/rules/tuning.ts";
import { liftOf } from "../../host/games/the-factory/rules/terrain.ts";
import { FINALE, frameFinale } from "../../host/gfx/finale.ts";
import { roomBesideResults } from "../../host/shell/play/results-layout.ts";
import { kernels } from "../support/kernels.ts";
import {
  button,
  inChromium,
  press,
  recordOn,
  stateOn,
  storeOn,
  waitForState,
  waitTicks,
} from "./support/arcade.ts";
import { PHONES, SCREENS, touchScreen } from "./support/fingers.ts";
import { savedAtTick, stage } from "./support/saves.ts";

const WINDOWS = Object.entries({
  "a desktop": [1280, 720],
  ...SCREENS,
  "an upright phone": PHONES["a phone with its bars"],
});

const FOUR_SCORES = [4, 3, 2, 1].map((time) => ({ name: "Ada", score: 1000 * time, time }));

const BEFORE_THE_ESCAPE = 917;

const about = (x, y, width, height) => ({ x: x - width / 2, y: y - height / 2, width, height });

/** How deep two boxes reach into each other, in pixels. */
const overlapOf = (one, other) =>
  Math.min(
    one.x + one.width - other.x,
    other.x + other.width - one.x,
    one.y + one.height - other.y,
    other.y + other.height - one.y,
  );

inChromium("endings", (open) => {
  test.each(WINDOWS)("on %s the results leave the last scene in view", async (name, size) => {
    const [width, height] = size;
    const page = await open("#/play/space-rescue?mode=daily", {
      before: (it) => it.clock.setFixedTime(new Date("2027-03-01T12:00:00Z")),
      viewport: { width, height },
      hasTouch: name !== "a desktop",
      reducedMotion: "reduce",
    });
    await waitForState(page, { phase: "play" });
    await storeOn(page, { "space-rescue/scores/daily": { version: 1, data: FOUR_SCORES } });
    while ((await stateOn(page)).phase === "play") await press(page, "h");
    await page.getByText("Top five").waitFor();
    // A finger makes every button larger.
    if (name !== "a desktop") await page.touchscreen.tap(1, 1);
    const { x, y, scale } = frameFinale(
      { width, height },
      roomBesideResults({ width, height }, {}),
    );
    const scene = about(x, y, FINALE.width * scale, FINALE.height * scale);
    expect(overlapOf(scene, await page.getByRole("dialog").boundingBox())).toBeLessThan(1);
  });

  test("an award waits for an ending and for a dialog, and then stands on the results", async () => {
    const keepAwards = () => {
      const { setTimeout: start } = window;
      window.setTimeout = (run, ms) => (ms > 4000 ? 0 : start(run, ms));
      performance.now = () => 0;
    };
    const page = await open(
      "#/nowhere",
      touchScreen("a phone with its bars", {
        before: (it) => it.addInitScript(keepAwards),
        frames: "stepped",
      }),
    );
    const saved = await savedAtTick("the-factory-1-ending.json", BEFORE_THE_ESCAPE);
    saved.save.options.firstFloor = 1;
    Object.assign(saved.save.hero, liftOf(saved.save.floor));
    await stage(page, "the-factory", { ...saved, mode: "run" }, { phase: "escape" });
    const award = page.locator(".award");
    await expect.poll(() => recordOn(page, "the-factory/achievements")).toContain("escape");
    expect(await award.count()).toBe(0);

    await waitForState(page, { phase: "won" });
    const { y, height } = await award.boundingBox();
    const gap = (await page.getByRole("dialog").boundingBox()).y - y - height;
    expect(gap).toBeGreaterThan(0);
    expect(gap).toBeLessThan(height);

    await button(page, "Challenge a friend").tap();
    await award.waitFor({ state: "detached" });
    await button(page, "Done").tap();
    await award.waitFor();
  });

  test("a thumb that is still tapping as the results come up does not dismiss them", async () => {
    const page = await open(
      "#/play/space-rescue?seed=1&mode=free&level=5",
      touchScreen("an upright phone"),
    );
    await waitForState(page, { phase: "play" });
    const canPressAtOnce = page.evaluate(
      () =>
        new Promise((done) =>
          new MutationObserver(() => {
            const last = [...document.querySelectorAll("dialog button")].at(-1);
            if (!last) return;
            const { x, y, width, height } = last.getBoundingClientRect();
            done(document.elementFromPoint(x + width / 2, y + height / 2) === last);
          }).observe(document.body, { childList: true, subtree: true }),
        ),
    );
    while ((await stateOn(page)).phase === "play") {
      await button(page, "Hint").tap();
      await waitTicks(page, 3);
    }
    expect(await canPressAtOnce).toBe(false);
    await button(page, "Menu").tap();
    await button(page, /^Rescue/).waitFor();
  });

  test("Shapez mini's last order earns a diploma, and play goes on", async () => {
    const logic = createLogic(kernels);
    const { player } = logic.demo({ seed: 1, level: TUNINGS.at(-1).levels.length });
    const options = { isSandbox: false, firstLevel: TUNINGS.at(-1).levels.length, lastLevel: null };
    const factory = logic.rules.start(options, 1);
    while (factory.round.held < factory.goal.count - 1 || factory.round.ticks < 900)
      logic.rules.step(factory, player.commands(factory), () => {});

    const page = await open("#/game/shapez-mini");
    await button(page, /^Campaign/).click();
    await page.locator("input[type=file]").setInputFiles({
      name: "mill.json",
      mimeType: "application/json",
      buffer: Buffer.from(writeSaveFile({ name: "Mill", save: logic.rules.save(factory) })),
    });
    await button(page, /^Continue$/).click();
    const diploma = page.getByRole("dialog", { name: "Master draughtsman!" });
    await diploma.waitFor();
    expect(await diploma.getByRole("listitem").count()).toBe(TUNINGS.at(-1).levels.length);
    await button(page, "On to endless orders").click();
    await diploma.waitFor({ state: "detached" });
    expect((await stateOn(page)).level).toBe(TUNINGS.at(-1).levels.length + 1);
  });
});
