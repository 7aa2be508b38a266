import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  LAST_LEVEL,
  LEVEL_TEXTS,
  medalFor,
} from "../../../host/games/socket-bot/rules/campaign.ts";
import { Mechanic } from "../../../host/games/socket-bot/rules/bot.ts";
import { BUTTON } from "../../../host/games/socket-bot/rules/commands.ts";
import { attempt, firstSituation, MOVES } from "../../../host/games/socket-bot/rules/moves.ts";
import { solve } from "../../../host/games/socket-bot/rules/solver.ts";
import { CELL } from "../../../host/games/socket-bot/rules/tuning.ts";
import { levelOf, wiring, Workbench } from "./workbench.ts";

const room = ({ raw }) => new Workbench(raw[0]);

describe("power", () => {
  const supplyOf = ({ raw }) => new Workbench(raw[0]).game.supply;

  test("it flows only where arms meet", () => {
    expect(supplyOf`
      ++────a!@@
      ##########
      ++── │a!##
      ##########
      ++ ┌──a!##`).toEqual([true, false, false]);
  });

  test("a loop with two sources is fine", () => {
    expect(supplyOf`
      ++─┬───┐##@@
      ## │   ├──a!
      ++─┴───┘####`).toEqual([true]);
  });

  test("buttons and emitters take it from any side, and pass none on", () => {
    expect(supplyOf`
      ++──a!──b!@@
      .│##########
      \/──\/######`).toEqual([true, false, true, false]);
  });

  test("a store holds a panel and carries nothing", () => {
    expect(supplyOf`
      ++[─a!@@
      ########
      ++(─b!##`).toEqual([true, false]);
  });

  test("a crossover keeps its two lines apart", () => {
    expect(supplyOf`
      ##a!##@@
      ++[╪b!##
      ##c!####`).toEqual([false, true, false]);
  });

  test("a relay cuts its line while its coil has power", () => {
    expect(supplyOf`
      ##++####@@
      ++R─a!####
      ##########
      ++R─b!####`).toEqual([true, false, false, true]);
  });

  test("a relay that cuts another's coil lets that one close", () => {
    expect(supplyOf`
      ##++########@@
      ++R────┐######
      ####++R─a!####`).toEqual([true, false, true]);
  });

  test("a relay that cuts its own coil stays open", () => {
    expect(supplyOf`
      ## ┌─┐##@@
      ++R──┴a!##`).toEqual([true, false]);
  });
});

describe("rolling", () => {
  test("the bot rolls until a wall stops it, with one bump", () => {
    const bench = room`##@@      ##`.hold("right");
    expect([bench.at, bench.types]).toEqual([[4, 0], ["bumped"]]);
  });

  test("it drops off a ledge unharmed, and cannot climb back", () => {
    const bench = room`
      ##@@    ##
      ####    ##
      ####    ##`
      .hold("right")
      .hold("left");
    expect(bench.at).toEqual([2, 2]);
    expect(bench.types).toContain("landed");
  });
});

describe("panels", () => {
  test("Space takes, swaps and puts, and each is one move", () => {
    const bench = room`##@@[─(┌[]##`;
    const after = (x) => bench.rollTo(x).do("use").panels;
    expect([after(2), after(3), after(4)]).toEqual(["─.┌.", "┌.─.", "..─┌"]);
    expect(bench.game.moves).toBe(3);
  });

  test("Space with nothing to exchange is no move", () => {
    const bench = room`##@@    []##`.do("use").rollTo(4).do("use");
    expect([bench.game.moves, bench.types]).toEqual([0, ["fumbled", "fumbled"]]);
  });

  test("Space works at full speed, from well before a socket until just after it", () => {
    const worksAfter = (ticks) =>
      room`##@@      [─        ##`
        .tick([{ do: "hold", buttons: BUTTON.right }], ticks)
        .tick([{ do: "use" }], 60).panels === "─.";
    const window = Array.from({ length: 70 }, (_, ticks) => ticks + 1).filter(worksAfter);
    expect(window.length).toBeGreaterThanOrEqual(24);
    expect(window.at(-1) - window[0] + 1).toBe(window.length);
    expect(window.at(-1)).toBeLessThan(60);
  });

  test("being forgiving does not reach through a field", () => {
    expect(
      room`
      ##++\/####
      ##@@[─  ##`
        .hold("right")
        .do("use").panels,
    ).toBe(".─");
  });
});

describe("fields and doors", () => {
  const FIELD = String.raw`
    #####┌#─\/####
    ##@@[│      ##
    ####++########`;

  test("a field blocks while its emitter has power", () => {
    const bench = new Workbench(FIELD).hold("right");
    expect([bench.at[0], bench.events]).toMatchObject([3, [{ into: "field" }]]);
    expect(bench.rollTo(2).do("use").hold("right").at[0]).toBe(5);
  });

  test("a field that comes on around the bot lets it out, and not back in", () => {
    const bench = room`
      ##########\/####
      ##@@(│    []  ##
      ##########++####`
      .rollTo(2)
      .do("use")
      .rollTo(5)
      .do("use");
    expect(bench.game.supply).toEqual([true]);
    expect(bench.hold("right").hold("left").at[0]).toBe(6);
  });

  test("a button opens its doors only while it has power, and they stay open", () => {
    const bench = room`
      a!──[]@@(┐Da  Db
      ####++##########`.hold("left");
    expect([bench.hold("right").at[0], bench.events[0].into]).toEqual([4, "deadButton"]);
    bench.do("use").rollTo(2).do("use").hold("left").rollTo(2).do("use");
    expect([bench.game.supply, bench.hold("right").at[0]]).toEqual([[false], 6]);
  });

  test("a button may open one colour and shut another", () => {
    const bench = room`++ab@@  Ob  Da  ##`;
    expect(bench.hold("right").at[0]).toBe(5);
    expect(bench.hold("left").hold("right").at[0]).toBe(3);
    expect(bench.game.situation.setting.openDoors).toBe(0b01);
  });

  test("a door that shuts around the bot lets it out", () => {
    const bench = room`++abOb@@  ##`.hold("left");
    expect([bench.at[0], bench.hold("right").at[0], bench.hold("left").at[0]]).toEqual([2, 4, 3]);
  });

  test("a door in the floor bears the bot until it opens", () => {
    const bench = room`
      ++a!    @@##
      ######Da####
      ######  ####`.hold("left");
    expect(bench.at).toEqual([2, 0]);
    expect(bench.hold("right").at).toEqual([3, 2]);
  });
});

describe("springs", () => {
  const stretchOf = (bench) => bench.game.situation.stretch;

  test("each lets the bot reach one cell higher", () => {
    const bench = room`
      ##        ##
      ##      [─##
      ##        ##
      ##@@$$$$  ##`;
    const highestAt = (x) => stretchOf(bench.rollTo(x).hold("up"));
    expect([stretchOf(bench.hold("up")), highestAt(2), highestAt(4)]).toEqual([0, 1, 2]);
    expect(bench.do("use").panels).toBe("─.");
    expect(stretchOf(bench.tap("down"))).toBe(1);
  });

  test("a ceiling limits it, and stretched it does not fit a low gap", () => {
    const bench = room`
      ##      ##  ##
      ##@@$$      ##`
      .rollTo(3)
      .tap("up")
      .hold("right");
    expect(bench.at[0]).toBe(3);
    expect(stretchOf(bench.tap("down").rollTo(4).tap("up"))).toBe(0);
  });
});

describe("elevators", () => {
  const TOWER = `
    ##MM######
    ##||    ##
    ##||######
    ##||######
    ##||    ##
    ##||######
    ##||$$@@##`;

  test("a tap rides one stop, past floors with no landing, and does not stretch", () => {
    const bench = new Workbench(TOWER.replace("MM", "##")).hold("left");
    expect(["up", "up", "up", "down"].map((way) => bench.tap(way).at[1])).toEqual([4, 1, 1, 4]);
    expect(bench.game.situation).toMatchObject({ stretch: 0, setting: { springs: 1 } });
  });

  test("one with a motor runs only with power", () => {
    const dead = new Workbench(TOWER).hold("left").tap("up");
    expect([dead.at[1], dead.types.at(-1)]).toEqual([6, "stalled"]);
    expect(new Workbench(TOWER.replace("MM##", "MM++")).hold("left").tap("up").at[1]).toBe(4);
  });

  test("riding the red one up finishes the level", () => {
    const bench = room`
      ####^^
      @@  ^^`
      .hold("right")
      .tap("down");
    expect(bench.game.phase).toBe("play");
    expect(bench.tap("up").game.phase).toBe("won");
  });
});

describe("undo and restart", () => {
  const LEDGE = `
    ##@@[─(┌  ##
    ########  ##`;

  test("undo goes back through every swap and fall, with the count of moves", () => {
    const bench = new Workbench(LEDGE).rollTo(2).do("use").rollTo(3).do("use").hold("right");
    const undone = () => [bench.do("undo").at, bench.panels, bench.game.moves];
    expect([undone(), undone(), undone(), undone()]).toEqual([
      [[3, 0], "┌.─", 2],
      [[3, 0], "─.┌", 1],
      [[2, 0], ".─┌", 0],
      [[2, 0], ".─┌", 0],
    ]);
  });

  test("a restart is instant, and can itself be undone", () => {
    const bench = new Workbench(LEDGE).rollTo(2).do("use").do("restart");
    expect([bench.at, bench.panels, bench.game.moves]).toEqual([[1, 0], ".─┌", 0]);
    expect([bench.do("undo").panels, bench.game.moves]).toEqual(["─.┌", 1]);
  });
});

test("gold is par, and silver is half as many moves again", () => {
  expect([5, 6, 8, 9].map((moves) => medalFor(moves, 5))).toEqual([
    "gold",
    "silver",
    "silver",
    "bronze",
  ]);
});

test("a climb goes from room to room, and then to the ending", () => {
  const bench = new Workbench("", { mode: "climb", level: LAST_LEVEL - 1 });
  const bot = new Mechanic();
  for (let tick = 0; tick < 9000; tick++) bench.tick(bot.commands(bench.game));
  const phases = bench.events.flatMap(({ phase }) => phase ?? []);
  expect([phases, bench.game.score]).toEqual([["cleared", "play", "cleared", "ending", "won"], 6]);
});

describe("the solver", () => {
  const solved = (drawing, options) => solve(wiring(levelOf(drawing)), options);

  test("it prefers fewer panel moves to fewer steps", () => {
    const solution = solved(String.raw`
      ^^######################
      ^^                    ||
      ^^##\/#┐##############||
      ^^    [│@@            ||
      ######++################`);
    expect(solution.moves).toBe(0);
    expect(solution.steps.length).toBeGreaterThan(15);
  });

  test("it tells a level with no way out from a search that was cut short", () => {
    expect(solved("##@@[─[][]##").status).toBe("unsolvable");
    expect(solve(wiring(LEVEL_TEXTS[LAST_LEVEL]), { budget: 500 }).status).toBe("gave-up");
  });

  test("whatever buttons are pressed, play stays among the situations that it knows", () => {
    const press = fc.tuple(
      fc.constantFrom(1, 1, 2, 2, 4, 8, 0, 5, 10),
      fc.integer({ min: 1, max: 50 }),
      fc.boolean(),
    );
    for (const level of [0, 3, 7, 11]) {
      const mains = wiring(LEVEL_TEXTS[level]);
      const reachable = new Map(
        [firstSituation(mains.station)].map((it) => [JSON.stringify(it), it]),
      );
      for (const from of reachable.values()) {
        const supply = mains.supply(from.setting.panels);
        for (const to of MOVES.map((move) => attempt(mains.station, supply, from, move))) {
          if (to && !from.hasLeft) reachable.set(JSON.stringify(to), to);
        }
      }
      let moves = 0;
      for (const presses of fc.sample(fc.array(press, { minLength: 150, maxLength: 150 }), {
        seed: level,
        numRuns: 6,
      })) {
        const bench = new Workbench("", { mode: "single", level });
        for (const [buttons, ticks, isUsing] of presses) {
          const { situation, body } = bench.tick(
            [{ do: "hold", buttons }, ...(isUsing ? [{ do: "use" }] : [])],
            ticks,
          ).game;
          expect(reachable.has(JSON.stringify(situation))).toBe(true);
          expect(Math.abs(body.x / CELL - 0.5 - bench.at[0])).toBeLessThan(0.7);
        }
        moves += bench.game.moves;
      }
      expect(moves).toBeGreaterThan(10);
    }
  });
});
