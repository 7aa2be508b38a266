// Finds the way out with the fewest panel moves and, among those, the fewest steps.
//
// The search goes a layer of panel moves at a time. A layer's entrances were found in order of their
// steps, so merging them with the layer's own queue keeps it in that order without a heap.

import { MAX_SPRINGS } from "./level/level.ts";
import type { Mains, Supply } from "./mains.ts";
import {
  attempt,
  firstSituation,
  type Move,
  MOVES,
  type Setting,
  type Situation,
} from "./moves.ts";
import { TUNING } from "./tuning.ts";

export interface Step {
  readonly move: Move;
  readonly after: Situation;
}

export type Solution =
  | { readonly status: "solved"; readonly moves: number; readonly steps: readonly Step[] }
  | { readonly status: "unsolvable" | "gave-up" };

/**
 * Narrows a search, to prove what every solution must do. It sees each step, with a whole number that
 * is its own memory of the steps before, and returns what to remember, or null to forbid the step.
 */
export type Referee = (
  memory: number,
  from: Situation,
  step: Step,
  supply: Supply,
) => number | null;

export interface SolveOptions {
  readonly from?: Situation;
  readonly budget?: number;
  readonly referee?: Referee;
}

/** All the situations that share a setting. */
interface Region {
  readonly supply: Supply;
  readonly memory: number;
  readonly visited: Set<number>;
}

interface Node extends Step {
  readonly region: Region;
  readonly parent: Node | null;
  readonly steps: number;
}

/** About as many cells can be flooded, or sockets set, in the time that one situation takes. */
const CELLS_PER_NODE = 64;

export function solve(mains: Mains, options: SolveOptions = {}): Solution {
  const { station } = mains;
  const { from = firstSituation(station), referee } = options;
  const { level, sockets, devices, relays } = station;
  const regionCost =
    Math.ceil(((1 + relays.length) * (level.tiles.length + devices.length)) / CELLS_PER_NODE) +
    sockets.length;
  let budget = options.budget ?? TUNING.solverBudget;

  const regions = new Map<string, Region>();
  const regionOf = ({ panels, carried, openDoors, springs }: Setting, memory: number): Region => {
    const key = String.fromCharCode(carried, openDoors, springs, ...panels) + memory;
    let region = regions.get(key);
    if (!region) {
      regions.set(key, (region = { supply: mains.supply(panels), memory, visited: new Set() }));
      budget -= regionCost;
    }
    return region;
  };

  let entrances: Node[] = [
    { move: "use", after: from, region: regionOf(from.setting, 0), parent: null, steps: 0 },
  ];
  for (let moves = 0; entrances.length > 0; moves++) {
    const queue: Node[] = [];
    const deeper: Node[] = [];
    for (let entered = 0, head = 0; entered < entrances.length || head < queue.length;) {
      const isEntering = head === queue.length || entrances[entered]?.steps <= queue[head].steps;
      const node = isEntering ? entrances[entered++] : queue[head++];
      const { after: here, region } = node;
      if (here.hasLeft) return { status: "solved", moves, steps: stepsTo(node) };
      if (region.visited.has(poseOf(here))) continue;
      region.visited.add(poseOf(here));
      if (--budget < 0) return { status: "gave-up" };

      for (const move of MOVES) {
        const after = attempt(station, region.supply, here, move);
        if (!after) continue;
        const memory = referee ? referee(region.memory, here, { move, after }, region.supply) : 0;
        if (memory === null) continue;
        const isSame = after.setting === here.setting && memory === region.memory;
        const next = isSame ? region : regionOf(after.setting, memory);
        if (!after.hasLeft && next.visited.has(poseOf(after))) continue;
        (move === "use" ? deeper : queue).push({
          move,
          after,
          region: next,
          parent: node,
          steps: node.steps + 1,
        });
      }
    }
    entrances = deeper;
  }
  return { status: "unsolvable" };
}

function poseOf({ cell, stretch }: Situation): number {
  return cell * (MAX_SPRINGS + 1) + stretch;
}

function stepsTo(last: Node): Step[] {
  const steps: Step[] = [];
  for (let node = last; node.parent; node = node.parent)
    steps.push({ move: node.move, after: node.after });
  return steps.reverse();
}
