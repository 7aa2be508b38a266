import * as v from "valibot";
import { expect, test } from "vitest";
import { createLogic } from "../../../host/games/space-rescue/rules/index.ts";
import { RACE } from "../../../host/games/space-rescue/rules/tuning.ts";
import { ignoreEvent } from "../../../host/sim/game/rules.ts";
import { kernels } from "../../support/kernels.ts";

const { rules, online } = createLogic(kernels);
const TINY = { width: 2, height: 1, pairs: [[0, 1]] };

function run(race, ticks, commands = []) {
  for (let tick = 0; tick < ticks; tick++)
    rules.step(race, tick === 0 ? commands : [], ignoreEvent);
  return race;
}

const start = (seed = 1) =>
  rules.start(online.optionsFor(online.firstSettings({}), [true, false, true]), seed);
const underWay = (seed) => run(start(seed), RACE.countdownTicks + 1);

const solution = ({ runs }, seat) =>
  kernels.circuit
    .solve(runs[seat].board)
    .wires.flatMap(([first, ...rest]) => [
      [seat, { do: "grab", cell: first, cutsTails: false }],
      ...rest.map((cell) => [seat, { do: "move", cell }]),
    ]);

test("a room's address may name a kind of board, but not one that there is none of", () => {
  expect(online.firstSettings({ mode: "hexes" }).kind).toBe("hexes");
  expect(() => online.firstSettings({ mode: "hex" })).toThrow(/one of plain, .*, not "hex"/);
});

test("everyone gets the same boards, from the seed, however far ahead another is", () => {
  const race = underWay();
  const first = race.runs[0].board;
  expect([race.runs[1], race.runs[2].board]).toEqual([null, first]);
  expect(underWay(2).runs[0].board).not.toEqual(first);
  run(race, 60, solution(race, 0));
  expect([race.runs[0].level, race.runs[2].level, race.runs[2].board]).toEqual([2, 1, first]);
  run(race, 60, solution(race, 2));
  expect(race.runs[2].board).toEqual(race.runs[0].board);
});

test("a command cannot load a board or lay a hint", () => {
  const race = start();
  for (let tick = 0; tick <= RACE.countdownTicks; tick++)
    run(race, 1, [[0, { do: "load", board: TINY }]]);
  const [wire] = kernels.circuit.solve(race.runs[0].board).wires;
  run(race, 1, [[0, { do: "hint", wire }]]);
  expect(rules.hash(race)).toBe(rules.hash(run(underWay(), 1)));
});

test("the first to three boards wins, and a dead heat is a win for both", () => {
  for (const seats of [[2], [0, 2]]) {
    const race = underWay();
    for (let board = 0; board < 3; board++) {
      expect(race.phase).toBe("racing");
      run(
        race,
        60,
        seats.flatMap((seat) => solution(race, seat)),
      );
    }
    run(race, RACE.endingTicks);
    expect([0, 1, 2].filter((seat) => online.verdictFor(race, seat).outcome === "won")).toEqual(
      seats,
    );
    expect(rules.verdict(race)).toMatchObject({ outcome: "won", details: { winner: seats[0] } });
    expect(v.is(rules.saveSchema, rules.save(race))).toBe(true);
  }
});

test("the table and the boards that a race's replay depends on stay as they are", () => {
  const race = underWay(7);
  run(race, 60, solution(race, 0));
  expect(RACE.boards.map(({ side, difficulty }) => `${side} ${difficulty}`).join()).toBe(
    "6 normal,7 normal,8 normal,8 hard,9 normal",
  );
  expect([RACE.countdownTicks, RACE.endingTicks, RACE.undoSteps]).toEqual([180, 180, 10]);
  expect(rules.hash(race)).toBe(1_596_237_881);
});
