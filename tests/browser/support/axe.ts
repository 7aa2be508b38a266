import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe-core finds wrong with the page as it is now, in words. */
export async function findAxeFaults(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const { violations } = await page.evaluate(async () => {
    // It would pass over the colours of a page that `skipPainting` has made transparent.
    document.documentElement.toggleAttribute("data-is-seen", true);
    const results = await window.axe.run({ resultTypes: ["violations"] });
    document.documentElement.toggleAttribute("data-is-seen", false);
    return results;
  });
  return violations.map(({ id, nodes }) => `${id} at ${nodes[0].html.slice(0, 90)}`);
}
