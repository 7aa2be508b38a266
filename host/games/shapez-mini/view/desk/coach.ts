// Guides the first level, a line at a time. It reads the factory, and so never falls out of step.

import { clamp } from "../../../../gfx/motion.ts";
import { isTouching } from "../../../../input/touching.ts";
import type { Action } from "../../index.ts";
import { pieceAt, piecesIn } from "../../rules/construction.ts";
import { beyond, HUB, type Piece, type Point } from "../../rules/pieces.ts";
import type { Factory } from "../../rules/state.ts";
import { oreAt } from "../../rules/terrain.ts";
import { MIDDLE } from "../scene/camera.ts";
import { nearestPatch } from "../scene/patches.ts";
import type { Tool } from "./hand.ts";

export interface Advice {
  readonly words: string;
  /** A button to point at. */
  readonly action?: Action;
  /** A cell to point at and, for a drag, the cell to drag to. */
  readonly from?: Point;
  readonly to?: Point;
  /** A cell that has to be seen. A narrow screen cannot show all that is round the hub. */
  readonly inView?: Point;
}

const REACH = 40;
const NEARBY = {
  left: HUB.x - REACH,
  top: HUB.y - REACH,
  right: HUB.x + REACH,
  bottom: HUB.y + REACH,
};
const LONGEST_BELT = 200;

export function adviceFor(factory: Factory, tool: Tool): Advice | null {
  if (factory.options.isSandbox || factory.level > 1) return null;
  const { terrain, goal } = factory;
  const held = tool.type === "building" ? tool.kind : null;
  const miners = piecesIn(factory, NEARBY).filter(
    (piece) => piece.kind === "miner" && oreAt(terrain, piece) === goal.key,
  );
  const ends = miners.map((miner) => endOfLine(factory, miner));

  if (ends.some(({ kind }) => kind === "hub")) {
    if (miners.length === 1)
      return { words: "It works! A second miner and belt will be twice as quick." };
    return isTouching()
      ? { words: "Pinch to zoom. Drag with two fingers to look around." }
      : { words: "Scroll to zoom. To look around, drag while you hold", action: "grab" };
  }
  if (miners.length === 0) {
    const inView = nearestCircle(factory);
    if (held !== "miner")
      return { words: "The hub wants circles. Take the miner.", action: "tool2", inView };
    return { words: "Put it on the circles.", from: inView, inView };
  }
  if (held !== "belt") return { words: "Now take the belt.", action: "tool1" };
  const [from] = ends;
  const to = { x: clamp(from.x, HUB.x, HUB.x + 3), y: clamp(from.y, HUB.y - 3, HUB.y) };
  return {
    words: `Drag from the ${from.kind === "belt" ? "end of the belt" : "miner"} to the hub.`,
    from,
    to,
  };
}

function endOfLine(factory: Factory, miner: Piece): Piece {
  let end = miner;
  for (let steps = 0; steps < LONGEST_BELT && end.kind !== "hub"; steps++) {
    const next = pieceAt(factory, beyond(end, end.facing));
    const takesIt =
      next?.kind === "hub" || (next?.kind === "belt" && next.facing !== (end.facing ^ 2));
    if (!next || !takesIt) break;
    end = next;
  }
  return end;
}

/** The cell of the nearest circles that is closest to the hub. */
function nearestCircle({ terrain, goal }: Factory): Point | undefined {
  const patch = nearestPatch(terrain, goal.key);
  if (!patch) return undefined;
  const side = patch.x < MIDDLE.x ? 1 : 3;
  let cell = { x: Math.floor(patch.x), y: Math.floor(patch.y) };
  while (oreAt(terrain, beyond(cell, side))) cell = beyond(cell, side);
  return cell;
}
