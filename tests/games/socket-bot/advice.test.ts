import { expect, test, vi } from "vitest";
import { Mechanic } from "../../../host/games/socket-bot/rules/bot.ts";
import { Advisor } from "../../../host/games/socket-bot/view/hands/advisor.ts";
import { isOpen, nextLevel } from "../../../host/games/socket-bot/view/progress.ts";
import { Current } from "../../../host/games/socket-bot/view/scene/current.ts";
import { logic, Workbench } from "./workbench.ts";

/** Its answers are copies, as a worker's are. */
function advisorOn(bench) {
  const ponder = vi.fn(async (question) =>
    structuredClone(logic.ponder(structuredClone(question))),
  );
  const advisor = new Advisor(ponder);
  const consult = async () => {
    for (let tick = 0; tick < 30; tick++) advisor.follow(bench.game);
    await new Promise((resolve) => setTimeout(resolve));
    return advisor;
  };
  return { ponder, consult };
}

test("hints name each step of the tutorial in turn, and rolling about asks nothing new", async () => {
  const bench = new Workbench("", { mode: "single", level: 0 });
  const { ponder, consult } = advisorOn(bench);
  const [bot, hints] = [new Mechanic(), []];
  for (let last; !bench.game.situation.hasLeft; bench.tick(bot.commands(bench.game))) {
    if (last === bench.game.situation) continue;
    last = bench.game.situation;
    const { words, cell } = (await consult()).hint(bench.game);
    hints.push(`${words} at ${cell % bench.width}`);
  }
  expect([...new Set(hints)]).toEqual([
    "Take this panel at 6",
    "Swap panels here at 11",
    "Put your panel here at 14",
    "Roll into this button at 21",
    "Collect this spring at 13",
    "Take this panel at 10",
    "Ride the red elevator up at 2",
  ]);
  expect(ponder).toHaveBeenCalledTimes(7);
});

test("a fall that cannot be made good is noticed, until it is undone", async () => {
  const bench = new Workbench("^^@@  ##\n####  ##");
  const { consult } = advisorOn(bench);
  const statuses = [];
  for (const act of [() => {}, () => bench.hold("right"), () => bench.do("undo")]) {
    act();
    statuses.push((await consult()).solution.status);
  }
  expect(statuses).toEqual(["solved", "unsolvable", "solved"]);
});

test("current is seen to reach each cell in order, and soon however long the wire", () => {
  const bench = new Workbench(`##@@(┌[]${"──".repeat(100)}a!\n######++${"##".repeat(101)}`);
  const current = new Current(bench.game);
  const { game } = bench.rollTo(2).do("use").rollTo(3).do("use");
  const reached = [];
  const counts = [0, 0.2, 0.4].map(
    (now) => (current.advance(game, now, (cell) => reached.push(cell)), reached.length),
  );
  expect(reached).toEqual(Array.from({ length: 101 }, (_, step) => 3 + step));
  expect([counts[0], counts[1] > 30 && counts[1] < 70]).toEqual([1, true]);
  expect(current.shown).toEqual(game.liveArms);
});

test("two rooms are open past the last one finished", () => {
  const progress = { best: [4, 3, null, 9] };
  expect([5, 6].map((level) => isOpen(progress, level))).toEqual([true, false]);
  expect([nextLevel(progress), nextLevel({ best: Array(17).fill(9).with(2, null) })]).toEqual([
    4, 2,
  ]);
});
