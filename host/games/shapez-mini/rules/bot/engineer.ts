import { createRandom, type Random } from "../../../../sim/random.ts";
import type { Player } from "../../../../sim/rules.ts";
import type { Command } from "../commands.ts";
import { pieceAt } from "../construction.ts";
import { beyond, cellOf, HUB, type Port, portsOf, stepsBetween } from "../pieces.ts";
import { Cookbook, type Recipe } from "../recipes.ts";
import { type Factory, openLevelOf } from "../state.ts";
import { TRACKS, TUNING } from "../tuning.ts";
import { canAfford, priceOf } from "../upgrades.ts";
import { Draft } from "./draft.ts";
import { Layout } from "./layout.ts";

const TICKS_PER_STEP = 12;
const MAX_LINES = 3;
/** It builds a second and third line for a goal only while they come to no more machines than this. */
const MACHINE_BUDGET = 24;
const TRIES_PER_LINE = 4;
const TRIES_FROM_NOTHING = 200;
/** In a hurry, the factory runs fast for this long, to fill its belts. */
const HURRIED_TICKS = 1200;
/** It also stops upgrading where belts are crowded, and slow enough to follow. */
const SHOW_TIERS = { belts: 1, mining: 5, shaping: 3, finishing: 4 };

/** Builds production lines for each goal from its recipe, and buys whatever upgrades it can. */
export class Engineer implements Player<Factory, Command> {
  private readonly dice: Random;
  private draft = Draft.empty();
  private readonly queue: Command[] = [];
  private level = 0;
  private restTicks = 0;

  constructor(
    seed: number,
    private readonly isInAHurry: boolean,
  ) {
    this.dice = createRandom(seed, 1);
  }

  commands(factory: Factory): Command[] {
    if (this.restTicks-- > 0) return [];
    this.restTicks = this.isInAHurry ? 1 : TICKS_PER_STEP;
    const speed = this.isInAHurry && factory.ticks < HURRIED_TICKS ? Math.max(...TUNING.speeds) : 1;
    if (speed !== factory.speed) return [{ do: "run", speed }];
    if (this.queue.length === 0 && this.level !== factory.level) this.plan(factory);
    if (this.queue.length > 0) return this.queue.splice(0, 1);

    const track = TRACKS.find(
      (each) =>
        canAfford(factory, each) &&
        !(this.isInAHurry && factory.tiers[each] >= SHOW_TIERS[each]) &&
        !priceOf(factory, each)?.some(({ key }) => key === factory.goal.key),
    );
    return track ? [{ do: "upgrade", track }] : [];
  }

  /** Old lines stay, to pay for upgrades, until there is no room for a new one among them. */
  private plan(factory: Factory): void {
    this.level = factory.level;
    const recipe = new Cookbook(factory.shapes, openLevelOf(factory)).recipeFor(factory.goal.key);
    if (!recipe) throw new Error(`There is no recipe for ${factory.goal.key}.`);
    const doors = portsOf(HUB).filter((port) => !pieceAt(factory, beyond(port, port.side)));
    if (recipe.machines <= MACHINE_BUDGET && this.addLines(factory, recipe, doors, TRIES_PER_LINE))
      return;

    const cells = this.draft.steps.flat().map(({ x, y }) => ({ x, y }));
    this.queue.push({ do: "erase", cells });
    this.draft = Draft.empty();
    if (!this.addLines(factory, recipe, portsOf(HUB), TRIES_FROM_NOTHING)) {
      throw new Error(`There is no room to make ${factory.goal.key}.`);
    }
  }

  /** Returns whether it found room for at least one. */
  private addLines(factory: Factory, recipe: Recipe, doors: Port[], firstTries: number): boolean {
    const wanted = Math.min(MAX_LINES, Math.max(1, Math.floor(MACHINE_BUDGET / recipe.machines)));
    let lines = 0;
    let failures = 0;
    while (lines < wanted && doors.length > 0 && failures < (lines ? TRIES_PER_LINE : firstTries)) {
      const layout = new Layout(factory, this.draft.copy(), this.dice);
      const ore = layout.middleOfOre(recipe, HUB);
      const distance = (port: Port): number => stepsBetween(beyond(port, port.side, 2), ore);
      doors.sort((one, other) => distance(one) - distance(other) || cellOf(one) - cellOf(other));
      const choice = failures % doors.length;
      if (!layout.supply(recipe, doors[choice])) {
        failures++;
        continue;
      }
      const steps = layout.draft.steps.slice(this.draft.steps.length);
      this.queue.push(...steps.map((pieces): Command => ({ do: "build", pieces })));
      this.draft = layout.draft;
      doors.splice(choice, 1);
      lines++;
    }
    return lines > 0;
  }
}
