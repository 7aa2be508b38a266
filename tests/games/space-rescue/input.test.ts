import { expect, test } from "vitest";
import { SpaceRescueInput } from "../../../host/games/space-rescue/view/input/input.ts";
import { layOut } from "../../../host/games/space-rescue/view/scene/layout.ts";
import { showOneRun } from "../../../host/games/space-rescue/view/scene/shown-run.ts";
import { confirmedOf, NEAR, rescue, roomOf, startMatch } from "../../online/support.ts";
import { pixelOf } from "../../browser/support/boards.ts";

function inputOf(samples, more) {
  const noKeys = { wasPressed: () => false, isHeld: () => false };
  const input = new SpaceRescueInput({
    input: { controller: () => noKeys, pointer: samples },
    store: { read: async ({ initial }) => initial },
    players: [[]],
    ...more,
  });
  input.layout = layOut(1280, 720, true);
  return input;
}

/** A race of two, in which the first has the game's own input, with a mouse. */
async function race() {
  const network = await roomOf(rescue, [NEAR, NEAR]);
  const [device] = network.devices;
  const runOf = () => confirmedOf(network.devices[1]).runs[0];
  startMatch(network);
  network.runUntil(() => runOf().phase === "play");

  const samples = [];
  const input = inputOf(samples);
  const player = showOneRun({ input }, { seats: [0] }).input;
  device.player = {
    commands(state) {
      const commands = player.commands(state);
      samples.length = 0;
      return commands;
    },
  };
  const point = (kind, cell) => {
    const [x, y] = pixelOf(runOf().board, cell);
    samples.push({ kind, x, y, buttons: Number(kind === "down") });
    network.runFor(200);
  };
  return { network, device, runOf, point };
}

test("a wire that a bot took while standing in is let go when the player is back", async () => {
  const { network, device, runOf } = await race();
  device.isHidden = true;
  network.runUntil(() => runOf().wires.some((wire) => wire.length > 1), 10_000);
  const { grip, wires } = structuredClone(runOf());
  expect(grip).not.toBeNull();
  device.isHidden = false;
  network.runFor(500);
  expect(runOf()).toMatchObject({ grip: null, wires });
});

test("a wire that the player took stays held, through a stall and its rollback", async () => {
  const { network, device, runOf, point } = await race();
  device.link.stalledUntilMs = network.nowMs + 300;
  for (const kind of ["down", "up"]) point(kind, runOf().board.pairs[1][0]);
  network.runFor(1000);
  expect(runOf().grip).toMatchObject({ pair: 1 });
});

test("a finger that lifts after the last wire leaves nothing behind on the next board", () => {
  const board = { width: 3, height: 3, pairs: [[0, 2]] };
  const samples = [];
  const input = inputOf(samples, { viewData: board, runTask: () => new Promise(() => {}) });
  const run = rescue.rules.start({ mode: "attack" }, 1);
  const tick = () => {
    rescue.rules.step(run, input.commands(run), () => {});
    samples.length = 0;
  };
  const touch = (kind, cell) => {
    const [x, y] = pixelOf(board, cell);
    samples.push({ kind, x, y, buttons: Number(kind !== "up") });
    tick();
  };
  const waitForBoard = () => {
    for (let ticks = 0; ticks < 600 && run.phase !== "play"; ticks++) tick();
  };
  waitForBoard();
  touch("down", 0);
  touch("move", 2);
  expect(run.phase).toBe("cleared");
  touch("up", 2);
  touch("leave", 2);
  waitForBoard();
  expect([run.level, input.pointer.cell]).toEqual([2, null]);
  touch("down", 2);
  expect(run.grip).toMatchObject({ pair: 0 });
});
