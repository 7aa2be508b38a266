import { expect, test } from "vitest";
import { cellsOf } from "../../host/games/socket-bot/rules/level/level.ts";
import { readLevel } from "../../host/games/socket-bot/rules/level/text.ts";
import { button, inChromium, recordOn } from "./support/arcade.ts";
import { fingersOn, middleOf, touchScreen } from "./support/fingers.ts";

/** Far wider than a phone, at the editor's smallest cell of 16 pixels. */
const LONG_ROOM = ["#".repeat(200), `@@${" ".repeat(196)}^^`, "#".repeat(200)].join("\n");

/** The columns that have a lamp, in the room that the editor has stored. */
async function lampsOn(page) {
  const level = readLevel((await recordOn(page, "socket-bot/draft")).text);
  return cellsOf(level, "lamp").map((cell) => cell % level.width);
}

inChromium("the editors", (open) => {
  test("one finger draws on a room, and two scroll it without drawing", async () => {
    const page = await open(
      "#/game/socket-bot",
      touchScreen("an upright phone", { reducedMotion: "reduce" }),
    );
    await button(page, "Editor").tap();
    await button(page, "Import").tap();
    await page.getByLabel("Paste a level").fill(LONG_ROOM);
    await button(page, "Read it").tap();
    await button(page, /^Lamp$/).tap();
    const board = page.getByRole("application");
    await board.scrollIntoViewIfNeeded();
    const [fingers, [, y]] = [await fingersOn(page), await middleOf(board)];
    const { x: left } = await board.boundingBox();
    const over = (column) => [left + (column + 0.5) * 16, y];

    await fingers.down(over(3));
    await fingers.lift();
    await expect.poll(() => lampsOn(page)).toEqual([3]);

    await fingers.down(over(12));
    await fingers.down(over(12), over(16));
    for (const shift of [2, 4, 6, 8, 10]) await fingers.move(over(12 - shift), over(16 - shift));
    await fingers.lift();

    await fingers.down(over(5));
    await fingers.move(over(7));
    await fingers.lift();
    await expect.poll(() => lampsOn(page)).toEqual([3, 15, 16, 17]);
  });

  test("Ctrl+Z in a text field undoes the typing, and elsewhere the drawing alone", async () => {
    const page = await open("#/game/socket-bot");
    await button(page, "Editor").click();
    await button(page, /^Wall$/).click();
    await page.getByRole("application").click();
    await button(page, /^Sign$/).click();
    const words = page.getByLabel("What the sign says");
    await words.pressSequentially("a");
    await page.keyboard.press("Control+z");
    expect([await words.inputValue(), await button(page, "Undo").isEnabled()]).toEqual(["", true]);

    await words.pressSequentially("b");
    await page.getByRole("application").press("Control+z");
    await expect.poll(() => button(page, "Undo").isEnabled()).toBe(false);
    expect(await words.inputValue()).toBe("b");
  });

  test("Ctrl+Z in the workshop goes back to its first board, and no further", async () => {
    const page = await open("#/game/space-rescue");
    await button(page, "Workshop").click();
    const board = page.getByRole("application");
    await board.click();
    await page.getByText("Now its twin").waitFor();
    for (let press = 0; press < 2; press++) await board.press("Control+z");
    await page.getByText("An empty board").waitFor();
    expect(await button(page, "Undo").isEnabled()).toBe(false);
  });
});
