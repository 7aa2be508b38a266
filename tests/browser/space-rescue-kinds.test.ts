import { expect, test } from "vitest";
import { isWarp, wayBetween } from "../../host/games/space-rescue/rules/board.ts";
import { mapBoardAt } from "../../host/games/space-rescue/rules/star-map/boards.ts";
import { createTasks } from "../../host/games/space-rescue/rules/tasks.ts";
import { kernels } from "../support/kernels.ts";
import {
  button,
  inChromium,
  press,
  recordOn,
  stateOn,
  waitForState,
  waitTicks,
} from "./support/arcade.ts";
import { pixelOf } from "./support/boards.ts";
import { fingersOn, touchScreen } from "./support/fingers.ts";

/** The first board of each kind on the star map. */
const KINDS = [
  ["walls", 26],
  ["bridges", 51],
  ["hexes", 76],
  ["warps", 101],
];
const FILLED = { totals: { filled: 1 } };
/** By way. */
const ARROWS = {
  squares: ["Up", "Right", "Down", "Left"],
  hexes: ["Up Left", "Right", "Down Right", "Left", "Up Right", "Down Left"],
};
const solutionOf = (board) => createTasks(kernels.circuit).solve({ board }).wires;

/** Drags each wire. At a warp it drags into the mouth, lets go, and takes the wire up at the far edge. */
async function drag(page, board, { down, move, lift }, size) {
  for (const wire of solutionOf(board)) {
    await down(pixelOf(board, wire[0], { size }));
    for (const [step, node] of wire.slice(1).entries()) {
      if (!isWarp(board, wire[step], node)) {
        await move(pixelOf(board, node, { size }));
        continue;
      }
      await move(
        pixelOf(board, wire[step], { size, way: wayBetween(board, wire[step], node), cells: 0.85 }),
      );
      if (node === wire.at(-1)) break;
      await lift();
      await waitTicks(page, 2);
      await down(pixelOf(board, node, { size }));
    }
    await lift();
    await waitTicks(page, 2);
  }
}

const mouseOf = ({ mouse }) => ({
  down: (at) => mouse.move(...at).then(() => mouse.down()),
  move: (at) => mouse.move(...at),
  lift: () => mouse.up(),
});

/** `tap` presses some arrows together, or a key. */
async function steer(page, board, tap) {
  const arrows = ARROWS[board.hasHexes ? "hexes" : "squares"];
  for (const wire of solutionOf(board).toSorted((one, other) => one[0] - other[0])) {
    const spot = `row ${Math.floor(wire[0] / board.width) + 1}, column ${(wire[0] % board.width) + 1}:`;
    do await tap(["n"]);
    while (!(await page.getByRole("main").getByRole("status").textContent()).startsWith(spot));
    await tap(["Space"]);
    for (const [step, node] of wire.slice(1).entries())
      await tap(arrows[wayBetween(board, wire[step], node)].split(" ").map((it) => `Arrow${it}`));
  }
}

function plugInPad() {
  window.held = [];
  const buttons = () =>
    Array.from({ length: 17 }, (_, at) => ({ pressed: window.held.includes(at), value: 0 }));
  navigator.getGamepads = () => [
    { index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons: buttons() },
  ];
}

inChromium("Space Rescue's kinds of board", (open) => {
  async function start(query, options) {
    const page = await open(`#/play/space-rescue?${query}`, options);
    const { board } = await waitForState(page, { phase: "play" });
    await waitTicks(page, 2);
    return { page, board };
  }

  test.each(KINDS)("a board of %s is taught, and finished by pointer", async (kind, level) => {
    const { page, board } = await start(`mode=map&level=${level}`);
    expect(await page.locator(".radio").textContent()).toContain(kind.replace(/e?s$/, ""));
    await drag(page, board, mouseOf(page));
    await waitForState(page, FILLED);
  });

  test.each(KINDS)("a board of %s is finished by keys", async (_, level) => {
    const { page, board } = await start(`mode=map&level=${level}`, { frames: "stepped" });
    await steer(page, board, async (keys) => {
      for (const key of keys) await page.keyboard.down(key).then(() => waitTicks(page, 1));
      for (const key of keys) await page.keyboard.up(key);
      await waitTicks(page, 2);
    });
    await waitForState(page, FILLED);
  });

  test("a board of hexes is finished by pad", async () => {
    const BUTTONS = { Space: 0, n: 2, ArrowUp: 12, ArrowDown: 13, ArrowLeft: 14, ArrowRight: 15 };
    const before = (page) => page.addInitScript(plugInPad);
    const { page, board } = await start("mode=map&level=77", { frames: "stepped", before });
    await steer(page, board, async (keys) => {
      for (const held of [keys.map((key) => BUTTONS[key]), []]) {
        await page.evaluate((buttons) => (window.held = buttons), held);
        await waitTicks(page, 2);
      }
    });
    await waitForState(page, FILLED);
  });

  test("a tall board of warps fills an upright phone, and is finished by touch", async () => {
    const level = [126, 127, 128, 129, 130].find((each) => mapBoardAt(each).warpRows);
    const options = touchScreen("an upright phone");
    const size = [options.viewport.width, options.viewport.height];
    const { page, board } = await start(`mode=map&level=${level}`, options);
    const [[, top], [, bottom]] = [0, board.width * board.height - 1].map((cell) =>
      pixelOf(board, cell, { size }),
    );
    expect(bottom - top).toBeGreaterThan(size[0]);
    await drag(page, board, await fingersOn(page), size);
    await waitForState(page, FILLED);
  });

  test("the wheel zooms a large board about the pointer, and a drag from an empty cell pans it", async () => {
    const { page, board } = await start("mode=free&level=15&seed=1");
    const ends = board.pairs.flat();
    const isInner = (cell) => [cell % 15, Math.floor(cell / 15)].every((at) => at > 3 && at < 11);
    const end = ends.find(
      (cell) => isInner(cell) && !ends.includes(cell + 1) && !ends.includes(cell + 2),
    );
    const [[x, y], { down, move, lift }] = [pixelOf(board, end), mouseOf(page)];
    const pitch = 2 * (pixelOf(board, end + 1)[0] - x);
    await move([x, y]);
    await page.mouse.wheel(0, -350);
    await waitTicks(page, 3);
    await down([x + pitch, y])
      .then(() => move([x + pitch, y + 40]))
      .then(lift);
    await waitTicks(page, 3);
    await down([x, y + 40])
      .then(() => move([x + 2 * pitch, y + 40]))
      .then(lift);
    await waitTicks(page, 3);
    expect((await stateOn(page)).wires.flat()).toEqual([end, end + 1, end + 2]);
  });

  test("in free play, Restart keeps the board, and New board deals another of its kind", async () => {
    const page = await open("#/game/space-rescue");
    await button(page, /^Free play/).click();
    await button(page, "Kind: Plain").click();
    await button(page, /^Start$/).click();
    const boardAfter = async (name) => {
      await waitTicks(page, 60);
      await page.keyboard.press("Escape");
      await button(page, name).click();
      await button(page, "Resume").waitFor({ state: "detached" });
      return (await waitForState(page, { phase: "play" })).board;
    };
    const { board } = await waitForState(page, { phase: "play" });
    expect(await boardAfter("Restart")).toEqual(board);
    const other = await boardAfter("New board");
    expect(other).not.toEqual(board);
    expect([board.bridges.length, other.bridges.length]).toEqual([2, 2]);
  });

  test("the star map keeps a board's stars and time, and leads on to the next", async () => {
    const page = await open("#/game/space-rescue");
    await button(page, /^Star map/).click();
    await button(page, "The Wreckyard: locked").click();
    expect(await button(page, "Board 1: not solved").isDisabled()).toBe(true);
    await button(page, /^Home Orbit/).click();
    await button(page, "Board 1: not solved").click();
    const { board } = await waitForState(page, { phase: "play" });
    await waitTicks(page, 2);
    await drag(page, board, mouseOf(page));
    await waitForState(page, { phase: "won" });
    await page.getByRole("heading", { name: "Perfect!" }).waitFor();
    await button(page, /^Next board/).click();
    await waitForState(page, { phase: "play", options: { level: 2 } });
    expect((await recordOn(page, "space-rescue/star-map")).best).toEqual([
      { stars: 3, ticks: expect.any(Number) },
    ]);
    await page.keyboard.press("Escape");
    await button(page, "Back to star map").click();
    await button(page, /^Board 1: 3 of 3 stars, best 0:/).waitFor();
  });

  test("a board with a bridge is made in the workshop, and its link opens it", async () => {
    const page = await open("#/game/space-rescue");
    await button(page, "Workshop").click();
    const use = async (tool, ...keys) => {
      await button(page, tool).click();
      await page.getByRole("application").focus();
      for (const key of keys) await page.keyboard.press(key === "Space" ? key : `Arrow${key}`);
    };
    await use(
      "Pairs",
      "Right",
      "Space",
      "Down",
      "Down",
      "Space",
      "Left",
      "Up",
      "Space",
      "Right",
      "Right",
      "Space",
    );
    await use("Bridges", "Left", "Space");
    await button(page, /^Share$/).click();
    expect(await page.getByLabel("As text").inputValue()).toContain("B + B");
    const link = await page.getByLabel("A link to play").inputValue();
    const friend = await open(link.slice(link.indexOf("#")));
    await waitForState(friend, {
      board: {
        bridges: [8],
        pairs: [
          [1, 15],
          [7, 9],
        ],
      },
    });
    await press(
      friend,
      "n",
      "Space",
      "ArrowDown",
      "ArrowDown",
      "n",
      "Space",
      "ArrowRight",
      "ArrowRight",
    );
    await waitForState(friend, { connected: [true, true] });
  });
});
