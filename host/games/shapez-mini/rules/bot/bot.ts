import { createRandom, type Random } from "../../../../sim/state/random.ts";
import { isPiece, isWire } from "../pieces.ts";
import { intakeOf, type Recipe, RecipeFinder } from "../recipes.ts";
import { type Command, type Factory, openLevelOf } from "../state.ts";
import { TRACKS } from "../tuning.ts";
import { canAfford, priceOf, rateOf } from "../upgrades.ts";
import { type Layout, type Line, LinePlanner } from "./line-planner.ts";
import { BuildPlan } from "./plan.ts";

const TICKS_PER_STEP = 12;
const MAX_THIN_LINES = 3;
/** For a count, it adds lines of single machines until they come to this many. */
const MACHINE_BUDGET = 36;
/** More would not fit on a patch of ore. */
const MAX_MINERS_A_BANK = 4;
const MAX_SCATTER = 10;
const LAYOUTS_COMPARED = 4;
/** A row of splitters shares evenly only once its first machines are full, which a surplus hastens. */
const SPARE_CAPACITY = 1.15;
const TRIES_FOR_A_THIN_LINE = 6;
const MAX_TRIES = 60;
/** On an attract screen, the factory runs fast for this long, to fill its belts. */
const ATTRACT_FAST_TICKS = 1200;
/** Upgrades there stop at these tiers, at which belts are full and slow enough to watch. */
const ATTRACT_TIERS = { belts: 1, mining: 5, shaping: 3, finishing: 4 };

/** Builds production lines for each goal from its recipe, and buys whatever upgrades it can. */
export class Bot {
  private readonly random: Random;
  private plan = BuildPlan.empty();
  private readonly queue: Command[] = [];
  private level = 0;
  private restTicks = 0;

  constructor(
    seed: number,
    private readonly isAttract: boolean,
    /** Without them it builds only lines of single machines, however fast the hub wants a shape. */
    private readonly usesBalancers = true,
  ) {
    this.random = createRandom(seed, 1);
  }

  commands(factory: Factory): Command[] {
    if (this.restTicks-- > 0) return [];
    this.restTicks = this.isAttract ? 1 : TICKS_PER_STEP;
    if (this.queue.length === 0 && this.level !== factory.level) this.planLevel(factory);
    const speed = this.speedFor(factory);
    if (speed !== factory.speed) return [{ do: "run", speed }];
    if (this.queue.length > 0) return this.queue.splice(0, 1);

    const track = TRACKS.find(
      (each) =>
        canAfford(factory, each) &&
        !(this.isAttract && factory.tiers[each] >= ATTRACT_TIERS[each]) &&
        !priceOf(factory, each)?.some(({ key }) => key === factory.goal.key),
    );
    return track ? [{ do: "upgrade", track }] : [];
  }

  /** It builds for a rate with the factory stopped, so that such a level's time is running time alone. */
  private speedFor({ ticks, tuning, goal }: Factory): number {
    if (this.isAttract) return ticks < ATTRACT_FAST_TICKS ? tuning.fastSpeed : 1;
    return goal.flow && this.queue.length > 0 ? 0 : 1;
  }

  /** For a count, old lines stay, to pay for upgrades, until there is no room for new ones among them. */
  private planLevel(factory: Factory): void {
    this.level = factory.level;
    const lines = this.linesFor(factory);
    const { key, flow } = factory.goal;
    const isThin = lines[0].rate === null;
    const addSome = (tries: number): number =>
      lines.filter((line) => this.addLines(factory, [line], tries)).length;
    if (!flow && 2 * addSome(TRIES_FOR_A_THIN_LINE) > lines.length) return;

    const old = this.plan.steps.flat();
    const [cells, wires] = [old.filter(isPiece), old.filter(isWire)].map((parts) =>
      parts.map(({ x, y }) => ({ x, y })),
    );
    if (old.length > 0) this.queue.push({ do: "erase", cells, wires });
    this.plan = BuildPlan.empty();
    const hasRoom = !isThin
      ? this.addLines(factory, lines, MAX_TRIES)
      : addSome(TRIES_FOR_A_THIN_LINE) > 0 || addSome(MAX_TRIES) > 0;
    if (!hasRoom) throw new Error(`There is no room to make ${key}.`);
  }

  /** A rate is shared between as few lines as their belts and miners allow. */
  private linesFor(factory: Factory): Line[] {
    const { key, flow } = factory.goal;
    const finder = new RecipeFinder(factory.tuning, factory.shapes, openLevelOf(factory));
    return (flow?.keys ?? [key]).flatMap((wanted): Line[] => {
      const recipe = finder.recipeFor(wanted);
      if (!recipe) throw new Error(`There is no recipe for ${wanted}.`);
      if (!flow || !this.usesBalancers) {
        const count = Math.min(MAX_THIN_LINES, Math.ceil(MACHINE_BUDGET / recipe.machines));
        return new Array<Line>(count).fill({ recipe, rate: null });
      }
      const fullBelt = Math.min(
        rateOf(factory, "belt"),
        MAX_MINERS_A_BANK * rateOf(factory, "miner"),
      );
      const most = fullBelt / greatestIntakeOf(recipe);
      const count = Math.ceil(flow.rate / most);
      return new Array<Line>(count).fill({
        recipe,
        rate: Math.min(most, (flow.rate * SPARE_CAPACITY) / count),
      });
    });
  }

  /**
   * Returns whether it found room for them. For a rate it keeps, of a few layouts, the one with the
   * shortest journey.
   */
  private addLines(factory: Factory, lines: readonly Line[], tries: number): boolean {
    const wanted = lines[0].rate === null ? 1 : LAYOUTS_COMPARED;
    const layouts: Layout[] = [];
    for (let tried = 0; tried < tries && layouts.length < wanted; tried++) {
      const planner = new LinePlanner(
        factory,
        this.plan.copy(),
        this.random,
        Math.min(tried, MAX_SCATTER),
      );
      const layout = planner.build(lines);
      if (layout) layouts.push(layout);
    }
    const plan = layouts.sort((one, other) => one.journey - other.journey).at(0)?.plan;
    if (!plan) return false;
    const steps = plan.steps.slice(this.plan.steps.length);
    this.queue.push(...steps.map((parts): Command => ({ do: "build", pieces: [...parts] })));
    this.plan = plan;
    return true;
  }
}

/** The most items that any belt of a line carries for each product. */
function greatestIntakeOf(recipe: Recipe): number {
  return intakeOf(recipe) * Math.max(1, ...recipe.inputs.map(greatestIntakeOf));
}
