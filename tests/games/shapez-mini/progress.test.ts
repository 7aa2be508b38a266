import { describe, expect, test } from "vitest";
import * as reference from "../../../bench/reference/shapes.ts";
import { goalOf } from "../../../host/games/shapez-mini/rules/goals.ts";
import { LEVELS, openingLevel } from "../../../host/games/shapez-mini/rules/levels.ts";
import { buildMetropolis } from "../../../host/games/shapez-mini/rules/metropolis.ts";
import { KINDS } from "../../../host/games/shapez-mini/rules/pieces.ts";
import { Cookbook } from "../../../host/games/shapez-mini/rules/recipes.ts";
import { generateTerrain, ORES } from "../../../host/games/shapez-mini/rules/terrain.ts";
import { TRACKS, TUNING } from "../../../host/games/shapez-mini/rules/tuning.ts";
import { stockOf } from "../../../host/games/shapez-mini/rules/upgrades.ts";
import { Tally } from "../../../host/games/shapez-mini/view/desk/tally.ts";
import { DRAWERS } from "../../../host/games/shapez-mini/view/desk/toolbox.ts";
import { patchesOf } from "../../../host/games/shapez-mini/view/scene/patches.ts";
import { ignoreEvent } from "../../../host/sim/rules.ts";
import { gridcade } from "../../support/cli.ts";
import { kernels } from "../../support/kernels.ts";
import { Bench, logic, rules } from "./bench.ts";

const CIRCLE = "CuCuCuCu";
const campaign = () => new Bench({ isSandbox: false });

describe("the hub", () => {
  test("one miner finishes level 1 in under half a minute, and the hub keeps everything", () => {
    const { factory, events } = campaign()
      .build("c>>>>> s>>>>>")
      .run(30 * 60);
    expect(events.filter(({ type }) => type === "completed")).toEqual([
      { type: "completed", level: 1, key: CIRCLE },
    ]);
    expect(factory).toMatchObject({ level: 2, goal: { key: "----CuCu" } });
    expect([CIRCLE, "RuRuRuRu"].map((key) => stockOf(factory, key))).toEqual([19, 19]);
  });

  test("an upgrade waits until it can be paid for, and then takes its price from the store", () => {
    const bench = campaign().build("c>").run(2000);
    const buy = () => bench.send({ do: "upgrade", track: "mining" }).factory.tiers.mining;
    expect(buy()).toBe(0);
    bench.run(2000);
    expect([buy(), buy()]).toEqual([1, 1]);
    expect(stockOf(bench.factory, CIRCLE)).toBe(bench.factory.conveyor.delivered(CIRCLE) - 40);
  });

  test("stopping and fast-forwarding change only how much time passes", () => {
    const after = (speed, ticks) => {
      const bench = campaign().send({ do: "run", speed: 0 }).build("c>>>");
      return bench
        .send({ do: "run", speed })
        .run(ticks - 1)
        .factory.conveyor.snapshot();
    };
    expect(after(4, 100)).toEqual(after(1, 400));
    expect(after(0, 400).items).toHaveLength(0);
  });

  test("the graphs show the rate of delivery", () => {
    const [bench, tally] = [campaign().build("c> c>"), new Tally()];
    for (let tick = 0; tick < 3600; tick++) tally.note(bench.run(1).factory);
    expect([tally.rateOf(CIRCLE), tally.rateOf("r")]).toEqual([1.5, 0]);
  });
});

describe("goals", () => {
  /** Makes a recipe with the reference algebra, which shares nothing with the cookbook's. */
  function cook({ key, kind, output, inputs }, level) {
    expect(openingLevel(kind)).toBeLessThanOrEqual(level);
    const [a, b] = inputs.map((input) => cook(input, level));
    const made = {
      miner: () => ORES.find((ore) => ore === key),
      cutter: () => reference.keep(a, output === 0 ? [2, 3] : [0, 1]),
      quadCutter: () => reference.keep(a, [output]),
      rotator: () => reference.rotate(a, 1),
      halfRotator: () => reference.rotate(a, 2),
      backRotator: () => reference.rotate(a, 3),
      painter: () => reference.paint(a, b),
      mixer: () => reference.mix(a, b),
      stacker: () => reference.stack(a, b),
      press: () => reference.drop(a, b),
    }[kind]();
    expect(made).toBe(key);
    return made;
  }

  test("every goal, generated ones too, is made by its recipe from what is open by then", () => {
    const keys = new Set();
    for (let level = 1; level <= 224; level++) {
      const { key } = goalOf(kernels.shapes, level % 7, level);
      expect(cook(new Cookbook(kernels.shapes, level).recipeFor(key), level)).toBe(key);
      keys.add(key);
    }
    expect(keys.size).toBe(224);
  });

  test("a recipe needs its buildings: none for halves before the cutter, or colour before the painter", () => {
    const recipe = (level, key) => new Cookbook(kernels.shapes, level).recipeFor(key);
    expect([recipe(1, "----CuCu"), recipe(6, "CrCrCrCr")]).toEqual([null, null]);
  });

  test("24 levels unlock every building, one at a time, and end on four layers", () => {
    expect(LEVELS).toHaveLength(24);
    const rewards = LEVELS.flatMap((level) => level.rewards);
    expect(["belt", "miner", "hub", ...rewards].sort()).toEqual(KINDS.toSorted());
    expect(["hub", ...DRAWERS.flatMap(({ kinds }) => kinds)].sort()).toEqual(KINDS.toSorted());
    expect(LEVELS.filter((level) => level.rewards.length > 1)).toMatchObject([
      { rewards: ["tunnelIn", "tunnelOut"] },
    ]);
    expect(LEVELS.at(-1).key.split(":")).toHaveLength(4);
  });

  test("each track has a price for every tier", () => {
    expect(TRACKS.map((track) => TUNING.prices[track].length + 1)).toEqual(
      TRACKS.map(() => TUNING.tierTicks.length),
    );
  });
});

describe("the map", () => {
  test("on any seed every ore is near the hub, and circles are on the first screen", () => {
    for (let seed = 0; seed < 40; seed++) {
      const patches = patchesOf(generateTerrain(seed)).filter(({ size }) => size >= 9);
      const oresWithin = (across, down) =>
        new Set(
          patches
            .filter(({ x, y }) => Math.abs(x - 256) < across && Math.abs(y - 256) < down)
            .map(({ ore }) => ore),
        );
      expect(oresWithin(16, 16)).toEqual(new Set(ORES));
      expect(oresWithin(10, 2)).toContain(CIRCLE);
      expect(patches.length).toBeGreaterThan(400);
    }
  });

  test("the giant base carries over 100,000 items, and goes on delivering", () => {
    const { conveyor } = rules.load(buildMetropolis(rules));
    for (let look = 0; look < 3; look++, conveyor.step(1000)) {
      expect(conveyor.snapshot().items.length / 4).toBeGreaterThan(100_000);
    }
    // Four belts at five a second reach the hub.
    expect(conveyor.ledger().delivered).toBe(1000);
  });
});

describe("the bot", () => {
  test.each(Array.from({ length: 12 }, (_, index) => index + 1))(
    "`sim --level %i` wins",
    (level) => {
      const { stdout } = gridcade(
        "sim",
        "shapez-mini",
        "--level",
        `${level}`,
        "--seed",
        `${level}`,
        "--json",
      );
      expect(JSON.parse(stdout)).toMatchObject({ outcome: "won", score: level, level: level + 1 });
    },
  );

  test("it completes the whole campaign and a generated goal", () => {
    const { options, player } = logic.demo({ seed: 1, level: 25 });
    const factory = rules.start(options, 1);
    while (rules.verdict(factory).outcome === "running" && factory.ticks < 2e6) {
      rules.step(factory, player.commands(factory), ignoreEvent);
    }
    expect(factory.level).toBe(26);
  });
});
