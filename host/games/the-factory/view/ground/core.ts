import { noise, oneOf } from "../../../../gfx/motion.ts";
import { faded, type Ramp, RAMPS } from "../../../../gfx/palette.ts";
import { box, outline, oval, star } from "../../../../gfx/shapes.ts";
import { segment } from "../art/parts.ts";
import { drawCabinet, drawPipe, drawSlab } from "./fittings.ts";
import { CELL } from "./plan.ts";
import { FACE, type Theme } from "./theme.ts";

const { aqua, coal, dusk, grape, lime, sun, steel } = RAMPS;
const TILES: Ramp = { deep: "#1f3d52", shade: "#2f5d6d", base: "#3d747e", light: "#64a5a2" };
const TRACES = ["M4 50H36L56 30H78", "M50 4V36L70 56V76", "M96 62H62L42 42H26"];
const PADS = [
  [82, 30],
  [70, 80],
  [22, 42],
];

/** Clean green tiles and humming racks, over a violet drop. */
export const CORE: Theme = {
  floor: TILES,
  coping: dusk,
  roof: "#171a33",
  gloom: "#7f86bd",
  lamp: "#c8fff4",
  pitLight: "#8a5cf0",
  mote: "charge",
  paveCell(brush, { column, row }) {
    drawSlab(
      brush,
      TILES,
      0.3 + ((column + row) & 1) * 0.25 + noise(column, row) * 0.15,
      [0, 0, CELL, CELL],
      4,
    );
    if (column % 3 === 0 && row % 3 === 0)
      brush.flat(star(0, 0, 13, 9, 4), TILES.light, 2.5, TILES.deep);
    const trace = Math.floor(noise(column, row, 1) * 22);
    if (trace >= TRACES.length) return;
    brush.stroke(outline(TRACES[trace]), faded(TILES.light, 0.5), 3.5);
    brush.stroke(oval(PADS[trace][0], PADS[trace][1], 5), faded(TILES.light, 0.5), 3);
  },
  faceWall(brush, { column, row }) {
    brush.fill(box(0, 0, CELL, FACE), steel.deep);
    brush.fill(box(3, 4, 94, FACE - 8, 5), steel.shade);
    drawPipe(brush, aqua, 56, 6, false);
    if (noise(column, row) > 0.4) return;
    brush.flat(box(20, 18, 60, 28, 4), aqua.deep, 2.5);
    brush.stroke(
      outline(
        oneOf(
          ["M26 34H38L44 23 52 41 58 32H74", "M28 26H56M28 33H70M28 40H46"],
          noise(row, column),
        ),
      ),
      aqua.light,
      2.5,
    );
  },
  fillPit(brush, { column, row }) {
    brush.fill(box(0, 0, CELL, CELL), "#1d1340");
    brush.glow(50, 50, 50, faded(grape.shade, noise(column, row) * 0.5));
    for (const x of [25, 75]) {
      const top = noise(column + x, row) * 60;
      brush.stroke(segment(x, 0, x, CELL), faded(grape.deep, 0.8), 4);
      brush.stroke(
        segment(x, top, x, top + 22),
        faded(grape.light, noise(row + x, column) * 0.8),
        4,
      );
    }
  },
  buildMachine(brush, { column, row }) {
    drawCabinet(brush, coal, steel);
    brush.flat(oval(50, 6, 27, 20), coal.deep, 1.5, steel.light);
    brush.at({ x: 50, y: 6, scaleY: 0.75 }, () => brush.fill(star(0, 0, 24, 7, 5), steel.base));
    for (const y of [46, 62, 78]) {
      brush.fill(box(11, y, 78, 12, 3), coal.base);
      brush.stroke(segment(52, y + 6, 82, y + 6), coal.deep, 3);
      for (const x of [20, 30, 40])
        brush.fill(
          oval(x, y + 6, 3),
          oneOf([aqua, lime, aqua, sun, coal], noise(column + x, row + y)).light,
        );
    }
  },
};
