import { expect, test } from "vitest";
import { inChromium } from "./support/arcade.ts";
import { findAxeFaults } from "./support/axe.ts";
import { onEachScreen, PHONES, touchScreen } from "./support/fingers.ts";
import { findLayoutFaults, noteCanvasText } from "./support/layout.ts";
import { tourPlay, tourScreens } from "./support/tour.ts";

const NAMES = Object.keys(PHONES);
/** axe-core is slow, so it runs on one phone. */
const [AXE_PHONE] = NAMES;
const LONG = { timeout: 400_000 };

const findFaults = async (page, phone) => [
  ...(await page.evaluate(findLayoutFaults)),
  ...(phone === AXE_PHONE ? await findAxeFaults(page) : []),
];

const findSmallCanvasText = async (page) =>
  (await page.evaluate(() => [...window.canvasText]))
    .filter(([, pixels]) => pixels < 10.95)
    .map(([words, pixels]) => `the canvas's ${words} is ${pixels.toFixed(1)} px`);

inChromium("phones", (open) => {
  test("every menu, dialog and ending can be reached and read on each phone", LONG, async () => {
    const page = await open("#/benchmark", touchScreen(AXE_PHONE, { reducedMotion: "reduce" }));
    const [faults, names] = [[], []];
    await tourScreens(page, async (name) => {
      names.push(name);
      const found = await onEachScreen(page, NAMES, (phone) => findFaults(page, phone));
      faults.push(...found.map((fault) => `${name}: ${fault}`));
    });
    expect(faults).toEqual([]);
    expect(names.length).toBeGreaterThan(70);
  });

  test.each(NAMES)("on %s every mode can be played and read", LONG, async (phone) => {
    const before = (page) => page.addInitScript(noteCanvasText);
    const page = await open("#/benchmark", touchScreen(phone, { reducedMotion: "reduce", before }));
    const [faults, names] = [[], []];
    await tourPlay(page, async (name, hasOneScale) => {
      names.push(name);
      const small = hasOneScale ? await findSmallCanvasText(page) : [];
      const found = [...small, ...(await findFaults(page, phone))];
      faults.push(...found.map((fault) => `${name}: ${fault}`));
    });
    expect(faults).toEqual([]);
    expect(names.length).toBeGreaterThan(20);
  });
});
