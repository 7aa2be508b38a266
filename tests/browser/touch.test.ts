import { describe, expect, test } from "vitest";
import { kernels } from "../support/kernels.ts";
import { pixelOf } from "./support/boards.ts";
import { unpackParts } from "../../host/games/shapez-mini/rules/packed-parts.ts";
import { button, inChromium, stateOn, waitForState, waitTicks } from "./support/arcade.ts";
import { fingersOn, middleOf, onEachScreen, SCREENS, touchScreen } from "./support/fingers.ts";
import { openPlay, playOf, PLAYS, tourMenus } from "./support/games.ts";
import { findLayoutFaults } from "./support/layout.ts";

inChromium("touch", (open) => {
  test(
    "every menu opens by a tap, and it and every game fit each screen",
    { timeout: 300_000 },
    async () => {
      const names = Object.keys(SCREENS);
      const page = await open(
        "",
        touchScreen(names[0], { reducedMotion: "reduce", frames: "stepped" }),
      );
      const faults = [];
      const inspect = async (name) => {
        const found = await onEachScreen(page, names, () => page.evaluate(findLayoutFaults));
        faults.push(...found.map((fault) => `${name}: ${fault}`));
      };
      // The wait keeps two taps at one place from being a double tap.
      await tourMenus(
        page,
        (control) => page.waitForTimeout(400).then(() => control.tap()),
        inspect,
      );
      for (const { address, ready } of PLAYS) {
        await page.evaluate((hash) => (location.hash = hash), address);
        await waitForState(page, ready);
        await waitTicks(page, 15);
        await inspect(address);
      }
      expect(faults).toEqual([]);
    },
  );

  describe.each(Object.keys(SCREENS).slice(0, 2))("on %s", (screen) => {
    const [width, height] = SCREENS[screen];
    const [left, right] = [0.2, 0.62].map((share) => [width * share, height * 0.4]);
    const begin = async (id) => {
      const page = await openPlay(open, playOf(id), touchScreen(screen));
      return [page, await fingersOn(page)];
    };

    test("BomberFriends takes the stick and the button at once", async () => {
      const [page, fingers] = await begin("bomber-friends");
      await fingers.down(left);
      await fingers.move([left[0] + 40, left[1] + 25]);
      await fingers.down([left[0] + 40, left[1] + 25], await middleOf(button(page, "Bomb")));
      // On an upright screen the arena is turned, and its columns run across.
      const rightwards = width < height ? 4 : 2;
      await waitForState(page, { seats: [{ held: rightwards + 16 }, {}, {}, {}] });
      await fingers.lift();
      await waitForState(page, { seats: [{ held: 0 }, {}, {}, {}] });
    });

    test("The Factory moves by one stick, aims and fires by the other, and latches slow motion", async () => {
      const [page, fingers] = await begin("the-factory");
      await fingers.down(left);
      await fingers.down(left, right);
      await fingers.move([left[0] + 40, left[1] - 40], [right[0] - 50, right[1]]);
      await waitForState(page, { heroes: [{ buttons: { held: 1 + 2 + 16 }, aim: 180 }] });
      await fingers.lift();
      for (const held of [128, 0]) {
        await button(page, "Slow").tap();
        await waitForState(page, { heroes: [{ buttons: { held } }] });
      }
    });

    test("Space Rescue lays a wire by a drag", async () => {
      const [page, fingers] = await begin("space-rescue");
      await button(page, "Hint").tap();
      const { board } = await waitForState(page, { attempt: { hints: 1 } });
      for (const [index, cell] of kernels.circuit.solve(board).wires[0].entries())
        await fingers[index === 0 ? "down" : "move"](
          pixelOf(board, cell, { size: [width, height] }),
        );
      await fingers.lift();
      await waitForState(page, { connected: { 0: true } });
    });

    test("Shapez mini builds by a drag, and two fingers pan and zoom without building", async () => {
      const [page, fingers] = await begin("shapez-mini");
      // Bare paper, above the hub.
      const [x, y] = [width / 2 + 70, height / 2 - 90];
      const layBelt = async (count) => {
        await fingers.down([x, y]);
        await fingers.move([x + 70, y]);
        await fingers.lift();
        const { history } = await waitForState(page, { history: { past: { length: count } } });
        return unpackParts(history.past.at(-1).added);
      };
      await button(page, /^Belt/).tap();
      const before = await layBelt(1);

      await button(page, /^Miner/).tap();
      await fingers.down([x - 60, y]);
      await fingers.down([x - 60, y], [x + 60, y]);
      await waitTicks(page, 1);
      for (const step of [1, 2, 3, 4]) {
        await fingers.move([x - 60 + step * 9, y + step * 20], [x + 60 - step * 9, y + step * 20]);
        await waitTicks(page, 1);
      }
      await fingers.lift();
      await waitTicks(page, 20);
      expect((await stateOn(page)).history.past).toHaveLength(1);

      await button(page, /^Belt/).tap();
      await waitTicks(page, 2);
      const after = await layBelt(2);
      expect(after.length).toBeGreaterThan(before.length * 1.5);
      expect(after[0].y).toBeLessThan(before[0].y - 2);
      await button(page, "Put away").tap();
      await button(page, "Put away").waitFor({ state: "detached" });
    });
  });
});
