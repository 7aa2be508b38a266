// The questions that the playground can ask of a grid, each with the code that asks it.

import type { Field, Grid } from "../../kernels/grid/types.ts";
import { counted } from "../../ui/format.ts";
import { COLUMNS, type PaintedMap, ROWS, SWAMP_COST, TILES } from "./map.ts";

export interface Choices {
  readonly diagonal: boolean;
  readonly weighted: boolean;
  readonly closest: boolean;
  readonly anyAngle: boolean;
  readonly flee: boolean;
  readonly radius: number;
  readonly sight: number;
}

export type Answer =
  | { readonly kind: "path" | "waypoints"; readonly cells: Int32Array | null }
  | { readonly kind: "field"; readonly field: Field }
  | { readonly kind: "view"; readonly cells: Int32Array }
  | { readonly kind: "cuts"; readonly cells: Int32Array | undefined };

interface Question {
  /** It leaves its answer in `result`. */
  readonly code: string;
  readonly ask: () => Answer;
}

interface Query {
  readonly choices: readonly (keyof Choices)[];
  readonly prepare: (grid: Grid, map: PaintedMap, choices: Choices) => Question;
}

/** As they would be written, less those that are off. */
function textOf(options: object, ...more: string[]): string {
  const on = Object.entries(options).filter(([, value]) => value);
  const fields = [...on.map(([name, value]) => `${name}: ${String(value)}`), ...more];
  return fields.length > 0 ? `, { ${fields.join(", ")} }` : "";
}

export const QUERIES = {
  Path: {
    choices: ["diagonal", "weighted", "closest"],
    prepare(grid, { from, to }, { diagonal, weighted, closest }) {
      const options = { diagonal, weighted, closest };
      return {
        code: `const result = grid.path(from, to${textOf(options)});`,
        ask: () => ({ kind: "path", cells: grid.path(from, to, options) }),
      };
    },
  },
  Waypoints: {
    choices: ["anyAngle", "weighted", "radius"],
    prepare(grid, { from, to }, { anyAngle, weighted, radius }) {
      const options = { anyAngle, weighted, radius, closest: true };
      return {
        code: `const result = grid.waypoints(from, to${textOf(options)});`,
        ask: () => ({ kind: "waypoints", cells: grid.waypoints(from, to, options) }),
      };
    },
  },
  Field: {
    choices: ["diagonal", "weighted", "flee"],
    prepare(grid, { to }, { diagonal, weighted, flee }) {
      const options = { diagonal, weighted };
      const chase = (): Field => grid.field([to], options);
      const call = `grid.field([to]${textOf(options)});`;
      if (!flee)
        return { code: `const result = ${call}`, ask: () => ({ kind: "field", field: chase() }) };
      return {
        code: [
          `const { cost } = ${call}`,
          "const goals = [...cost.keys()].filter((cell) => cost[cell] >= 0);",
          "const startCosts = goals.map((cell) => -1.2 * cost[cell]);",
          `const result = grid.field(goals${textOf(options, "startCosts")});`,
        ].join("\n"),
        ask() {
          const { cost } = chase();
          const goals = [...cost.keys()].filter((cell) => cost[cell] >= 0);
          const startCosts = goals.map((cell) => -1.2 * cost[cell]);
          return { kind: "field", field: grid.field(goals, { ...options, startCosts }) };
        },
      };
    },
  },
  View: {
    choices: ["sight"],
    prepare: (grid, { from }, { sight }) => ({
      code: `const result = grid.fieldOfView(from, ${sight});`,
      ask: () => ({ kind: "view", cells: grid.fieldOfView(from, sight) }),
    }),
  },
  Cuts: {
    choices: [],
    prepare: (grid, { from, to }) => ({
      code: [
        "const way = grid.path(from, to)?.slice(1, -1);",
        "const result = way?.filter((cell) => grid.wouldCut(cell, from, to));",
      ].join("\n"),
      ask() {
        const way = grid.path(from, to)?.slice(1, -1);
        return { kind: "cuts", cells: way?.filter((cell) => grid.wouldCut(cell, from, to)) };
      },
    }),
  },
} satisfies Record<string, Query>;

export function describe(answer: Answer, { from, to }: PaintedMap): string {
  switch (answer.kind) {
    case "path":
    case "waypoints": {
      if (!answer.cells) return "No way through";
      const count = counted(answer.cells.length, answer.kind === "path" ? "cell" : "waypoint");
      return answer.cells.at(-1) === to ? count : `${count}, to the closest cell`;
    }
    case "field":
      return answer.field.next[from] < 0
        ? "The start has nowhere to step"
        : `The start costs ${answer.field.cost[from].toFixed(1)}`;
    case "view":
      return `${answer.cells.length} in view`;
    case "cuts":
      return answer.cells ? `${answer.cells.length} where a wall would cut the way` : "Cut off";
  }
}

/** Browsers' clocks are coarse, so a round is as many calls as fit in this time. */
const ROUND_MS = 2;
const ROUNDS = 3;
const MOST_CALLS = 20_000;

/** The mean of the quickest round, since the first calls make tables and compile code. */
export function microsecondsOf(ask: () => Answer): number {
  const timeRound = (): number => {
    const start = performance.now();
    let calls = 0;
    do for (const end = 2 * calls + 1; calls < end; calls++) ask();
    while (performance.now() - start < ROUND_MS && calls < MOST_CALLS);
    return (1000 * (performance.now() - start)) / calls;
  };
  return Math.min(...Array.from({ length: ROUNDS }, timeRound));
}

/** A whole module that makes the map and asks the question. */
export function programOf({ tiles, from, to }: PaintedMap, code: string): string {
  const rows = Array.from({ length: ROWS }, (_, y) =>
    Array.from(tiles.subarray(y * COLUMNS, (y + 1) * COLUMNS), (tile) => TILES[tile]).join(""),
  );
  const cellAt = (cell: number): string =>
    `grid.cellAt(${cell % COLUMNS}, ${Math.floor(cell / COLUMNS)})`;
  return `import { gridFromRows } from "gridcade/grid";

const rows = [
${rows.map((row) => `  "${row}",\n`).join("")}];
const grid = gridFromRows(rows, (tile) => tile === "#");
grid.setCosts(Uint8Array.from(rows.join(""), (tile) => (tile === "~" ? ${SWAMP_COST} : 1)));
const [from, to] = [${cellAt(from)}, ${cellAt(to)}];

${code}
console.log(result);
`;
}
