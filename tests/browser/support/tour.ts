// Goes to every screen of every game in the registry.

import { readFileSync } from "node:fs";
import { GAMES } from "../../../host/games/registry.ts";
import { button, storeOn, waitTicks } from "./arcade.ts";
import { visitAddress } from "./games.ts";
import { nearTheEnd, savedRecords, waitForDatabase } from "./saves.ts";

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/storage/${name}.json`, "utf8"));

const SCORES = [5, 4, 3, 2].map((time) => ({
  name: "Wilhelmina Moore",
  score: 123_456 * time,
  time,
  speed: 70,
  note: "Normal",
}));

/** The buttons that lead from one dialog to another. */
const INNER = /^(Controls|Drafts|Import|Share|Delete|Restart|Join a room)$/;
/** The buttons of a game's own that open a panel over it, or give it more to show. */
const PANELS = /^(Upgrades|Graphs|Blueprints)$|Recipe|Level 1/;
const TOOLS = /^(Cutter|Select)$/;

/** A board of one's own has no address without one. */
const playable = (modes) => modes.filter(({ id }) => id !== "custom");
const ONLINE_GAMES = GAMES.filter(({ onlineBlurb }) => onlineBlurb);

const settle = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) {
      await new Promise((done) => setTimeout(done, 50));
      window.runFrames(1, 20);
    }
  });

async function storeProgress(page) {
  await page.locator("main").waitFor();
  await waitForDatabase(page);
  await storeOn(page, fixture("version-1"));
  for (const { id, modes } of GAMES) {
    const tables = modes.map((mode) => [`${id}/scores/${mode.id}`, { version: 1, data: SCORES }]);
    await storeOn(page, Object.fromEntries(tables));
  }
}

async function startMode(page, id, mode) {
  await visitAddress(page, `#/play/${id}?mode=${mode.id}`);
  await waitTicks(page, 20);
  await page.waitForFunction(
    () => !document.querySelector(".switches button:nth-child(3):disabled"),
  );
}

async function openLobby(page, id) {
  await page.evaluate((address) => (location.hash = address), `#/online/${id}?players=1`);
  await page.locator(".lobby").waitFor();
}

async function startMatch(page) {
  for (const name of ["Ready", "Say"]) await button(page, name).dispatchEvent("click");
  // A banner grows from nothing as a match begins.
  await waitTicks(page, 20);
}

/** Starts every mode. `visit` is told its name, and whether its canvas has one scale. */
export async function tourPlay(page, visit) {
  await storeProgress(page);
  for (const { id, modes, takesPinches } of GAMES) {
    for (const mode of playable(modes)) {
      await startMode(page, id, mode);
      await settle(page);
      await visit(`${id} in play: ${mode.id}`, !takesPinches);
    }
  }
  for (const { id } of ONLINE_GAMES) {
    await openLobby(page, id);
    await startMatch(page);
    await settle(page);
    await visit(`${id} online`, true);
  }
}

/** Goes to every other screen, dialog and panel. `visit` is told the name of each. */
export async function tourScreens(page, visit) {
  const go = (address) => visitAddress(page, address);
  const look = (name) => settle(page).then(() => visit(name));
  const dialogs = page.locator("dialog[open]");
  /** Looks at the dialog that a button opens and at those within it, and closes it. */
  const enter = async (name, control) => {
    const depth = await dialogs.count();
    await control.dispatchEvent("click");
    await dialogs.nth(depth).waitFor();
    await look(name);
    const seen = new Set();
    for (const inner of await dialogs.nth(depth).getByRole("button", { name: INNER }).all()) {
      const title = await inner.textContent();
      const opensFile = await inner.evaluate((it) => it.nextElementSibling?.type === "file");
      if (!opensFile && !seen.has(title) && (await inner.isEnabled()))
        await enter(`${name} > ${title}`, inner);
      seen.add(title);
    }
    await page.goBack();
    await dialogs.nth(depth).waitFor({ state: "detached" });
  };
  const named = (name) => button(page, name);

  await storeProgress(page);
  for (const { id, modes } of GAMES) {
    for (const mode of modes) {
      await go(`#/game/${id}`);
      const control = page.locator(".modes").getByRole("button", { name: mode.blurb });
      await control.dispatchEvent("click");
      await page.locator("dialog[open], .pause-button").first().waitFor();
      const hasSetup = (await page.locator(".game-menu").count()) > 0;
      if (hasSetup) {
        await page.goBack();
        await dialogs.waitFor({ state: "detached" });
        await enter(`${id} > ${mode.id}`, control);
      }
    }
    await startMode(page, id, playable(modes).at(-1));
    for (const tool of await named(TOOLS).all()) {
      await tool.dispatchEvent("click");
      await waitTicks(page, 3);
      await look(`${id} in play with ${await tool.getAttribute("aria-label")}`);
    }
    for (const panel of await named(PANELS).all())
      await enter(`${id} in play > ${(await panel.textContent()).trim()}`, panel);
    await named("Pause").dispatchEvent("click");
    await look(`${id} > pause`);

    await go(`#/game/${id}`);
    await look(`${id} menu`);
    for (const extra of await page.locator(".extras button:not(:last-child)").all())
      await enter(`${id} > ${await extra.textContent()}`, extra);

    const ending = await nearTheEnd(id, 1);
    if (!ending) continue;
    await storeOn(page, savedRecords(id, { ...ending, id: "ending", mode: modes[0].id }));
    await go(`#/play/${id}?save=ending`);
    await page.locator("dialog[open]:not([data-settling])").waitFor();
    await look(`${id} results`);
    await named("Watch replay").dispatchEvent("click");
    await look(`${id} replay`);
  }

  for (const { id } of ONLINE_GAMES) {
    await openLobby(page, id);
    await look(`${id} lobby`);
    await startMatch(page);
    await named("Menu").dispatchEvent("click");
    await look(`${id} online > menu`);
  }

  for (const address of ["#/today", "#/prizes", "#/benchmark", "#/playground", "#/nowhere", "#/"]) {
    await go(address);
    if (address === "#/") await page.locator(".tile", { hasText: "Continue" }).waitFor();
    await look(address);
  }
  await enter("home > online", named(/^Online/));
  await enter("home > programmers", named("For programmers"));
  await enter("home > settings", named("Settings"));
  await named("Settings").dispatchEvent("click");
  await page
    .locator("dialog input[type=file]")
    .setInputFiles("tests/fixtures/storage/backup-1.json");
  await named("Replace it").waitFor();
  await look("home > import");
}
