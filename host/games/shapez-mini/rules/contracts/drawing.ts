// Reads a contract and its solution from one drawing. On the border, digits are inlets and letters
// are outlets, in the order of their keys. Inside, `#` is a wall and arrows are belts. Machines face
// east, and `_` is a further cell of one: below a capital, and above a small letter, which is flipped.

import type { Kind } from "../../../../kernels/conveyor/buildings.ts";
import { type Part, type PartKind, shifted } from "../pieces.ts";
import type { Wire } from "../wires/wire.ts";
import { type Contract, cornerOf, OPTIONAL_KINDS } from "./contract.ts";

const EAST = 1;
const BELTS = "^>v<";
const MACHINES: Partial<Record<string, Kind>> = {
  K: "cutter",
  Q: "quadCutter",
  R: "rotator",
  L: "backRotator",
  H: "halfRotator",
  P: "patientPainter",
  X: "mixer",
  Z: "stacker",
  Y: "press",
  B: "balancer",
  M: "merger",
  S: "splitter",
  T: "trash",
  I: "tunnelIn",
  O: "tunnelOut",
  F: "filter",
  E: "reader",
};
/** Unless a contract says otherwise, it also allows these, with which its time can be beaten. */
const LOGISTICS = "BMSTIO";

interface Drawing {
  readonly name: string;
  readonly inlets: readonly string[];
  readonly outlets: readonly string[];
  readonly plot: string;
  /** Buildings, area and ticks. */
  readonly par: readonly number[];
  /** The machines that it allows beyond those of its solution. */
  readonly spare?: string;
  /** A column and a row of the drawing and, for a constant, its item. */
  readonly wires?: readonly (readonly [x: number, y: number, setting?: string])[];
}

interface SolvedContract {
  readonly contract: Contract;
  /** In cells of the map. */
  readonly solution: readonly Part[];
}

export function drawn({
  name,
  inlets,
  outlets,
  plot,
  par,
  spare = LOGISTICS,
  wires = [],
}: Drawing): SolvedContract {
  const rows = plot.trim().split(/\s+/);
  const [width, height] = [rows[0].length - 2, rows.length - 2];
  const cells = rows.flatMap((row, y) =>
    [...row].map((symbol, x) => ({ x: x - 1, y: y - 1, symbol })),
  );
  const inside = cells.filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height);
  const ports = cells
    .filter((cell) => cell.symbol !== "#" && !inside.includes(cell))
    .sort((one, other) => (one.symbol < other.symbol ? -1 : 1))
    .map(({ x, y }, place) => ({
      x,
      y,
      isInlet: place < inlets.length,
      key: [...inlets, ...outlets][place],
    }));
  const parts = [
    ...inside.flatMap(({ x, y, symbol }): Part[] => {
      if (BELTS.includes(symbol)) return [{ x, y, kind: "belt", facing: BELTS.indexOf(symbol) }];
      const kind = MACHINES[symbol.toUpperCase()];
      return kind ? [{ x, y, kind, facing: EAST, isFlipped: !MACHINES[symbol] }] : [];
    }),
    ...wires.map(([x, y, setting]): Wire => ({
      x: x - 1,
      y: y - 1,
      kind: setting ? "constant" : "wire",
      facing: 0,
      setting,
    })),
  ];
  const allowed = new Set<PartKind | undefined>([
    ...parts.map(({ kind }) => kind),
    ...[...spare].map((symbol) => MACHINES[symbol]),
  ]);
  if (wires.length > 0) allowed.add("wire");
  const [buildings, area, ticks] = par;
  const contract: Contract = {
    name,
    width,
    height,
    ports,
    walls: inside.filter(({ symbol }) => symbol === "#").map(({ x, y }) => ({ x, y })),
    kinds: ["belt", ...OPTIONAL_KINDS.filter((kind) => allowed.has(kind))],
    par: { buildings, area, ticks },
  };
  return { contract, solution: parts.map((part) => shifted(part, cornerOf(contract))) };
}
