import { expect, test } from "vitest";
import { Bot } from "../../../host/games/socket-bot/rules/bot.ts";
import { isFerrying } from "../../../host/games/socket-bot/rules/generator/generate.ts";
import { orderFor } from "../../../host/games/socket-bot/rules/generator/order.ts";
import { solve } from "../../../host/games/socket-bot/rules/solver.ts";
import { LATEST_TUNING } from "../../../host/games/socket-bot/rules/tuning.ts";
import { ignoreEvent } from "../../../host/sim/game/rules.ts";
import { writeReplay } from "../../../host/sim/replay/format.ts";
import { openReplay } from "../../../host/sim/replay/reader.ts";
import { Session } from "../../../host/sim/replay/session.ts";
import { hashData } from "../../../host/sim/state/hash.ts";
import { logic, TestGame, wiringOf } from "./test-game.ts";

test(
  "200 generated rooms all differ, state their true par of 4 or more, and need no ferrying",
  { timeout: 240_000 },
  () => {
    const texts = Array.from({ length: 200 }, (_, seed) =>
      logic.make({ seed, difficulty: seed % 25 === 0 ? "hard" : seed % 3 ? "easy" : "normal" }),
    );
    for (const text of texts) {
      const wiring = wiringOf(text);
      const { status, moves, steps } = solve(wiring);
      expect([status, moves, moves >= 4, isFerrying(wiring.layout, steps)]).toEqual([
        "solved",
        wiring.layout.level.par,
        true,
        false,
      ]);
    }
    expect(new Set(texts.map((text) => text.split("\n\n")[1])).size).toBe(200);
  },
);

test("ferrying is what Hold the Line asks for, and Understudy does not", () => {
  const ferries = (level) => {
    const wiring = wiringOf(LATEST_TUNING.levels[level]);
    return isFerrying(wiring.layout, solve(wiring).steps);
  };
  expect([ferries(14), ferries(19)]).toEqual([true, false]);
});

test("a date's room never changes, and is the one that `make` gives for that seed", () => {
  const texts = [20270101, 20270102, 20270103].map((seed) =>
    logic.tasks.generate(orderFor(seed, 0)),
  );
  expect(hashData(texts)).toBe(3432499879);
  expect(logic.make({ seed: 20270101 })).toBe(texts[0]);
});

test.each([
  ["turner", /<>/],
  ["battery", /[[(]\+/],
  ["car", /\{/],
])("a room of the kind %s has one", (kind, code) => {
  expect(logic.make({ seed: 1, kind, difficulty: "easy" })).toMatch(code);
});

test.each([
  [{ kind: "hexes" }, /--kind must be one of plain, turner, battery, car, not "hexes"/],
  [{ difficulty: "brutal" }, /easy, normal, hard, not "brutal"/],
  [{ size: 9 }, /one size/],
])("%j is refused", (request, message) => {
  expect(() => logic.make({ seed: 1, ...request })).toThrow(message);
});

test("a daily waits for its room, takes only one, and is won by finishing it", () => {
  const room = new TestGame("", { mode: "daily" }).hold("right");
  expect([room.game.phase, room.at]).toEqual(["waiting", [1, 2]]);
  room.tick([{ do: "enter", text: "@@^^" }]).tick([{ do: "enter", text: "^^@@" }]);
  const bot = new Bot();
  for (let tick = 0; tick < 300; tick++) room.tick(bot.commands(room.game));
  expect(room.game).toMatchObject({ phase: "won", generated: "@@^^" });
});

test("the replay of an endless game holds its rooms, and plays with no generator", async () => {
  const { options, player } = logic.demo({ seed: 5, mode: "endless" });
  const session = new Session(logic.rules, { options, seed: 5 });
  while (session.state.level < 2) session.advance(player.commands(session.state), ignoreEvent);
  const { rules, formerRules } = logic;
  const { state } = await openReplay(writeReplay(session.replay()), async () => ({
    rules,
    formerRules,
  }));
  expect(state).toMatchObject({ level: 2, score: 6, phase: "waiting" });
});
