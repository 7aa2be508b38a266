import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import puppeteer from "puppeteer-core";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { openReplay } from "../../host/sim/replay/reader.ts";
import { formatHash } from "../../host/sim/state/hash.ts";
import { scratchFolder } from "../support/cli.ts";
import { kernels } from "../support/kernels.ts";
import { codeOf, joinAsBot, proxyTo, REDIS, serverFor, startRedis } from "../support/relay.ts";
import { button, inChromium, logicOf, stateOn, status } from "./support/arcade.ts";
import { FIREFOX } from "./support/browsers.ts";
import { touchScreen } from "./support/fingers.ts";
import { setHidden } from "./support/games.ts";
import { skipPainting, takeOverFrames } from "./support/frames.ts";

const LONG = { timeout: 300_000 };
const waitFor = (look, expected) =>
  expect.poll(look, { timeout: 240_000, interval: 250 }).toMatchObject(expected);
const inRoom = (page) => page.waitForURL(/#\/room\//).then(() => button(page, "Ready").waitFor());
const bomberOn = async (page, seat) =>
  (await stateOn(page))?.round.bombers.find((it) => it.seat === seat);

/** Stands on a bomb whenever there is a fight, until the match is over. */
async function blowUp(page) {
  await waitFor(async () => (await page.keyboard.press(" "), stateOn(page)), { phase: "over" });
}

async function expectEnd(page, { hash, ticks }) {
  await waitFor(() => status(page), { hash, tick: ticks });
  const { rules, state } = await openReplay(
    await page.evaluate(() => window.gridcade.replay()),
    logicOf,
  );
  expect(formatHash(rules.hash(state))).toBe(hash);
}

/** Serves a folder, and has no relay. */
async function staticHost(folder) {
  const server = createServer(sirv(folder));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

inChromium("online play", (open) => {
  async function visit(url, options) {
    const page = await open(null, { ignores: /WebSocket/, ...options });
    await page.goto(url);
    return page;
  }

  test.skipIf(!FIREFOX)(
    "Chromium, Firefox and a bot finish a match at 100 ms, and one reloads half-way",
    LONG,
    async () => {
      const proxy = await proxyTo([await serverFor("serve")], 100);
      const firefox = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX });
      onTestFinished(() => firefox.close());
      const chromium = await visit(`${proxy.url}#/online/bomber-friends?players=3&rounds=1`);
      await inRoom(chromium);
      const other = await firefox.newPage();
      await other.evaluateOnNewDocument(takeOverFrames, 20);
      await other.evaluateOnNewDocument(skipPainting);
      await other.goto(chromium.url());
      await (await other.waitForSelector(".lobby-actions .main")).evaluate((it) => it.focus());
      await other.keyboard.press("Enter");
      const bot = joinAsBot(chromium.url(), "--bot", "hard");
      await chromium.locator(".lobby-actions .main").click();

      await waitFor(() => stateOn(chromium), { phase: "fight" });
      await other.keyboard.down("ArrowLeft");
      const { x } = await bomberOn(chromium, 1);
      await expect.poll(async () => (await bomberOn(chromium, 1)).x).not.toBe(x);
      await other.keyboard.up("ArrowLeft");
      const { tick } = await status(chromium);
      await chromium.reload();
      await expect
        .poll(async () => (await chromium.evaluate(() => window.gridcade?.status()))?.tick ?? 0)
        .toBeGreaterThan(tick);

      await Promise.all([blowUp(chromium), blowUp(other)]);
      const result = await bot.result;
      expect(result).toMatchObject({ game: "bomber-friends", seat: 2 });
      for (const page of [chromium, other]) await expectEnd(page, result);
    },
  );

  test.skipIf(!REDIS)(
    "with two relays and Redis, the room's own is killed and the race goes on",
    LONG,
    async () => {
      const redis = await startRedis();
      const relays = await Promise.all([0, 1].map(() => serverFor("serve", "--redis", redis.url)));
      const page = await visit(
        `${(await proxyTo(relays)).url}#/online/space-rescue?players=2&rounds=1`,
      );
      await inRoom(page);
      const bot = joinAsBot(`${relays[1].url}#/room/${codeOf(page.url())}`, "--bot", "normal");
      await page.locator(".lobby-actions .main").click();
      await waitFor(() => stateOn(page), { phase: "racing" });
      relays[0].stop("SIGKILL");

      const result = await bot.result;
      expect(result).toMatchObject({ seat: 1, outcome: "won" });
      await expectEnd(page, result);
      await page.getByRole("heading", { name: "Normal bot wins!" }).waitFor();
    },
  );

  test(
    "two browsers, a joined bot and five of the room's bots play a match of eight to one hash",
    LONG,
    async () => {
      const owner = await open("#/online/bomber-friends?players=3&rounds=1");
      await inRoom(owner);
      const friend = await visit(owner.url(), touchScreen("an upright phone"));
      await button(friend, "Cotton Sit here").tap();
      await friend.locator(".seat-cards .own:last-child").waitFor();
      const bot = joinAsBot(owner.url(), "--bot", "easy");
      await bot.link;
      for (const name of ["Pip", "Mallow", "Dilly", "Tuba", "Hazel"])
        await button(owner, `${name}: Empty`).click();
      await button(owner, "Goal: Last one standing").click();
      await button(owner, "House rules").click();
      for (let step = 0; step < 3; step++) await button(owner, "Time: previous").click();
      await button(owner, "Done").click();
      for (const page of [owner, friend]) await page.locator(".lobby-actions .main").click();

      await waitFor(() => stateOn(friend), {
        round: { bombers: { length: 8 }, rules: { goal: "crown", seconds: 30 } },
      });
      const result = await bot.result;
      for (const page of [owner, friend]) await expectEnd(page, result);
    },
  );

  test("friends set up a room, play, keep a tally and play again", LONG, async () => {
    const owner = await open("#/game/bomber-friends");
    await button(owner, "Online").click();
    await inRoom(owner);
    const friend = await open("", touchScreen("an upright phone"));
    await button(friend, /^Online/).tap();
    await friend.waitForTimeout(400);
    await button(friend, "Join a room").tap();
    await friend
      .getByLabel("Room code")
      .fill((await owner.locator(".room-code b").textContent()).toLowerCase());
    await friend.keyboard.press("Enter");
    await friend.getByLabel("Your name").fill("<b>Ada</b>");
    await button(friend, "Mallow Sit here").tap();
    await button(owner, "Add a player here").click();
    for (const page of [owner, friend]) await button(page, "House rules").click();
    for (const name of ["Length: previous", "Length: previous", "Carts: Carts"])
      await button(owner, name).click();
    await friend.getByText("No carts").waitFor();
    for (const page of [owner, friend]) await button(page, "Done").click();
    await button(friend, "Hello!").tap();
    await owner.getByRole("log").getByText("<b>Ada</b>").waitFor();
    await friend.locator(".lobby-actions .main").tap();
    await owner.getByText("Everyone else is ready.").waitFor();
    await owner.locator(".lobby-actions .main").dblclick();

    await waitFor(() => stateOn(friend), {
      phase: "fight",
      options: { seats: ["human", "human", "empty", "human", ...Array(4).fill("empty")] },
    });
    await friend.getByLabel("Menu").tap();
    const { tick } = await status(friend);
    await expect.poll(async () => (await status(friend)).tick).toBeGreaterThan(tick + 30);
    await button(friend, "Resume").tap();
    await owner.keyboard.press("KeyF");
    await blowUp(owner);
    await friend.getByRole("heading", { name: "You win!" }).waitFor();
    await owner.getByRole("row", { name: "1 <b>Ada</b>" }).waitFor();

    for (const page of [owner, friend]) await button(page, "Rematch").click();
    await waitFor(() => stateOn(friend), { phase: "fight" });
    const isOwnerAway = async () => (await stateOn(friend)).seats[0].held !== 0;
    await owner.evaluate(
      () => ((window.keptFrames = window.runFrames), (window.runFrames = () => undefined)),
    );
    await setHidden(owner, true);
    await expect.poll(isOwnerAway).toBe(true);
    await owner.evaluate(() => (window.runFrames = window.keptFrames));
    await setHidden(owner, false);
    await expect
      .poll(async () => (await owner.evaluate(() => window.gridcade.status())).tick)
      .toBeGreaterThan((await status(friend)).tick);
    await owner.keyboard.press("Escape");
    await button(owner, "Leave the room").click();
    await owner.getByRole("button", { name: "Leave", exact: true }).click();
    await owner.waitForURL(/#\/game\/bomber-friends$/);
    await friend.getByLabel("Menu").tap();
    await button(friend, "Lobby").tap();
    await friend.locator(".seat-cards .own", { hasText: "Owner" }).waitFor();
  });

  test("a race is won with the mouse, on a page that is not a secure context", LONG, async () => {
    const server = await serverFor("serve");
    const page = await visit(
      `${server.url.replace("127.0.0.1", "arcade.test")}#/online/space-rescue?players=1&rounds=1`,
    );
    await inRoom(page);
    expect(await page.evaluate(() => window.isSecureContext)).toBe(false);
    await button(page, "Copy").click();
    await page.getByText("Selected: now copy it").waitFor();
    await button(page, "Nova: Empty").click();
    await page.locator(".lobby-actions .main").click();
    await waitFor(() => stateOn(page), { phase: "racing" });

    const { board } = (await stateOn(page)).runs[0];
    const panel = await page.locator("canvas.stage").boundingBox();
    const cell = (600 * Math.min(panel.width / 1320, panel.height / 720)) / board.width;
    const pixelsOf = (at) => [
      panel.width / 2 + ((at % board.width) + 0.5 - board.width / 2) * cell,
      panel.height / 2 + 6 + (Math.floor(at / board.width) + 0.5 - board.width / 2) * cell,
    ];
    for (const [first, ...rest] of kernels.circuit.solve(board).wires) {
      await page.mouse.move(...pixelsOf(first));
      await page.mouse.down();
      for (const at of rest) await page.mouse.move(...pixelsOf(at));
      await page.mouse.up();
      await page.waitForTimeout(120);
    }
    await page.getByRole("heading", { name: "You win!" }).waitFor();
  });

  test("a wrong code, and a site with no relay, each say so", async () => {
    await (await open("#/room/BBBBBBBB")).getByRole("heading", { name: "No such room" }).waitFor();
    const page = await visit(`${await staticHost("dist/site")}#/online/bomber-friends`);
    await page.getByRole("heading", { name: "No relay at this address" }).waitFor();
    await button(page, "Back").click();
    await button(page, "Quick match").waitFor();
  });

  test(
    "a static site names its relay in one setting, and may connect to no other",
    LONG,
    async () => {
      const [relay, scratch] = [await serverFor("relay"), scratchFolder()];
      onTestFinished(scratch.remove);
      const env = { ...process.env, NODE_ENV: "production", GRIDCADE_RELAY: relay.url };
      execFileSync("npx", ["vite", "build", "--outDir", scratch.path("arcade")], {
        env,
        stdio: "ignore",
      });
      const page = await visit(
        `${await staticHost(scratch.path(""))}arcade/#/online/bomber-friends`,
      );
      await inRoom(page);
      expect(await joinAsBot(page.url()).link).toBe(page.url());
      await page.getByText("Normal bot").waitFor();
      const policy = await page.locator("meta[http-equiv]").getAttribute("content");
      expect(policy.split("; ").at(-1)).toBe(
        `connect-src 'self' ${new URL(relay.url).origin.replace("http", "ws")}`,
      );
    },
  );
});
