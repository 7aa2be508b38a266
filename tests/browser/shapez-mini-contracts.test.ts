import { expect, test } from "vitest";
import { dailyOf } from "../../host/games/shapez-mini/rules/contracts/choice.ts";
import { PAD } from "../../host/input/controls.ts";
import { button, inChromium, press, recordOn, stateOn, waitTicks } from "./support/arcade.ts";

/** The middle of a cell of a plot of four or five by four, in a desktop's window, counted from its top left. */
const at = ([x, y]) => [640 + (x - 1.5) * 72, 720 * 0.44 + (y - 1.5) * 72];

async function drag(page, pixels) {
  await page.mouse.move(...pixels[0]);
  await page.mouse.down();
  for (const pixel of pixels.slice(1)) await page.mouse.move(...pixel);
  await page.mouse.up();
  await waitTicks(page, 3);
}

async function runToResults(page) {
  const results = page.locator(".results");
  await expect
    .poll(async () => (await page.evaluate(() => window.runFrames(30, 10)), results.count()), {
      timeout: 30_000,
    })
    .toBe(1);
  // The results ignore presses for a moment after they come up.
  await page.waitForTimeout(900);
}

inChromium("Shapez mini's contracts", (open) => {
  const ready = async (page) => {
    await page.getByRole("toolbar").waitFor();
    await waitTicks(page, 3);
  };

  test("one is solved with the pointer, scored against par, kept, and opened again to be improved", async () => {
    const page = await open("#/game/shapez-mini");
    await button(page, /^Contracts/).click();
    await button(page, /Halves/).click();
    await ready(page);
    await button(page, "Cutter").click();
    await drag(page, [at([1, 1])]);
    await button(page, "Belt").click();
    await drag(
      page,
      [
        [-1, 1],
        [1, 1],
      ].map(at),
    );
    await page.reload();
    await ready(page);
    await button(page, "Belt").click();
    await drag(
      page,
      [
        [2, 1],
        [5, 1],
      ].map(at),
    );
    await drag(
      page,
      [
        [2, 2],
        [2, 3],
        [5, 3],
      ].map(at),
    );
    await button(page, /^Run/).click();
    await runToResults(page);
    await page.getByRole("dialog", { name: "Right on par!" }).waitFor();
    expect((await recordOn(page, "shapez-mini/contracts"))[2].least).toEqual({
      buildings: 9,
      area: 15,
      ticks: 1020,
    });

    await button(page, "Next contract").click();
    await page.getByRole("region", { name: "Contract" }).getByText("Underpass").waitFor();
    await page.keyboard.press("Escape");
    await button(page, "Quit to menu").click();
    await button(page, /^Contracts/).click();
    await button(page, /Halves.*3 pars met/).click();
    await ready(page);
    expect((await stateOn(page)).conveyor.buildingCount).toBe(9 + 3);
  });

  test("one of a player's own is set, proved and shared, and a friend gets its par", async () => {
    const page = await open("#/game/shapez-mini");
    await button(page, /^Editor/).click();
    await page.getByLabel("Name").fill("<i>Mine</i>");
    await page.getByLabel("2. Outlet").fill("Xx");
    await page.getByText("“Xx” is not").waitFor();
    await page.getByLabel("2. Outlet").fill("CuCuCuCu");
    expect(await button(page, /^Share$/).isDisabled()).toBe(true);
    await button(page, "Prove it").click();
    await ready(page);
    await press(page, "1");
    await drag(
      page,
      [
        [0, 1],
        [3, 1],
        [3, 2],
      ].map(at),
    );
    await press(page, "o");
    await runToResults(page);
    await button(page, "Back to editor").click();
    await button(page, /^Share$/).click();
    const link = await page.getByLabel("A link to play it").inputValue();

    const friend = await open(link.slice(link.indexOf("#")));
    await friend.getByText("<i>Mine</i>").waitFor();
    expect((await stateOn(friend)).contract.par).toMatchObject({ buildings: 5, area: 8 });
    const unlucky = await open(link.slice(link.indexOf("#"), -3));
    await unlucky.getByText(/cut short/).waitFor();
  });

  test("the daily is the date's contract, and its first result is filed under the day", async () => {
    const days = Array.from({ length: 28 }, (_, day) => 20270301 + day);
    const day = days.find((seed) => dailyOf(seed).contract.name === "Double time");
    const before = (page) => page.clock.setFixedTime(new Date(2027, 2, day % 100, 12));
    const page = await open("#/play/shapez-mini?mode=daily", { before });
    await ready(page);
    await press(page, "1");
    await drag(
      page,
      [
        [0, 1],
        [5, 1],
      ].map(at),
    );
    await press(page, "6");
    await drag(page, [at([2, 1])]);
    await press(page, "o");
    await runToResults(page);
    const { score } = (await recordOn(page, "shapez-mini/days/daily"))[day];
    expect(score).toBeGreaterThan(1000);
    await page.getByText(score.toLocaleString("en")).first().waitFor();
  });

  test("a pad lays a belt, undoes it, and runs the contract from the list of actions", async () => {
    const fakePad = () => {
      window.pad = {
        axes: [0, 0, 0, 0],
        buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
      };
      navigator.getGamepads = () => [window.pad];
    };
    const page = await open("#/play/shapez-mini?mode=contracts&level=1", {
      frames: "stepped",
      before: (each) => each.addInitScript(fakePad),
    });
    await waitTicks(page, 3);
    const set = (index, pressed) =>
      page.evaluate(
        (change) => (
          (window.pad.buttons[change.index].pressed = change.pressed),
          window.runFrames(3, 60)
        ),
        { index, pressed },
      );
    const tap = async (...buttons) => {
      for (const index of buttons) for (const pressed of [true, false]) await set(index, pressed);
    };
    const { up, down, left, right } = PAD;
    const [BACK, RIGHT_STICK] = [8, 11];

    await tap(PAD.rightBumper, left, left, left, up, PAD.a);
    expect((await stateOn(page)).history.past).toHaveLength(1);
    await tap(RIGHT_STICK);
    await set(PAD.a, true);
    await tap(right, right, down, down, right, right, up, right);
    await set(PAD.a, false);
    await tap(BACK);
    await page.getByRole("dialog", { name: "Actions" }).waitFor();
    await tap(right, PAD.a);
    expect(await stateOn(page)).toMatchObject({ speed: 4, history: { past: { length: 1 } } });
    await runToResults(page);
    await page.getByRole("dialog", { name: "Right on par!" }).waitFor();
  });
});
