import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** What axe-core finds wrong with the page as it is now, in words. */
export async function findAxeFaults(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const { violations } = await page.evaluate(async () => {
    // See `skipPainting`.
    document.documentElement.toggleAttribute("data-is-seen", true);
    const results = await window.axe.run({
      resultTypes: ["violations"],
      // Or it gives no verdict on words near any large `::before` or `::after`.
      checks: { "color-contrast": { options: { ignorePseudo: true } } },
    });
    document.documentElement.toggleAttribute("data-is-seen", false);
    return results;
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, any }) => `${id} at ${html.slice(0, 90)}: ${any[0]?.message ?? ""}`),
  );
}
