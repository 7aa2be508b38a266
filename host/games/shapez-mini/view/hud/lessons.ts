// Guides the first level, a line at a time. Each lesson is worked out from the factory as it is
// now, so there is no queue of lessons to get out of step with the player.

import type { Brush } from "../../../../gfx/brush.ts";
import { arc, clamp, easeOut, lerp } from "../../../../gfx/motion.ts";
import { faded, RAMPS } from "../../../../gfx/palette.ts";
import { paintFinger } from "../../../../gfx/prompt.ts";
import { oval, segment } from "../../../../gfx/shapes.ts";
import { isTouching } from "../../../../input/touching.ts";
import { beyond } from "../../../../kernels/conveyor/buildings.ts";
import type { Point } from "../../../../point.ts";
import type { Action } from "../../controls.ts";
import { pieceAt, piecesIn } from "../../rules/construction.ts";
import { cornerOf } from "../../rules/contracts/contract.ts";
import { HUB, type Piece, shifted } from "../../rules/pieces.ts";
import type { Factory } from "../../rules/state.ts";
import { oreAt } from "../../rules/terrain.ts";
import type { Tool } from "../input/tools.ts";
import { MIDDLE } from "../scene/camera.ts";
import { nearestPatch } from "../scene/patches.ts";
import { unjoinedOutletOf } from "./outlet-watch.ts";

export interface Lesson {
  readonly words: string;
  /** A button to point at. */
  readonly action?: Action;
  /** A cell to point at and, for a drag, the cell to drag to. */
  readonly from?: Point;
  readonly to?: Point;
  /** A cell to bring into view. A narrow screen cannot show all that is round the hub. */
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

export function lessonFor(factory: Factory, tool: Tool): Lesson | null {
  if (factory.contract) return contractLessonFor(factory, tool);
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

function contractLessonFor(factory: Factory, tool: Tool): Lesson | null {
  const { options, conveyor, contract, speed } = factory;
  const unjoined = unjoinedOutletOf(factory);
  if (unjoined && speed > 0) return { words: "Nothing leads into this outlet.", from: unjoined };
  const isBare = conveyor.buildingCount === contract?.ports.length;
  if (options.contract === 1 && contract) {
    if (!unjoined) return isTouching() && speed === 0 ? { words: "Now press Run." } : null;
    if (tool.type !== "building")
      return { words: "Lay a belt from the inlet to the outlet.", action: "tool1" };
    return isBare
      ? {
          words: "Drag from here, round the blocks.",
          from: shifted(contract.ports[0], cornerOf(contract)),
        }
      : { words: "Lead the belt into the outlet.", from: unjoined };
  }
  return isBare && tool.type === "none" && contract.kinds.includes("filter")
    ? { words: "The filter is among the wires.", action: "wires" }
    : null;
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

const DRAG_SECONDS = 2;

/** The context is in pixels, with the map's corner at its origin. */
export function drawLesson(brush: Brush, tile: number, { from, to }: Lesson, now: number): void {
  if (!from) return;
  const middleOf = ({ x, y }: Point): [number, number] => [(x + 0.5) * 100, (y + 0.5) * 100];
  const [[x, y], [toX, toY]] = [middleOf(from), middleOf(to ?? from)];
  const share = (now / DRAG_SECONDS) % 1;
  brush.at({ scale: tile / 100 }, () => {
    brush.cord(oval(x, y, 58 + 8 * arc((share * 2) % 1)), RAMPS.sun.base, 8, 3);
    brush.context.setLineDash([1, 34]);
    if (to) brush.stroke(segment(x, y, toX, toY), faded(RAMPS.sun.shade, 0.9), 15);
    const way = easeOut(share * 1.5 - 0.2);
    brush.context.setLineDash([]);
    brush.at({ x: lerp(x, toX, way), y: lerp(y, toY, way) + 8, scale: 1.1 }, () =>
      paintFinger(brush),
    );
  });
}
