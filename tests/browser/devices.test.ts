import { expect, test } from "vitest";
import { PAD } from "../../host/input/controls.ts";
import {
  button,
  inChromium,
  logicOf,
  stateOn,
  status,
  waitForFocus,
  waitForState,
  waitTicks,
} from "./support/arcade.ts";
import { commandsOn, openPlay, playOf, PLAYS } from "./support/games.ts";
import { botReplay, showReplay } from "./support/staging.ts";
import { ignoreEvent } from "../../host/sim/game/rules.ts";
import { writeReplay } from "../../host/sim/replay/format.ts";
import { Session } from "../../host/sim/replay/session.ts";

/** A pad that the test works, once it has set `window.isPlugged`. */
function fakePad() {
  window.pad = {
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
  };
  navigator.getGamepads = () => [null, window.isPlugged ? window.pad : null];
}
const withPad = { before: (page) => page.addInitScript(fakePad) };
const plugIn = (page) => page.evaluate(() => (window.isPlugged = true));
const frames = (page) => page.evaluate(() => window.runFrames(3, 60));

async function pressPad(page, ...buttons) {
  for (const index of buttons) {
    for (const pressed of [true, false]) {
      await page.evaluate((change) => (window.pad.buttons[change.index].pressed = change.pressed), {
        index,
        pressed,
      });
      await frames(page);
    }
  }
}

inChromium("gamepads", (open) => {
  test.each(PLAYS.filter(({ id }) => id !== "shapez-mini"))(
    "$id takes a pad that is plugged in during play, and pauses when it goes",
    async (play) => {
      const page = await openPlay(open, play, withPad);
      await plugIn(page);
      const tilt = (x) => page.evaluate((value) => (window.pad.axes[0] = value), x);
      if (play.heldOf) {
        await tilt(0.3);
        await waitTicks(page, 5);
        expect(play.heldOf(await stateOn(page))).toBe(0);
        await tilt(0.9);
        await expect.poll(async () => play.heldOf(await stateOn(page))).toBe(2);
        await tilt(0);
      } else {
        await pressPad(page, PAD.x, PAD.a);
        await waitForState(page, { grip: { pair: expect.any(Number) } });
      }
      await page.evaluate(() => window.dispatchEvent(new Event("gamepaddisconnected")));
      await waitForFocus(page, /Resume/);
      await pressPad(page, PAD.a);
      await expect.poll(async () => (await status(page)).paused).toBe(false);
    },
  );

  test("a setup screen notices a pad that is plugged in while it is open", async () => {
    const page = await open("#/game/the-factory?mode=coop", withPad);
    const objection = page.getByText("Press a button on each gamepad");
    await button(page, "Company: With a bot").click();
    await objection.waitFor();
    await page.evaluate(() => {
      navigator.getGamepads = () => [window.pad];
      window.dispatchEvent(new Event("gamepadconnected"));
    });
    await objection.waitFor({ state: "detached" });
  });
});

inChromium("rebinding", (open) => {
  const openControls = async (page) => {
    await page.keyboard.press("Escape");
    for (const name of ["Settings", "Controls"]) await button(page, name).last().click();
  };

  test.each([
    ["socket-bot", "Roll: right, Keys", '"buttons":2'],
    ["the-factory", "Swap, Keys", '"hold":256'],
    ["space-rescue", "Hint, Keys", '"do":"hint"'],
    ["bomber-friends", "Remote trigger, Keys 1", "[0,32]"],
    ["shapez-mini", "Fast-forward, Keys", '"speed":4'],
  ])(
    "%s: %s takes a new key, which works at once and after a reload",
    async (id, slot, command) => {
      const page = await openPlay(open, playOf(id));
      await openControls(page);
      await button(page, slot).click();
      await page.keyboard.press("v");
      await button(page, `${slot}: V`).waitFor();
      for (let dialogs = 3; dialogs > 0; dialogs--) await page.keyboard.press("Escape");
      for (const isReloaded of [false, true]) {
        if (isReloaded) await page.reload().then(() => waitForState(page, playOf(id).ready));
        // The first frame shows Hint, which is disabled until a worker has solved the board.
        await waitTicks(page, 1);
        await page.locator(".switches [data-once]:disabled").waitFor({ state: "detached" });
        expect(await commandsOn(page)).not.toContain(command);
        await page.keyboard.press("Shift+V");
        await expect.poll(() => commandsOn(page)).toContain(command);
      }
    },
  );

  test("a clash is shown on both actions, a pad's button can be bound, and a reset undoes both", async () => {
    const page = await openPlay(open, playOf("socket-bot"), withPad);
    await plugIn(page);
    await openControls(page);
    await button(page, "Hint, Keys").click();
    await page.keyboard.press("z");
    await expect
      .poll(() => page.getByRole("alert").allTextContents())
      .toEqual(["Also does Hint", "Also does Undo"]);
    await button(page, "Map, Gamepad").focus();
    await pressPad(page, PAD.a, PAD.rightTrigger);
    await button(page, "Map, Gamepad: RT").waitFor();
    await button(page, "Reset all").click();
    await button(page, "Map, Gamepad: X").waitFor();
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("a mouse button can be bound, but a click on another control backs out", async () => {
    const page = await openPlay(open, playOf("the-factory"));
    await openControls(page);
    await button(page, "Swap, Keys").click();
    await button(page, "Done").last().click();
    await button(page, "Swap, Keys: Q").click();
    await button(page, "Swap, Keys").click({ button: "right" });
    await button(page, "Swap, Keys: Right click").waitFor();
  });

  test("prompts show what an AZERTY keyboard has printed on it", async () => {
    const before = (page) =>
      page.addInitScript(
        () =>
          (navigator.keyboard.getLayoutMap = async () =>
            new Map([
              ["KeyZ", "w"],
              ["KeyM", ","],
            ])),
      );
    const page = await openPlay(open, playOf("socket-bot"), { before });
    expect(await page.locator(".levers kbd").allTextContents()).toEqual(["W", "R", "H", ","]);
  });
});

/** The hero is shot at where she stands, so the camera has no other reason to move. */
async function standingStill() {
  const { rules } = await logicOf("the-factory");
  const session = new Session(rules, { options: { difficulty: "easy", firstFloor: 5 }, seed: 2 });
  while (session.tick < 900) session.advance([], ignoreEvent);
  return writeReplay(session.replay());
}

inChromium("accessibility", (open) => {
  test.each([
    [
      "bomber-friends",
      () => botReplay("bomber-friends", { seed: 1, level: 1 }, undefined, 1000),
      600,
    ],
    ["the-factory", standingStill, 400],
  ])("with the system's motion reduced, %s neither shakes nor flashes", async (_, record, tick) => {
    const replay = await record();
    const jolts = [];
    for (const reducedMotion of ["no-preference", "reduce"]) {
      const page = await open("", {
        reducedMotion,
        frames: "stepped",
        isPainted: true,
        viewport: { width: 480, height: 300 },
      });
      await showReplay(page, page.url(), replay, tick);
      // The most that the average pixel changes from one frame to the next.
      jolts.push(
        await page.evaluate(() => {
          const canvas = document.querySelector("canvas");
          let [before, most] = [null, 0];
          for (let frame = 0; frame < 360; frame++) {
            window.runFrames(1, 60);
            const { data } = canvas
              .getContext("2d")
              .getImageData(0, 0, canvas.width, canvas.height);
            let change = 0;
            for (let at = 0; before && at < data.length; at += 4)
              change += Math.abs(data[at] - before[at]);
            if (frame > 5) most = Math.max(most, change / (data.length / 4));
            before = data;
          }
          return most;
        }),
      );
    }
    expect(jolts[1]).toBeLessThan(jolts[0] * 0.75);
  });

  test("the game-speed assist slows an action game, and is marked on its score", async () => {
    const page = await open("#/game/bomber-friends", { frames: "stepped" });
    await button(page, "Settings").click();
    await button(page, "Game speed: previous").click();
    await button(page, "Game speed: 50%").waitFor();
    await page.getByText("Saved").waitFor();
    await page.evaluate(() => (location.hash = "#/play/bomber-friends?seed=5"));
    await page.reload();
    await page.setViewportSize({ width: 320, height: 240 });
    await expect.poll(() => status(page)).toMatchObject({ game: "bomber-friends" });
    await page.evaluate(() => window.runFrames(121, 60));
    expect((await status(page)).tick).toBe(60);

    const play = (count) => page.evaluate((each) => window.runFrames(each, 10), count);
    await play(80);
    // A bomb beside a crate scores, and ends this player's round.
    await page.keyboard.down("ArrowRight");
    await play(20);
    await page.keyboard.press("Space");
    while ((await stateOn(page)).phase !== "over") await play(600);
    await page.getByText("at 50% speed").waitFor();
  });

  test.each([
    ["WebAssembly", () => delete window.WebAssembly],
    ["its SIMD", () => (WebAssembly.validate = () => false)],
  ])("without %s there is a plain explanation", async (_, remove) => {
    const page = await open(playOf("the-factory").address, {
      before: (it) => it.addInitScript(remove),
    });
    expect(await page.getByRole("alert").textContent()).toMatch(/need WebAssembly with SIMD/);
  });

  test("without Web Audio every game plays in silence", async () => {
    const page = await open("#/benchmark", {
      before: (it) => it.addInitScript(() => delete window.AudioContext),
    });
    for (const { id, address } of PLAYS) {
      await page.evaluate((hash) => (location.hash = hash), address);
      await expect.poll(() => status(page)).toMatchObject({ game: id });
      await page.keyboard.press("Space");
      await waitTicks(page, 20);
    }
  });
});
