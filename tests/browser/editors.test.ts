import { expect, test } from "vitest";
import { button, inChromium } from "./arcade.ts";

inChromium("the editors", (open) => {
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
