import { expect, test } from "vitest";
import { cellsOf } from "../../host/games/socket-bot/rules/level/level.ts";
import { readLevel } from "../../host/games/socket-bot/rules/level/text.ts";
import { button, inChromium, recordOn } from "./support/arcade.ts";
import { fingersOn, middleOf, touchScreen } from "./support/fingers.ts";

/** Far wider than a phone, at the editor's smallest cell of 16 pixels. */
const LONG_ROOM = ["#".repeat(200), `@@${" ".repeat(196)}^^`, "#".repeat(200)].join("\n");

/** The columns that have a lamp, in the room that the editor has stored. */
async function lampsOn(page) {
  const level = readLevel((await recordOn(page, "socket-bot/draft")).current.text);
  return cellsOf(level, "lamp").map((cell) => cell % level.width);
}

async function importText(page, text) {
  await button(page, /^Import/).click();
  await page.locator("textarea").fill(text);
  await button(page, "Read it").click();
}

inChromium("the editors", (open) => {
  test("one finger draws on a room, and two scroll it without drawing", async () => {
    const page = await open(
      "#/game/socket-bot",
      touchScreen("an upright phone", { reducedMotion: "reduce" }),
    );
    await button(page, "Editor").tap();
    await button(page, /^Import/).tap();
    await page.getByLabel("Paste a level").fill(LONG_ROOM);
    await button(page, "Read it").tap();
    await button(page, /^Lamp$/).tap();
    const board = page.getByRole("application");
    const fingers = await fingersOn(page);
    let over;

    // The solver's verdict may move the board between measuring it and touching it.
    const tapOnce = async () => {
      await board.scrollIntoViewIfNeeded();
      const [{ x: left }, [, y]] = [await board.boundingBox(), await middleOf(board)];
      over = (column) => [left + (column + 0.5) * 16, y];
      await fingers.down(over(3));
      await fingers.lift();
      await page.waitForTimeout(500);
      return lampsOn(page);
    };
    await expect.poll(tapOnce).toEqual([3]);

    await fingers.down(over(12));
    await fingers.down(over(12), over(16));
    for (const shift of [2, 4, 6, 8, 10]) await fingers.move(over(12 - shift), over(16 - shift));
    await fingers.lift();

    await fingers.down(over(5));
    await fingers.move(over(7));
    await fingers.lift();
    await expect.poll(() => lampsOn(page)).toEqual([3, 15, 16, 17]);
  });

  test("Socket Bot's editor fits an upright phone with the tool of most kinds, and with its fields", async () => {
    const page = await open("#/game/socket-bot", touchScreen("a phone with its bars"));
    await button(page, "Editor").tap();
    const hiddenPixels = () =>
      page.getByRole("dialog").evaluate((it) => it.scrollHeight - it.clientHeight);
    await button(page, /^Button$/).tap();
    expect(await hiddenPixels()).toBe(0);
    await button(page, "Details").tap();
    await page.getByLabel("Title").tap();
    expect(await hiddenPixels()).toBe(0);
  });

  test("Ctrl+Z in a text field undoes the typing, and elsewhere the drawing alone", async () => {
    const page = await open("#/game/socket-bot");
    await button(page, "Editor").click();
    await button(page, /^Wall$/).click();
    await page.getByRole("application").click();
    const words = page.getByLabel("First hint");
    await words.pressSequentially("a");
    await page.keyboard.press("Control+z");
    expect([await words.inputValue(), await button(page, "Undo").isEnabled()]).toEqual(["", true]);

    await words.pressSequentially("b");
    await page.getByRole("application").click({ position: { x: 300, y: 150 } });
    await page.getByRole("application").press("Control+z");
    await expect.poll(() => button(page, "Redo").isEnabled()).toBe(true);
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

  test("a title and the stroke before it undo apart, and redo brings each back", async () => {
    const page = await open("#/game/socket-bot");
    await button(page, "Editor").click();
    await button(page, /^Lamp$/).click();
    await page.getByRole("application").click();
    const title = page.getByLabel("Title");
    await title.pressSequentially("ab");
    const expectDraft = async (words, lamps) => {
      await expect.poll(() => title.inputValue()).toBe(words);
      await expect.poll(() => lampsOn(page)).toHaveLength(lamps);
    };
    const typed = await title.inputValue();
    await button(page, "Undo").click();
    await expectDraft("My room", 1);
    await button(page, "Undo").click();
    await expectDraft("My room", 0);
    await page.keyboard.press("Control+Shift+z");
    await button(page, "Redo").click();
    await expectDraft(typed, 1);
  });

  test.each([
    ["Clear", (page) => button(page, "Clear").click()],
    ["Import", (page) => importText(page, "AA")],
    ["shrinking", (page) => button(page, "Width: previous").click({ clickCount: 2 })],
  ])("after %s and a reload, the board is on the shelf", async (_, spoil) => {
    const page = await open("#/game/space-rescue");
    await button(page, "Workshop").click();
    await importText(page, "A..A\nB..B\nC..C");
    await spoil(page);
    await page.reload();
    await button(page, "Workshop").click();
    await button(page, "Drafts").click();
    expect(await page.getByLabel("Name").inputValue()).toBe("4×3, 3 pairs");
    await button(page, "Open").click();
    await expect
      .poll(async () => (await recordOn(page, "space-rescue/draft")).current.board.pairs)
      .toHaveLength(3);
  });

  test("in two tabs both go on saving, with a warning that stays", async () => {
    const page = await open("#/game/socket-bot");
    const other = await page.context().newPage();
    await other.goto(page.url());
    for (const tab of [page, other]) await button(tab, "Editor").click();
    for (const [tab, title] of [
      [page, "One"],
      [other, "Two"],
      [other, "Three"],
    ]) {
      await tab.getByLabel("Title").fill(title);
      await expect
        .poll(async () => (await recordOn(tab, "socket-bot/draft"))?.current.text)
        .toContain(title);
    }
    await other.getByText("Its version is kept in Drafts").waitFor();
    expect((await recordOn(page, "socket-bot/draft")).shelf).toMatchObject([{ name: "One" }]);
  });

  test("Share copies, offers the system's sheet, and warns of a room that cannot be finished", async () => {
    const before = (page) =>
      page.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
    const page = await open("#/game/socket-bot", {
      before,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await button(page, "Editor").click();
    await importText(page, "@@##^^");
    await button(page, /^Share/).click();
    await page.getByText("This room cannot be finished.").last().waitFor();
    const link = await page.getByLabel("A link to play it").inputValue();
    await button(page, "Copy").first().click();
    await button(page, "Send").first().click();
    expect(
      await page.evaluate(async () => [await navigator.clipboard.readText(), window.shared]),
    ).toEqual([link, { url: link }]);
  });

  test("a bad file that is dropped on Import is reported there", async () => {
    const page = await open("#/game/space-rescue");
    await button(page, "Workshop").click();
    await button(page, /^Import/).click();
    const dataTransfer = await page.evaluateHandle(() => {
      const data = new DataTransfer();
      data.items.add(new File(["AB\nA."], "odd.txt"));
      return data;
    });
    await page.locator("textarea").dispatchEvent("drop", { dataTransfer });
    await page
      .getByRole("dialog", { name: "Import" })
      .getByRole("alert")
      .getByText("odd.txt, line 1")
      .waitFor();
  });

  test("the workshop's Width stops at 20", async () => {
    const page = await open("#/game/space-rescue");
    await button(page, "Workshop").click();
    await button(page, "Width: Width 7").focus();
    for (let count = 0; count < 15; count++) await page.keyboard.press("ArrowRight");
    await button(page, "Width: Width 20").click();
    await expect
      .poll(async () => (await recordOn(page, "space-rescue/draft")).current.board.width)
      .toBe(20);
    expect(await button(page, "Width: Width 20").count()).toBe(1);
  });
});
