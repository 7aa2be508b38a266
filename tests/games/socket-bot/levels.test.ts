// What is proved of each room. A referee forbids something, and the solver must then find no way out.

import { describe, expect, test } from "vitest";
import { chapterOf, LEVEL_TEXTS } from "../../../host/games/socket-bot/rules/campaign.ts";
import { readLevel, writeLevel } from "../../../host/games/socket-bot/rules/level/text.ts";
import { ALL_ARMS, CROSSOVER } from "../../../host/games/socket-bot/rules/level/tiles.ts";
import { isPowered } from "../../../host/games/socket-bot/rules/mains.ts";
import { firstSituation, headOf } from "../../../host/games/socket-bot/rules/moves.ts";
import { solve } from "../../../host/games/socket-bot/rules/solver.ts";
import { Session } from "../../../host/sim/session.ts";
import { logic, wiring } from "./workbench.ts";

/** Solves with every step forbidden of which `isForbidden` is true. */
const forbidding = (isForbidden) => (mains) => {
  const { station } = mains;
  const first = mains.supply(firstSituation(station).setting.panels);
  const referee = (_, from, { move, after }, supply) => {
    const next = move === "use" ? mains.supply(after.setting.panels) : supply;
    return isForbidden({ station, ...station.level, first, from, move, after, supply, next })
      ? null
      : 0;
  };
  return solve(mains, { referee });
};

const isRide = ({ station, from, move }) =>
  ["up", "down"].includes(move) && station.stopAt[from.cell];
const throwing = (relay) =>
  forbidding(({ station, first, next }) => {
    const cell = station.relays[relay];
    return cell !== undefined && isPowered(station, next, cell) !== isPowered(station, first, cell);
  });

const WITHOUT = {
  "cutting power that it switched on": forbidding(({ first, supply, next }) =>
    supply.some((isOn, device) => isOn && !first[device] && !next[device]),
  ),
  "a fall": forbidding((step) => !isRide(step) && step.after.cell > step.from.cell + 1),
  stretching: forbidding(({ after }) => after.stretch > 0),
  "a second spring": forbidding(({ after }) => after.stretch > 1),
  "shutting a door": forbidding(
    ({ from, after }) => from.setting.openDoors & ~after.setting.openDoors,
  ),
  "a motor": forbidding((step) => isRide(step) && step.station.stopAt[step.from.cell].motor >= 0),
  "a bridge": forbidding(({ tiles, width, after }) => tiles[after.cell + width]?.code === "Ob"),
  "placing a crossover": forbidding(
    ({ station, tiles, move, from }) =>
      move === "use" &&
      from.setting.carried === CROSSOVER &&
      tiles[headOf(station, from)].kind === "socket",
  ),
  "a crossover's lines being apart": (mains) =>
    solve({
      station: mains.station,
      supply: (panels) =>
        mains.supply(panels.map((panel) => (panel === CROSSOVER ? ALL_ARMS : panel))),
    }),
  "standing in a live field": forbidding(({ station, after, next }) => {
    const emitter = station.emitterAt[after.cell];
    return emitter >= 0 && isPowered(station, next, emitter);
  }),
  "throwing a relay": throwing(0),
  "throwing a second relay": throwing(1),
  /** The memory has a bit for each socket that the bot has filled. */
  "moving a panel that it placed": (mains) =>
    solve(mains, {
      referee(filled, from, { move }) {
        if (move !== "use") return filled;
        const bit = 1 << mains.station.sockets.indexOf(headOf(mains.station, from));
        return filled & bit ? null : from.setting.carried ? filled | bit : filled;
      },
    }),
};

const CROSSING = ["placing a crossover", "a crossover's lines being apart"];
const FEATURED = [
  ["stretching"],
  ["cutting power that it switched on"],
  ["a fall"],
  ["stretching"],
  ["shutting a door"],
  ["a motor"],
  ["a fall", "a motor"],
  ["a bridge", "a fall", "a motor"],
  ["a second spring", "a motor"],
  CROSSING,
  [...CROSSING, "a motor"],
  ["standing in a live field"],
  [...CROSSING, "stretching", "a fall"],
  ["throwing a relay"],
  ["throwing a relay", "a fall", "a motor"],
  ["throwing a relay", "throwing a second relay"],
  [...CROSSING, "throwing a relay", "stretching", "a motor"],
];

const levels = LEVEL_TEXTS.map((text, number) => ({ number, text, ...readLevel(text) }));

test("there is a tutorial and then sixteen rooms, whose par rises to ten and more in the last chapter", () => {
  const pars = levels.slice(1).map(({ par }) => par);
  expect(pars).toEqual(pars.toSorted((one, other) => one - other));
  expect(pars.slice(12).map((par) => par >= 10)).toEqual([true, true, true, true]);
});

test.each(Object.keys(WITHOUT))("some room can be finished without %s", (name) => {
  expect(levels.some(({ text }) => WITHOUT[name](wiring(text)).status === "solved")).toBe(true);
});

describe.each(levels)("$number, $title", ({ number, text, par }) => {
  test("its file is tidy, and states its true par", () => {
    expect(writeLevel(readLevel(text))).toBe(text);
    expect(solve(wiring(text))).toMatchObject({ status: "solved", moves: par });
  });

  test("the bot wins it at par, with buttons", () => {
    const { options, player } = logic.demo({ seed: 1, level: number });
    const session = new Session(logic.rules, { options, seed: 1 });
    while (!session.isOver && session.tick < 6000)
      session.advance(player.commands(session.state), () => {});
    expect(logic.rules.verdict(session.state)).toMatchObject({
      outcome: "won",
      details: { moves: par },
    });
  });

  const needs = [
    ...FEATURED[number],
    ...(chapterOf(number) > 0 ? ["moving a panel that it placed"] : []),
  ];
  test.each(needs)("it cannot be finished without %s", (name) => {
    expect(WITHOUT[name](wiring(text)).status).toBe("unsolvable");
  });
});
