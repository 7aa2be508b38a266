import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { piecesIn } from "../../host/games/shapez-mini/rules/construction.ts";
import { EVERYWHERE, rules } from "../games/shapez-mini/test-game.ts";
import {
  button,
  inChromium,
  press,
  stateOn,
  status,
  storeOn,
  waitTicks,
} from "./support/arcade.ts";
import { touchScreen } from "./support/fingers.ts";

/** The middle of a cell on the first screen, counted from the middle of the hub. */
const pixelOf = (x, y) => [640 + (x + 0.5) * 56, 360 + (y + 0.5) * 56];

const piecesOn = async (page) => piecesIn(await stateOn(page), EVERYWHERE);
const kindsOn = async (page) => (await piecesOn(page)).map(({ kind }) => kind);

/** One jump from each cell to the next, as in the fastest of drags. One cell is a click. */
async function drag(page, cells, options) {
  await page.mouse.move(...pixelOf(...cells[0]));
  await page.mouse.down(options);
  for (const cell of cells.slice(1)) await page.mouse.move(...pixelOf(...cell));
  await page.mouse.up(options);
  await waitTicks(page, 3);
}

/** The factory as the browser has stored it. */
const storedSave = async (page) =>
  Object.values(await storeOn(page)).find(({ data }) => data?.save && !data.removedAt)?.data.save;

inChromium("Shapez mini", (open) => {
  async function start(query = "seed=1&mode=sandbox", options = {}) {
    const page = await open(`#/play/shapez-mini?${query}`, options);
    await page.getByRole("toolbar").waitFor();
    return page;
  }

  test("level 1 is finished with the pointer by following the lessons, and a reload loses nothing", async () => {
    const page = await start("seed=1", { frames: "real" });
    const advice = (words) => page.getByText(words).waitFor();
    await advice("Take the miner");
    await button(page, "Miner").click();
    await advice("Put it on the circles");
    await drag(page, [[-7, 0]]);
    await advice("Now take the belt");
    await button(page, "Belt").click();
    await advice("Drag from the miner to the hub");
    await drag(page, [
      [-7, 0],
      [-2, 0],
    ]);
    await advice("It works");
    await button(page, "Fast-forward").click();
    await advice("New: Cutter");
    await button(page, "Stop or run the factory").click();
    await advice("The factory is stopped");

    const before = await stateOn(page);
    expect(before.level).toBe(2);
    expect(before.conveyor.snapshot().items.length).toBeGreaterThan(4);
    await expect.poll(() => storedSave(page)).toEqual(rules.save(before));
    const { hash } = await status(page);
    await page.reload();
    await page.getByRole("toolbar").waitFor();
    expect((await status(page)).hash).toBe(hash);
    expect(rules.save(await stateOn(page))).toEqual(rules.save(before));
  });

  test("belts follow a fast drag; erase, undo, redo, the pipette and turning work", async () => {
    const page = await start();
    await press(page, "1");
    await drag(page, [
      [-9, -3],
      [-4, -3],
      [-4, 2],
    ]);
    const arrows = async () => (await piecesOn(page)).map(({ facing }) => "^>v<"[facing]).join("");
    expect(await arrows()).toBe(">>>>>vvvvvv");
    await drag(
      page,
      [
        [-9, -3],
        [-8, -3],
      ],
      { button: "right" },
    );
    expect(await arrows()).toBe(">>>vvvvvv");
    await press(page, "Control+z", "Control+z");
    expect(await arrows()).toBe("");
    await press(page, "Control+Shift+z");
    await press(page, "x");
    await drag(page, [
      [-4, -2],
      [-4, 2],
      [0, 0],
    ]);
    expect(await arrows()).toBe(">>>>>v");

    await press(page, "6", "6", "r");
    await drag(page, [[4, -3]]);
    await press(page, "1", "q");
    await drag(page, [[6, -3]]);
    const rotator = { kind: "backRotator", facing: 3 };
    expect((await piecesOn(page)).slice(-2)).toMatchObject([rotator, rotator]);
  });

  test("a pause calls off a drag, and a reload straight after an edit keeps the edit", async () => {
    const page = await start();
    await press(page, "1");
    await page.mouse.move(...pixelOf(-9, -3));
    await page.mouse.down();
    await page.mouse.move(...pixelOf(-5, -3));
    await page.keyboard.press("Escape");
    await page.mouse.up();
    await button(page, "Resume").click();
    await page.mouse.move(...pixelOf(-5, 3));
    await waitTicks(page, 3);
    expect(await kindsOn(page)).toEqual([]);

    await drag(page, [[4, -3]]);
    await expect.poll(() => storedSave(page)).toBeDefined();
    for (const x of [5, 6, 7]) await drag(page, [[x, -3]]);
    await page.reload();
    await page.getByRole("toolbar").waitFor();
    expect(await kindsOn(page)).toHaveLength(4);
  });

  test("the wheel zooms on the pointer; Space, the middle button and keys pan; H goes home", async () => {
    const page = await start();
    const mark = async () => {
      await drag(page, [[5, -3]]);
      const { history } = await stateOn(page);
      const [piece] = await piecesOn(page);
      expect(history.past).toHaveLength(1);
      await press(page, "Control+z");
      return [piece.x - 256, piece.y - 256];
    };
    await press(page, "4");
    await page.mouse.move(...pixelOf(5, -3));
    for (const scroll of [100, 100, 100]) await page.mouse.wheel(0, scroll);
    await waitTicks(page, 30);
    expect(await mark()).toEqual([5, -3]);

    await press(page, "h");
    await waitTicks(page, 90);
    await page.keyboard.down("Space");
    await waitTicks(page, 2);
    await drag(page, [
      [5, 2],
      [3, 2],
    ]);
    await page.keyboard.up("Space");
    await drag(
      page,
      [
        [5, 2],
        [5, 1],
      ],
      { button: "middle" },
    );
    expect(await mark()).toEqual([7, -2]);
    await page.keyboard.down("ArrowDown");
    await waitTicks(page, 40);
    await page.keyboard.up("ArrowDown");
    await waitTicks(page, 2);
    expect((await mark())[1]).toBeGreaterThan(5);
  });

  test("the wanted shape is on the map at every zoom, and when the hub is off the screen", async () => {
    const page = await start("seed=1&level=11", { isPainted: true });
    const yellowPixels = () =>
      page.evaluate(() => {
        const canvas = document.querySelector("canvas.stage");
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        let count = 0;
        for (let at = 0; at < data.length; at += 4)
          count += data[at] > 225 && data[at + 1] > 170 && data[at + 2] < 80;
        return count;
      });
    await press(page, "=", "=", "=");
    for (let step = 0; step < 14; step++) {
      expect(await yellowPixels()).toBeGreaterThan(150);
      await press(page, "-");
    }
    await press(page, "h");
    await page.keyboard.down("ArrowLeft");
    await waitTicks(page, 150);
    expect(await yellowPixels()).toBeGreaterThan(300);
  });

  test("a selection is kept as a blueprint, shared as text, and pasted mirrored", async () => {
    const page = await start();
    await press(page, "3");
    await drag(page, [[4, -3]]);
    await press(page, "e");
    await drag(page, [
      [3, -4],
      [6, -1],
    ]);
    await press(page, "b");
    await button(page, "Keep the 1 selected").click();
    await page.getByLabel("Name").fill("<i>Saw 1</i>");
    await button(page, "Share").click();
    const text = await page.getByLabel("Text to share").inputValue();

    const friend = await start();
    await press(friend, "b");
    await friend.getByLabel("Blueprint text").fill(text.replace(".1.", ".1.B"));
    await button(friend, "Add").click();
    expect(await friend.getByRole("alert").textContent()).toMatch(/damaged/);
    expect(await button(friend, "Use").filter({ hasText: "Use" }).count()).toBe(0);
    await friend.getByLabel("Blueprint text").fill(` ${text}\n`);
    await button(friend, "Add").click();
    await button(friend, /^Use$/).click();
    await waitTicks(friend, 3);
    await press(friend, "f");
    await drag(friend, [[5, 0]]);
    expect(await piecesOn(friend)).toMatchObject([{ kind: "cutter", facing: 3, isFlipped: true }]);
  });

  test("the recipe, upgrades and graphs open, keep the keys to themselves, and close on Escape", async () => {
    const page = await start("seed=1&mode=sandbox&level=7");
    await press(page, "i");
    const steps = () => page.locator(".recipe small").allTextContents();
    expect(await steps()).toEqual(["2 painters"]);
    await button(page, "2 painters").click();
    await expect.poll(steps).toEqual(["2 painters", "2 miners", "2 miners"]);
    await press(page, "p", "Escape", "u");
    await button(page, /^Upgrade$/)
      .first()
      .click();
    await page.getByText("Belt: 4/s").waitFor();
    await press(page, "u", "g");
    await page.getByText("0 in store").waitFor();
    await press(page, "Escape");
    expect(await stateOn(page)).toMatchObject({ speed: 1, tiers: { belts: 1 } });
    expect((await status(page)).paused).toBe(false);
  });

  test("a typed key, a pinned recipe and a marker outlast a reload, and badges lead to their places", async () => {
    const page = await start("seed=1&mode=sandbox&level=7");
    await press(page, "4");
    await drag(page, [[5, -3]]);
    await press(page, "c", "n", "i");
    await page.getByLabel("Shape key").fill("RuRuRuRu:CuCuCuCu");
    await button(page, "Rate: For 1/s").click();
    await button(page, "Pin beside the map").click();
    await waitTicks(page, 3);
    await page.reload();
    await page.getByRole("region", { name: "Pinned recipe" }).getByText("4 stackers").waitFor();

    // Far to the left, the marker's badge is on the right edge, level with it.
    await page.keyboard.down("ArrowLeft");
    await waitTicks(page, 200);
    await page.keyboard.up("ArrowLeft");
    await waitTicks(page, 2);
    await page.mouse.click(1280 - 48, pixelOf(5, -3)[1]);
    await waitTicks(page, 120);
    await press(page, "x");
    await page.mouse.click(640, 360);
    await waitTicks(page, 3);
    expect(await kindsOn(page)).toEqual([]);
  });

  test("a sorter is built from a reader, a wire and a filter, and a belt dragged across it tunnels", async () => {
    const page = await start();
    await press(page, "2");
    await drag(page, [[-7, 0]]);
    await press(page, "1");
    await drag(page, [
      [-7, 0],
      [-2, 0],
    ]);
    await drag(page, [
      [-6, -2],
      [-6, 2],
    ]);
    await press(page, "l", "7", "r", "r", "r");
    await drag(page, [[-5, 0]]);
    await press(page, "5");
    await drag(page, [[-4, 0]]);
    await press(page, "1");
    await drag(page, [
      [-5, 0],
      [-4, 0],
    ]);
    expect(await kindsOn(page)).toEqual(
      expect.arrayContaining(["tunnelIn", "tunnelOut", "reader", "filter"]),
    );
    await waitTicks(page, 500);
    const sorted = (await stateOn(page)).conveyor.delivered("CuCuCuCu");
    expect(sorted).toBeGreaterThan(2);

    // With a constant for red dye in place of the reader's signal, no more circles get through.
    await drag(page, [[-5, 0]], { button: "right" });
    await press(page, "6");
    await button(page, "Choose its item").click();
    await button(page, "red dye").click();
    await waitTicks(page, 3);
    await drag(page, [[-4, 0]]);
    await waitTicks(page, 100);
    const stopped = (await stateOn(page)).conveyor.delivered("CuCuCuCu");
    await waitTicks(page, 400);
    const { conveyor, wiring } = await stateOn(page);
    expect([conveyor.delivered("CuCuCuCu"), wiring.all()]).toMatchObject([
      stopped,
      [{ setting: "r" }],
    ]);
  });

  test("the smallest phone has its edits in one row, and Paste in Select's caption", async () => {
    const page = await start(undefined, touchScreen("the smallest phone"));
    const tap = async (target) => {
      await (target ? button(page, target).tap() : page.touchscreen.tap(40, 160));
      await waitTicks(page, 3);
    };
    const topOf = async (name) => (await button(page, name).boundingBox()).y;
    expect(await topOf("Erase")).toBe(await topOf("Fast-forward"));
    for (const target of ["Trash", null, "Select", null, "Cut", "Select", "Paste", null])
      await tap(target && new RegExp(`^${target}$`));
    const { history } = await stateOn(page);
    expect([history.past.length, await kindsOn(page)]).toEqual([3, ["trash"]]);
  });

  test("a factory is exported and imported, and a damaged file changes nothing", async () => {
    const page = await start();
    await press(page, "4");
    await drag(page, [[5, -3]]);
    await page.keyboard.press("Escape");
    await button(page, "Quit to menu").click();
    await button(page, /^Sandbox/).click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(page, "Export").click(),
    ]);
    const text = readFileSync(await download.path(), "utf8");
    const choose = (content) =>
      page.locator("input[type=file]").setInputFiles({
        name: "mill.json",
        mimeType: "application/json",
        buffer: Buffer.from(content),
      });

    await choose(text.replace('"level": 1', '"level": 2'));
    expect(await page.getByRole("alert").textContent()).toMatch(
      /^mill.json, line \d+: the file is damaged/,
    );
    await page.keyboard.press("Escape");
    const resume = page.getByRole("dialog").getByRole("button", { name: "Continue" });
    expect(await resume.count()).toBe(1);
    await button(page, "Delete").click();
    await button(page, "Delete it").click();
    await expect.poll(() => storedSave(page)).toBeUndefined();
    await resume.waitFor({ state: "detached" });
    await choose(text);
    await resume.click();
    await page.getByRole("toolbar").waitFor();
    expect(await kindsOn(page)).toEqual(["trash"]);
  });

  test("the giant base opens from the sandbox menu, takes an edit, and saves it", async () => {
    const page = await open("#/game/shapez-mini");
    await button(page, "Sandbox").click();
    await button(page, "Giant base:").click();
    await page.getByRole("toolbar").waitFor();
    await press(page, "4");
    await drag(page, [[4, 0]]);
    await expect.poll(async () => (await storedSave(page)).done.length).toBe(1);
    // This one is not yet due to be saved.
    await drag(page, [[5, 0]]);
    await page.reload();
    await page.getByRole("toolbar").waitFor();
    const { conveyor, history } = await stateOn(page);
    expect(history.past).toHaveLength(2);
    expect(conveyor.snapshot().items.length / 4).toBeGreaterThan(100_000);
  });
});
