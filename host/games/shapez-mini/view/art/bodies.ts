// The parts of machines that stand still. Each is drawn facing north about its anchor cell's middle,
// and turned as a path, so that the light stays at the top left whichever way it faces.

import type { Brush } from "../../../../gfx/brush.ts";
import { faded, INK, type Ramp, RAMPS, SHADOW } from "../../../../gfx/palette.ts";
import {
  box,
  type Corner,
  line,
  outline,
  oval,
  polygon,
  segment,
  shifted,
  star,
  TURN,
  union,
} from "../../../../gfx/shapes.ts";
import { buildingOf, type Kind, portsOf, sizeOf } from "../../rules/pieces.ts";
import { paintApron } from "./belts.ts";

/** From the edge of its cells to a machine's body. */
const INSET = 8;
const HEIGHT = 7;
const WELL_RADIUS = 27;

export const LIVERIES: Readonly<Record<Kind, Ramp>> = {
  belt: RAMPS.slate,
  miner: RAMPS.straw,
  hub: RAMPS.linen,
  trash: RAMPS.stone,
  balancer: RAMPS.linen,
  merger: RAMPS.linen,
  splitter: RAMPS.linen,
  tunnelIn: RAMPS.stone,
  tunnelOut: RAMPS.stone,
  storage: RAMPS.straw,
  cutter: RAMPS.clay,
  quadCutter: RAMPS.clay,
  rotator: RAMPS.sage,
  backRotator: RAMPS.sage,
  halfRotator: RAMPS.sage,
  painter: RAMPS.mauve,
  patientPainter: RAMPS.mauve,
  mixer: RAMPS.mauve,
  stacker: RAMPS.denim,
  press: RAMPS.denim,
};

/** Where a point of a north-facing, unflipped machine is in one of this form. */
export function spotOf(form: number, x: number, y: number): Corner {
  const across = form & 4 ? -x : x;
  const spots: Corner[] = [
    [across, y],
    [-y, across],
    [-across, -y],
    [y, -across],
  ];
  return spots[form & 3];
}

/** A machine being painted. */
class Rig {
  readonly kind: Kind;
  readonly ramp: Ramp;
  private readonly matrix: DOMMatrix;

  constructor(
    readonly brush: Brush,
    readonly form: number,
  ) {
    this.kind = buildingOf(0, 0, form).kind;
    this.ramp = LIVERIES[this.kind];
    this.matrix = new DOMMatrix([...spotOf(form, 1, 0), ...spotOf(form, 0, 1), 0, 0]);
  }

  turn(path: Path2D): Path2D {
    const turned = new Path2D();
    turned.addPath(path, this.matrix);
    return turned;
  }

  /** A raised part, which casts a shadow on the body. */
  boss(path: Path2D, ramp: Ramp, depth = 4): void {
    this.brush.fill(shifted(this.turn(path), 3, 5), SHADOW);
    this.brush.solid(this.turn(path), ramp, { depth, outline: 2.6 });
  }

  /** A sunken bed, where the work is seen. */
  well(path: Path2D = oval(0, 0, WELL_RADIUS)): void {
    const bed = this.turn(path);
    this.brush.stroke(shifted(bed, 1, 1.5), this.ramp.light, 8);
    this.brush.flat(bed, RAMPS.slate.deep, 2.6);
    this.brush.within(bed, () => this.brush.fill(shifted(bed, 3, 5), RAMPS.slate.base));
  }

  etch(path: Path2D, width = 5, colour = this.ramp.deep): void {
    this.brush.stroke(this.turn(path), colour, width);
  }

  bolts(...spots: Corner[]): void {
    for (const [x, y] of spots)
      this.brush.flat(this.turn(oval(x, y, 2.4)), this.ramp.light, 1.5, this.ramp.deep);
  }

  /** An etched line with a head at its last point. */
  arrow(points: Corner[], width = 6): void {
    const [[fromX, fromY], [x, y]] = points.slice(-2);
    const heading = Math.atan2(y - fromY, x - fromX);
    const barb = (side: number): Corner => [
      x - Math.cos(heading + side) * width * 2.1,
      y - Math.sin(heading + side) * width * 2.1,
    ];
    this.etch(
      union(line(points), line([barb(0.75), [x, y], barb(-0.75)])),
      width,
      RAMPS.slate.shade,
    );
  }
}

function silhouetteOf(kind: Kind): Path2D {
  const [width, depth] = sizeOf(kind);
  const near = INSET - 50;
  const slab = (radius: number | number[]): Path2D =>
    box(near, near - (depth - 1) * 100, width * 100 - 2 * INSET, depth * 100 - 2 * INSET, radius);
  if (kind === "miner") return slab([12, 12, 42, 42]);
  if (kind === "tunnelIn") return slab([42, 42, 8, 8]);
  if (kind === "tunnelOut") return slab([8, 8, 42, 42]);
  if (/rotator$/i.test(kind)) return union(oval(0, 0, 45), box(-33, near, 66, -2 * near, 8));
  // A machine with one output has its spare front corner rounded off, which shows which way it faces.
  const isLopsided = width === 2 && portsOf({ x: 0, y: 0, kind, facing: 0 }).at(-2)?.isInput;
  return slab(isLopsided ? [14, 42, 14, 14] : 14);
}

/** What lies under the items: the shadow, and a stub of belt at each port. */
export function paintFooting(brush: Brush, form: number): void {
  const rig = new Rig(brush, form);
  brush.fill(shifted(rig.turn(silhouetteOf(rig.kind)), 10, 10 + HEIGHT), SHADOW);
  if (rig.kind === "hub") return;
  const ports = portsOf(buildingOf(0, 0, form)).filter(
    ({ isInput }) => rig.kind !== (isInput ? "tunnelOut" : "tunnelIn"),
  );
  for (const { x, y, side } of ports) {
    brush.at({ x: x * 100, y: y * 100, angle: (side * TURN) / 4 }, () => paintApron(brush));
  }
}

export function paintBody(brush: Brush, form: number): void {
  const rig = new Rig(brush, form);
  const top = rig.turn(silhouetteOf(rig.kind));
  // Its near side shows below the top, which makes it stand up from the paper.
  brush.flat(shifted(top, 0, HEIGHT), rig.ramp.deep, 4);
  brush.stroke(top, INK, 8);
  brush.fill(shifted(top, 0, HEIGHT), rig.ramp.deep);
  brush.solid(top, rig.ramp, { depth: 6, outline: 0 });
  DETAILS[rig.kind]?.(rig);
  if (/^(tunnel|trash|balancer|merger|splitter)/.test(rig.kind)) return;
  for (const { x, y, side, isInput } of portsOf(buildingOf(0, 0, form))) {
    const [base, tip] = isInput ? [-42, -34] : [-33, -41];
    brush.at({ x: x * 100, y: y * 100, angle: (side * TURN) / 4 }, () =>
      brush.fill(
        polygon([
          [-9, base],
          [0, tip],
          [9, base],
        ]),
        faded(INK, 0.75),
      ),
    );
  }
}

/** A saw bench in the middle, and chutes from it to a tray at each output. */
function cutter(rig: Rig): void {
  const [cells] = sizeOf(rig.kind);
  const span = (cells - 1) * 100;
  const trays = Array.from({ length: cells }, (_, cell) => oval(cell * 100, 0, 25));
  for (let x = 50; x < span; x += 100) {
    for (const y of [-29, 29]) rig.etch(segment(x - 12, y, x + 12, y), 4);
  }
  rig.well(union(...trays, box(0, -15, span, 30), box(span / 2 - 28, -32, 56, 64, 12)));
  rig.bolts([-32, -32], [-32, 32], [span + 32, -32], [span + 32, 32]);
}

function painter(rig: Rig): void {
  rig.etch(segment(20, 0, 80, 0), 17, INK);
  rig.etch(segment(20, 0, 80, 0), 11, RAMPS.linen.light);
  rig.well(box(-29, -27, 58, 54, 12));
  rig.boss(oval(100, 0, 28), RAMPS.linen);
  rig.well(oval(100, 0, 21));
  if (rig.kind === "painter") return rig.bolts([50, -28], [50, 28]);
  // A valve in the pipe, for the one that waits.
  rig.boss(
    polygon([
      [40, -24],
      [62, -24],
      [40, 24],
      [62, 24],
    ]),
    RAMPS.straw,
    2,
  );
}

function stacker(rig: Rig): void {
  const isPress = rig.kind === "press";
  for (const y of isPress ? [] : [-13, 13]) rig.etch(segment(20, y, 80, y));
  if (isPress) for (const y of [-19, 0, 19]) rig.boss(box(38, y - 5, 25, 10, 4), RAMPS.stone, 2);
  rig.well(box(-29, -27, 58, 54, isPress ? 4 : 12));
  rig.well(oval(100, 0, WELL_RADIUS - 1));
  rig.bolts([-34, -34], [-34, 34], [134, 34]);
}

function tunnel(rig: Rig): void {
  const mouth = rig.kind === "tunnelIn" ? 1 : -1;
  rig.boss(box(-42, mouth * 34 - 8, 84, 16, 6), RAMPS.slate, 3);
  for (const y of [-8, 10])
    rig.etch(
      line([
        [-15, y - mouth * 7 + 5],
        [0, y - mouth * 7 - 6],
        [15, y - mouth * 7 + 5],
      ]),
      6,
    );
}

const DETAILS: Partial<Record<Kind, (rig: Rig) => void>> = {
  miner: (rig) => rig.bolts([-31, -31], [31, -31]),
  trash(rig) {
    rig.well(oval(0, 0, 32));
    rig.brush.flat(
      outline("M-13-7H13L10 19H-10ZM-17-16H-6V-21H6V-16H17V-11H-17Z"),
      RAMPS.stone.light,
      0.1,
    );
    for (const x of [-4, 4]) rig.brush.stroke(segment(x, -1, x * 0.8, 13), RAMPS.slate.shade, 3);
  },
  balancer(rig) {
    rig.arrow([
      [0, 25],
      [0, 14],
      [100, -6],
      [100, -27],
    ]);
    rig.arrow([
      [100, 25],
      [100, 14],
      [0, -6],
      [0, -27],
    ]);
    rig.boss(oval(50, 4, 10), RAMPS.straw, 3);
  },
  merger(rig) {
    rig.arrow([
      [-6, 26],
      [-6, -26],
    ]);
    rig.etch(outline("M27 8H10Q-6 8-6-8"), 6, RAMPS.slate.shade);
  },
  splitter(rig) {
    rig.arrow([
      [-12, 26],
      [-12, -26],
    ]);
    rig.arrow([
      [-12, 22],
      [-6, 11],
      [4, 7],
      [27, 7],
    ]);
  },
  tunnelIn: tunnel,
  tunnelOut: tunnel,
  storage(rig) {
    rig.boss(oval(50, -50, 74), RAMPS.linen, 8);
    rig.etch(star(50, -50, 66, 66, 8), 2.5, RAMPS.linen.deep);
    rig.well(oval(50, -50, 50));
    rig.bolts([-28, 28], [128, 28], [-28, -128], [128, -128]);
  },
  cutter,
  quadCutter: cutter,
  rotator: (rig) => rig.well(oval(0, 0, 31)),
  backRotator: (rig) => rig.well(oval(0, 0, 31)),
  halfRotator: (rig) => rig.well(oval(0, 0, 31)),
  painter,
  patientPainter: painter,
  mixer(rig) {
    rig.etch(outline("M0 26V14Q0 0 16 0H84Q100 0 100 14V26"), 15, INK);
    rig.etch(outline("M0 26V14Q0 0 16 0H84Q100 0 100 14V26"), 9, RAMPS.linen.light);
    rig.boss(oval(50, 0, 37), RAMPS.linen);
    rig.well(oval(50, 0, 30));
  },
  stacker,
  press: stacker,
};
