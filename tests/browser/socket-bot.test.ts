import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writeCode } from "../../host/games/socket-bot/rules/level/link.ts";
import { readLevel } from "../../host/games/socket-bot/rules/level/text.ts";
import { LATEST_TUNING } from "../../host/games/socket-bot/rules/tuning.ts";
import { placeCameras } from "../../host/games/socket-bot/view/scene/camera.ts";
import { touchScreen } from "./support/fingers.ts";
import {
  button,
  inChromium,
  logicOf,
  recordOn,
  press,
  stateOn,
  waitForState,
  waitTicks,
} from "./support/arcade.ts";
import { quit, waitForPlay } from "./support/saves.ts";

const columnOf = ({ puzzle, layout }) => puzzle.cell % layout.level.width;

/** Nudges the bot with real keys until it rests in a column. */
async function rollTo(page, goal) {
  for (let tries = 0; tries < 60; tries++) {
    const away = goal - columnOf(await stateOn(page));
    if (away === 0) return;
    const key = away < 0 ? "ArrowLeft" : "ArrowRight";
    await page.keyboard.down(key);
    await waitTicks(page, Math.abs(away) * 8 - 5);
    await page.keyboard.up(key);
    await waitTicks(page, 8);
  }
  throw new Error(`the bot never came to column ${goal}`);
}

async function holdUntil(page, key, expected) {
  await page.keyboard.down(key);
  await waitForState(page, expected);
  await page.keyboard.up(key);
}

async function useAt(page, column) {
  await rollTo(page, column);
  await press(page, "Space");
}

/** The middle of a cell, in a room that the window shows whole. */
function pixelOf(page, level, [x, y]) {
  const { camera } = placeCameras(level, { ...page.viewportSize(), pixelRatio: 1 }, "play", {
    x,
    y,
  });
  return [camera.origin.x + (x + 0.5) * camera.scale, camera.origin.y + (y + 0.5) * camera.scale];
}

function isUncovered(control) {
  const { x, width, bottom } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, bottom - 2));
}

inChromium("Socket Bot", (open) => {
  test("a room is finished at par by taps alone, on a phone", async () => {
    const level = readLevel(LATEST_TUNING.levels[25]);
    const page = await open(
      "#/play/socket-bot?level=25",
      touchScreen("an upright phone", { frames: "stepped" }),
    );
    await waitTicks(page, 5);
    for (const [cell, expected] of [
      [[5, 6], { moves: 1 }],
      [[4, 6], { moves: 2 }],
      [[0, 6], { puzzle: { parts: { openDoors: 1 } } }],
      [[2, 2], { moves: 3 }],
      [[4, 2], { moves: 4 }],
      [[8, 3], { body: { x: 8.5 * 256, y: 6 * 256 } }],
      [[10, 6], { phase: "cleared" }],
    ]) {
      await page.touchscreen.tap(...pixelOf(page, level, cell));
      await waitForState(page, expected);
    }
    await page.getByText("4 moves, and par is 4: gold.").waitFor();
    await page.getByText(level.idea).waitFor();
  });

  test("on a phone, a sign that is read upstairs hides none of the room", async () => {
    const level = readLevel(LATEST_TUNING.levels[32]);
    const page = await open("#/play/socket-bot?level=32", touchScreen("a phone with its bars"));
    await waitTicks(page, 5);
    const { y } = await page.getByText(level.notes[1]).boundingBox();
    expect(y).toBeGreaterThan(pixelOf(page, level, [0, level.height - 0.5])[1]);
  });

  test("a double click moves a panel once, and a key takes the bot back from the mouse", async () => {
    const level = readLevel("##@@(─                ^^\n########################");
    const page = await open(`#/play/socket-bot?board=${writeCode(level)}`, { frames: "stepped" });
    await waitTicks(page, 5);
    for (const ticks of [15, 60]) {
      await page.mouse.click(...pixelOf(page, level, [2, 0]));
      await waitTicks(page, ticks);
    }
    await page.mouse.click(...pixelOf(page, level, [11, 0]));
    await waitTicks(page, 20);
    await press(page, "ArrowLeft");
    await waitTicks(page, 200);
    expect(await stateOn(page)).toMatchObject({ moves: 1, phase: "play", held: 0 });
  });

  test("the daily room comes from a worker, is the day's own, and is still there after a reload", async () => {
    const page = await open("#/play/socket-bot?mode=daily");
    const { generated, seed } = await waitForState(page, { phase: "play" });
    expect(generated).toBe((await logicOf("socket-bot")).make({ seed }));
    await page.reload();
    await waitForState(page, { phase: "play", generated });
  });

  test("an endless game begins with the room of its seed", async () => {
    const page = await open("#/play/socket-bot?mode=endless&seed=3");
    await waitForState(page, { generated: (await logicOf("socket-bot")).make({ seed: 3 }) });
  });

  test("a generated room tells a new player what its battery does", async () => {
    const page = await open("#/play/socket-bot?mode=endless&seed=2", { frames: "stepped" });
    await waitForState(page, { phase: "play" });
    await waitTicks(page, 5);
    await page.getByText("this battery feeds all four sides").waitFor();
  });

  test("a room from a link opens in the editor, has its sign changed, and goes into a pack", async () => {
    const level = readLevel("title: First\nnote 1: Old words\n@@?1^^\n######");
    const page = await open(`#/play/socket-bot?board=${writeCode(level)}`);
    await button(page, "Edit").click();
    await expect
      .poll(() => recordOn(page, "socket-bot/draft"))
      .toMatchObject({ current: { text: expect.stringContaining("First") } });
    await page.goto(`${page.url().split("#")[0]}#/game/socket-bot`);
    await page.reload();
    await button(page, /^Editor/).click();
    await page.getByRole("button", { name: "Sign", exact: true }).click();
    const { width, height } = await page.getByRole("application").boundingBox();
    const position = { x: width / 2, y: height / 2 - 10 };
    await page.getByRole("application").hover({ position });
    await page.getByText("Old words").waitFor();
    await page.getByRole("application").click({ position });
    await page.getByLabel("What the sign says").fill("New words");
    await page.keyboard.press("Enter");
    await button(page, "Make a pack").click();
    await button(page, "Build another room").click();
    await button(page, "Make a pack").click();
    await page.getByRole("switch", { name: "First" }).click();
    await page.getByRole("switch", { name: "My room" }).click();
    await expect
      .poll(() => page.getByLabel("A link to play them all").inputValue())
      .toMatch(/board=2\./);

    const friend = await open(
      new URL(await page.getByLabel("A link to play them all").inputValue()).hash,
    );
    const { options, layout } = await waitForState(friend, { options: { mode: "pack" } });
    expect([options.texts.length, layout.level.notes, layout.level.par]).toEqual([
      2,
      { 1: "New words" },
      0,
    ]);
  });

  test(
    "a new player is taught the tutorial, plays it with keys, and keeps its medal",
    { timeout: 180_000 },
    async () => {
      const page = await open("#/game/socket-bot", { frames: "stepped" });
      await button(page, "Climb").click();
      await waitTicks(page, 20);
      await page.getByText("Roll with ← and →.").waitFor();
      await rollTo(page, 6);
      await page.getByText("Take it out with Space.").waitFor();
      for (const column of [6, 11, 14]) await useAt(page, column);
      await holdUntil(page, "ArrowRight", { puzzle: { parts: { openDoors: 1 } } });
      await rollTo(page, 18);
      await press(page, "ArrowUp");
      await waitForState(page, { body: { y: 3 * 256, isRiding: false } });
      await rollTo(page, 10);
      await holdUntil(page, "ArrowUp", { body: { neck: 256 } });
      await press(page, "Space");
      await holdUntil(page, "ArrowDown", { body: { neck: 0 } });
      await rollTo(page, 2);
      await press(page, "ArrowUp");
      await waitForState(page, { phase: "cleared" });
      await page.getByText("4 moves, and par is 4: gold.").waitFor();

      await waitTicks(page, 30);
      await press(page, "Space");
      await waitForState(page, { level: 1, phase: "play", moves: 0 });
      await page.reload();
      await waitForState(page, { level: 1 });
      await quit(page);
      await button(page, /^Climb/).click();
      const rooms = ["1. Borrowed Power", "2. Spare Arm", "17. Doorstep"];
      expect(await Promise.all(rooms.map((name) => button(page, name).isEnabled()))).toEqual([
        true,
        true,
        false,
      ]);
    },
  );

  test("a hint comes from a worker, and a dead end is announced until it is undone", async () => {
    const level = readLevel("##  @@    ^^\n##  ########");
    const page = await open(`#/play/socket-bot?mode=custom&board=${writeCode(level)}`, {
      frames: "real",
    });
    await waitTicks(page, 2);
    await press(page, "h");
    await page.getByText("Ride the red elevator up").waitFor();
    await holdUntil(page, "ArrowLeft", { history: { length: 1 } });
    await page.getByText("There is no way out from here.").waitFor();
    await press(page, "z");
    await page.getByText("There is no way out from here.").waitFor({ state: "detached" });
    await press(page, "m");
    expect(await button(page, "Map").getAttribute("aria-pressed")).toBe("true");
  });

  test(
    "a room built in the editor is proved, play-tested, kept, and opens from its link",
    { timeout: 120_000 },
    async () => {
      const page = await open("#/game/socket-bot", { frames: "stepped" });
      await button(page, "Editor").click();
      const verdict = (text) => page.getByRole("status").getByText(text).waitFor();
      await verdict("Par is 0");
      const { x, y, width, height } = await page.getByRole("application").boundingBox();
      const side = 2 * Math.floor(Math.min(width / 22, height / 9) / 2);
      const draw = async (tool, ...cells) => {
        await page.getByRole("button", { name: tool, exact: true }).click();
        for (const [index, [column, row]] of cells.entries()) {
          await page.mouse.move(
            x + width / 2 + (column - 10.5) * side,
            y + height / 2 + (row - 4) * side,
          );
          if (index === 0) await page.mouse.down();
        }
        await page.mouse.up();
      };
      await draw("Emitter", [12, 0]);
      await draw("Source", [6, 8]);
      await draw("Wire", [6, 8], [6, 0], [12, 0]);
      await verdict("cannot be finished");
      await button(page, "Socket").click();
      await draw("Upright", [6, 7]);
      await verdict("Par is 1 panel move.");
      await draw("Erase", [3, 7]);
      await page.getByRole("alert").getByText("needs its bot").waitFor();
      await page.getByLabel("Title").fill("<b>Mine</b>");

      await button(page, "Play it").click();
      await waitForPlay(page);
      await useAt(page, 6);
      await waitForState(page, { supply: [false] });
      await page.keyboard.press("Escape");
      await button(page, "Back to editor").click();
      await verdict("Par is 1 panel move.");
      await button(page, /^Share/).click();
      const link = await page.getByLabel("A link to play it").inputValue();
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        button(page, "Save as a file").click(),
      ]);

      const friend = await open(new URL(link).hash);
      const { options, layout } = await waitForState(friend, { supply: [true] });
      expect(layout.level).toMatchObject({ title: "<b>Mine</b>", par: 1 });
      expect(options.text).toBe(readFileSync(await file.path(), "utf8"));
    },
  );

  test.each(["a phone with its bars", "a phone on its side"])(
    "on %s the editor's tools and Play it need no scrolling",
    async (screen) => {
      const page = await open("#/game/socket-bot?mode=custom", touchScreen(screen));
      for (const name of ["Wire", "Sign", "Play it"])
        expect(await button(page, new RegExp(`^${name}$`)).evaluate(isUncovered), name).toBe(true);
    },
  );

  test("the editor says where an import is wrong, keeps its room, and undoes a good import", async () => {
    const page = await open("#/game/socket-bot");
    await button(page, "Editor").click();
    await button(page, "Import").click();
    await page.getByLabel("Paste a level").fill("@@  ^^\n##zz##");
    await button(page, "Read it").click();
    await page.getByText(/line 2, column 3/).waitFor();
    await page.setInputFiles("input[type=file]", "tests/fixtures/socket-bot/level-1.txt");
    await page.getByText("Par is 4").waitFor();
    await button(page, "Undo").click();
    await page.getByText("Par is 0").waitFor();
    await page.reload();
    await button(page, "Editor").click();
    expect(await page.getByLabel("Title").inputValue()).toBe("My room");
  });
});
