import { expect, test } from "vitest";
import { inChromium } from "./support/arcade.ts";
import { findAxeFaults } from "./support/axe.ts";
import { tourPlay } from "./support/tour.ts";

inChromium("a desktop", (open) => {
  test("axe-core passes every mode, with its prompts for keys", { timeout: 300_000 }, async () => {
    const page = await open("#/benchmark", { reducedMotion: "reduce" });
    const faults = [];
    await tourPlay(page, async (name) =>
      faults.push(...(await findAxeFaults(page)).map((fault) => `${name}: ${fault}`)),
    );
    expect(faults).toEqual([]);
  });
});
