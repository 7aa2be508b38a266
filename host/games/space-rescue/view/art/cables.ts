// A board and its wires, about the middle of the board.

import type { Brush } from "../../../../gfx/brush.ts";
import { faded, INK, PAPER, RAMPS } from "../../../../gfx/palette.ts";
import { box, oval, type Point, shifted, union } from "../../../../gfx/shapes.ts";
import { areaOf, type Board, type Wire } from "../../rules/board.ts";
import type { Lattice } from "../layout.ts";
import { paintSymbol, rampOf } from "./insignia.ts";

/** Of a cell's side. */
const CABLE = 0.4;
const BEND = 0.36;
const TERMINAL = 0.35;

export function paintSockets(brush: Brush, lattice: Lattice, board: Board): void {
  const { pitch, left, top } = lattice;
  const cells = Array.from({ length: areaOf(board) }, (_, cell) => lattice.middleOf(cell));
  const plates = union(
    ...cells.map(({ x, y }) =>
      box(x - pitch * 0.465, y - pitch * 0.465, pitch * 0.93, pitch * 0.93, pitch * 0.13),
    ),
  );
  const holes = union(...cells.map(({ x, y }) => oval(x, y, pitch * 0.055)));
  brush.fill(box(left - 4, top - 4, 8 - 2 * left, 8 - 2 * top, 12), RAMPS.coal.deep);
  brush.fill(shifted(plates, 0, -pitch * 0.018), RAMPS.coal.base);
  brush.fill(shifted(plates, 0, pitch * 0.008), "#34325a");
  brush.fill(shifted(holes, 0, pitch * 0.015), RAMPS.coal.base);
  brush.fill(holes, RAMPS.coal.deep);
}

function pathOf(lattice: Lattice, wire: Wire): Path2D {
  const path = new Path2D();
  const points = wire.map((cell) => lattice.middleOf(cell));
  points.forEach(({ x, y }, step) => {
    const next = points.at(step + 1);
    if (step > 0 && next) path.arcTo(x, y, next.x, next.y, lattice.pitch * BEND);
    else path.lineTo(x, y);
  });
  return path;
}

/** A wire glows once it is live. */
export function paintWiring(
  brush: Brush,
  lattice: Lattice,
  board: Board,
  wires: readonly Wire[],
  live: readonly boolean[],
): void {
  const { pitch } = lattice;
  const width = pitch * CABLE;
  const laid = wires.flatMap((wire, pair) =>
    wire.length > 1 ? [{ wire, pair, path: pathOf(lattice, wire) }] : [],
  );
  for (const { pair, path } of laid) {
    const glow = faded(rampOf(pair).base, 0.13);
    for (const spread of live[pair] ? [0.98, 0.8, 0.64] : [])
      brush.stroke(path, glow, pitch * spread);
  }
  for (const { wire, pair, path } of laid) {
    const { deep, shade, base, light } = rampOf(pair);
    const [under, body, shine] = live[pair] ? [shade, base, light] : [deep, shade, base];
    brush.stroke(
      shifted(path, pitch * 0.02, pitch * 0.05),
      faded(RAMPS.coal.deep, 0.55),
      width * 1.2,
    );
    brush.cord(path, under, width, pitch * 0.035);
    brush.stroke(shifted(path, -width * 0.06, -width * 0.09), body, width * 0.74);
    brush.stroke(shifted(path, -width * 0.24, -width * 0.26), shine, width * 0.13);
    for (let step = 1; step < wire.length - 1; step += 2) {
      const [before, here, after] = wire
        .slice(step - 1, step + 2)
        .map((cell) => lattice.middleOf(cell));
      // In a bend, the cable passes a little inside the middle of the cell.
      const along = (axis: keyof Point): number =>
        here[axis] + (before[axis] + after[axis] - 2 * here[axis]) * BEND * 0.29;
      brush.at({ x: along("x"), y: along("y") }, () =>
        paintSymbol(brush, board, pair, width * 0.3, live[pair] ? deep : light),
      );
    }
    if (!live[pair])
      brush.at({ ...lattice.middleOf(wire[wire.length - 1]), scale: pitch / 100 }, () =>
        paintPlug(brush, board, pair),
      );
  }
  board.pairs.forEach((cells, pair) => {
    for (const cell of cells) {
      brush.at({ ...lattice.middleOf(cell), scale: pitch / 100 }, () =>
        paintTerminal(brush, board, pair, live[pair]),
      );
    }
  });
}

/** In hundredths of a cell, as is a terminal. */
function paintPlug(brush: Brush, board: Board, pair: number): void {
  brush.flat(oval(0, 0, 23), RAMPS.wood.base, 3.5);
  brush.fill(oval(-1, -2, 18), RAMPS.wood.light);
  paintSymbol(brush, board, pair, 12, rampOf(pair).deep);
}

export function paintTerminal(brush: Brush, board: Board, pair: number, isLive: boolean): void {
  const ramp = rampOf(pair);
  const radius = TERMINAL * 100;
  brush.fill(oval(2, 6, radius + 9), faded(RAMPS.coal.deep, 0.6));
  brush.flat(oval(0, 0, radius + 6), isLive ? PAPER : RAMPS.stone.shade, 3);
  brush.fill(oval(-0.8, -1.4, radius + 4.2), isLive ? ramp.light : RAMPS.stone.light);
  brush.flat(oval(0, 0, radius - 3), ramp.shade, 2);
  brush.fill(oval(-1.4, -2.6, radius - 6), ramp.base);
  brush.fill(oval(-16, -18, 7, 3.5, -0.8), ramp.light);
  paintSymbol(brush, board, pair, 17, INK);
}
