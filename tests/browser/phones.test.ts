import { expect, test } from "vitest";
import { button, inChromium } from "./support/arcade.ts";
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

/** Pale words on every phone, and a button too small on the lowest. */
function plantFaults() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    dialog p { color: #ddd }
    @media (max-height: 350px) { dialog button { zoom: 0.7 } }`);
  document.adoptedStyleSheets.push(sheet);
}

inChromium("phones", (open) => {
  test("a fault is found on the phone that has it, though the page is not painted", async () => {
    const page = await open("", touchScreen(AXE_PHONE));
    await button(page, "For programmers").tap();
    await page.evaluate(plantFaults);
    const found = await onEachScreen(page, NAMES, (phone) => findFaults(page, phone));
    expect(found.filter((fault) => !fault.startsWith(`on ${NAMES.at(-1)}`))).toEqual([
      expect.stringMatching(/^on the smallest phone, color-contrast/),
    ]);
    expect(found).toContainEqual(expect.stringMatching(/its side with its bars, .* is \d+×3\d$/));
  });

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
