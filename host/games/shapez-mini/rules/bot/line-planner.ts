// Turns recipes into buildings. Miners go on the nearest ore, the other banks of machines between
// them and the hub, and only then are the belts laid.

import { beyond, type Port, portsOf } from "../../../../kernels/conveyor/buildings.ts";
import type { Point } from "../../../../point.ts";
import { below, type Random } from "../../../../sim/state/random.ts";
import { boundsOf, HUB, type Part, type Piece, shifted, stepsBetween } from "../pieces.ts";
import { intakeOf, type Recipe } from "../recipes.ts";
import { type Factory, isOpen } from "../state.ts";
import { oreAt } from "../terrain.ts";
import { machinesFor } from "../upgrades.ts";
import { type Bank, bankOf, minersOf, shiftedBank, turnedBank } from "./banks.ts";
import type { BuildPlan } from "./plan.ts";
import { route } from "./routing.ts";

const SEARCH_REACH = 120;
const MAX_REROUTES = 12;
const HUB_MIDDLE = { x: HUB.x + 2, y: HUB.y - 2 };
/** No machine stands nearer than this to the hub's middle along both axes, to leave room for belts. */
const HUB_CLEARANCE = 5;

export interface Line {
  readonly recipe: Recipe;
  /** A second, or null for one machine at each step. */
  readonly rate: number | null;
}

export interface Layout {
  readonly plan: BuildPlan;
  /** The most cells of belt between a miner and the hub. */
  readonly journey: number;
}

/** A step of a line. Only miners are in place to begin with. */
interface Stage {
  bank: Bank;
  readonly inputs: readonly Stage[];
  /** Of the belt from it, once that is laid. */
  cells?: number;
}

export class LinePlanner {
  private readonly links: [source: Stage, sink: Port][] = [];
  private readonly hubPorts: Port[];

  /** Aims are moved at random by up to `scatter` cells. */
  constructor(
    private readonly factory: Factory,
    private readonly plan: BuildPlan,
    private readonly random: Random,
    private readonly scatter: number,
  ) {
    this.hubPorts = portsOf(HUB).filter((port) => !plan.isBuiltOn(beyond(port, port.side)));
  }

  /** The plan with the lines added, or null if it found no room. */
  build(lines: readonly Line[]): Layout | null {
    const stages = lines.map(({ recipe, rate }) => this.stageOf(recipe, rate));
    if (!stages.every((stage) => stage !== null) || !stages.every((stage) => this.deliver(stage)))
      return null;
    const span = ([source, sink]: [Stage, Port]): number => stepsBetween(source.bank.output, sink);
    const links = this.links.toSorted((one, other) => span(one) - span(other));
    // A belt that the others shut out is laid first the next time, unless it was first already.
    for (let tries = Math.min(links.length, MAX_REROUTES); tries > 0; tries--) {
      const plan = this.plan.copy();
      const failed = links.findIndex((link) => !this.layBelt(plan, ...link));
      if (failed <= 0)
        return failed < 0 ? { plan, journey: Math.max(...stages.map(journeyTo)) } : null;
      links.unshift(...links.splice(failed, 1));
    }
    return null;
  }

  private layBelt(plan: BuildPlan, stage: Stage, sink: Port): boolean {
    const source = stage.bank.output;
    for (const port of [source, sink]) plan.release(port);
    const belts = route(this.factory, plan, source, sink);
    if (!belts) return false;
    plan.add(belts);
    const path = [sink, ...belts];
    stage.cells = belts.reduce((sum, belt, place) => sum + stepsBetween(belt, path[place]), 0);
    return true;
  }

  private stageOf(recipe: Recipe, rate: number | null): Stage | null {
    const { factory } = this;
    const kind =
      recipe.kind === "painter" && isOpen(factory, "patientPainter")
        ? "patientPainter"
        : recipe.kind;
    const count = rate === null || kind === "filter" ? 1 : machinesFor(factory, kind, rate);
    const bank = bankOf(recipe, count, kind, isOpen(factory, "trash"));
    if (kind === "miner") {
      const placed = this.place(bank, HUB_MIDDLE, HUB_MIDDLE, recipe.key);
      return placed && { bank: placed, inputs: [] };
    }
    const inputs = recipe.inputs.map((input) =>
      this.stageOf(input, rate && rate * intakeOf(recipe)),
    );
    return inputs.every((input) => input !== null) ? { bank, inputs } : null;
  }

  private deliver(stage: Stage): boolean {
    const ore = middleOfOre(stage);
    const distance = (port: Port): number => stepsBetween(beyond(port, port.side, 2), ore);
    const port = this.hubPorts
      .sort((one, other) => distance(one) - distance(other))
      .splice(below(this.random, this.scatter + 1), 1)
      .at(0);
    if (!port) return false;
    return this.supply(stage, this.factory.goal.flow?.isChanging ? this.addHubFilter(port) : port);
  }

  /**
   * A filter at one of the hub's ports, wired to the hub. Its side leads nowhere, so it holds back
   * what is not wanted.
   */
  private addHubFilter(port: Port): Port {
    const filter: Piece = { ...beyond(port, port.side), kind: "filter", facing: port.side ^ 2 };
    const wires = [port, filter].map(({ x, y }): Part => ({ x, y, kind: "wire", facing: 0 }));
    this.plan.add([filter, ...wires]);
    const [input] = portsOf(filter);
    this.plan.keepClear(input);
    return input;
  }

  /** The banks of a chain are spaced evenly between the port and the ore. */
  private supply(stage: Stage, port: Port): boolean {
    if (stage.inputs.length > 0) {
      const [from, ore] = [beyond(port, port.side, 2), middleOfOre(stage)];
      const along = (axis: keyof Point): number =>
        from[axis] + Math.round((ore[axis] - from[axis]) / depthOf(stage));
      const placed = this.place(stage.bank, { x: along("x"), y: along("y") }, port);
      if (!placed) return false;
      stage.bank = placed;
    }
    this.links.push([stage, port]);
    return stage.inputs.every((input, index) => this.supply(input, stage.bank.inputs[index]));
  }

  /** Puts a bank's output as near to an aim as it fits, if it can be, facing what it feeds. */
  private place(bank: Bank, aim: Point, fed: Point, ore?: string): Bank | null {
    const jitter = (): number => below(this.random, 2 * this.scatter + 1) - this.scatter;
    const middle = shifted(aim, { x: jitter(), y: jitter() });
    const poses = [shiftedBank(bank, { x: -bank.output.x, y: -bank.output.y })];
    for (let turns = 0; turns < 3; turns++) poses.push(turnedBank(poses[turns]));
    const tests = poses.map((pose) => ({ pose, fitsAt: this.fitTest(pose, ore) }));
    for (let reach = 0; reach < SEARCH_REACH; reach++) {
      for (let step = 0; step < Math.max(1, 4 * reach); step++) {
        const [side, turn] = [step % 4, Math.floor(step / 4)];
        const at = beyond(beyond(middle, side, reach - turn), (side + 1) % 4, turn);
        const distance = ({ output }: Bank): number => stepsBetween(beyond(at, output.side), fed);
        const best = tests
          .filter(({ fitsAt }) => fitsAt(at))
          .sort((one, other) => distance(one.pose) - distance(other.pose))
          .at(0);
        if (!best) continue;
        const placed = shiftedBank(best.pose, at);
        this.plan.add(placed.parts);
        for (const port of [...placed.inputs, placed.output]) this.plan.keepClear(port);
        return placed;
      }
    }
    return null;
  }

  /**
   * Miners need their ore under them. Other machines keep off ore, and leave a lane round
   * themselves, as miners do until belts can cross.
   */
  private fitTest(bank: Bank, ore?: string): (at: Point) => boolean {
    const { plan, factory } = this;
    const miners = minersOf(bank);
    const { left, top, right, bottom } = boundsOf(bank.parts);
    const lane = ore && isOpen(factory, "tunnelIn") ? 0 : 1;
    const needed = [...bank.inputs, bank.output].flatMap((port) =>
      [1, 2].map((steps) => beyond(port, port.side, steps)),
    );
    for (let y = top - lane; y < bottom + lane; y++) {
      for (let x = left - lane; x < right + lane; x++) needed.push({ x, y });
    }
    const isClear = (cell: Point): boolean =>
      plan.isFree(cell) &&
      !plan.isByPort(cell) &&
      (ore !== undefined ||
        (!oreAt(factory.terrain, cell) &&
          Math.max(Math.abs(cell.x - HUB_MIDDLE.x), Math.abs(cell.y - HUB_MIDDLE.y)) >=
            HUB_CLEARANCE));
    return (at) =>
      miners.every(({ x, y }) => oreAt(factory.terrain, { x: x + at.x, y: y + at.y }) === ore) &&
      needed.every(({ x, y }) => isClear({ x: x + at.x, y: y + at.y }));
  }
}

function middleOfOre({ bank, inputs }: Stage): Point {
  if (inputs.length === 0) return bank.output;
  const middles = inputs.map(middleOfOre);
  const mean = (axis: keyof Point): number =>
    Math.round(middles.reduce((sum, middle) => sum + middle[axis], 0) / middles.length);
  return { x: mean("x"), y: mean("y") };
}

function journeyTo({ cells = 0, inputs }: Stage): number {
  return cells + Math.max(0, ...inputs.map(journeyTo));
}

function depthOf({ inputs }: Stage): number {
  return 1 + Math.max(0, ...inputs.map(depthOf));
}
