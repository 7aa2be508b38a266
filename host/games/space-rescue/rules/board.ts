import {
  cellOfNode,
  checkDeck,
  type Graph,
  graphOfDeck,
  MOST_WAYS,
  OFF_BOARD,
  oppositeOf,
} from "../../../kernels/circuit-graph.ts";
import type { Puzzle } from "../../../kernels/circuit.ts";
import type { Point } from "../../../point.ts";

export interface Board extends Puzzle {
  /** The number of each pair in the puzzle that it was read from, unless they were 1, 2, 3... */
  readonly numbers?: readonly number[];
}

/**
 * The nodes of a wire, from the terminal where it was begun. A node is a cell, except for the upper
 * lane of a bridge, which is numbered after all the cells.
 */
export type Wire = readonly number[];

export const KINDS = ["plain", "bridges", "hexes", "warps", "walls"] as const;
export type Kind = (typeof KINDS)[number];

/** The largest pair number that a puzz.link address can hold. */
export const MAX_NUMBER = 4095;
export const NO_PAIR = -1;

const graphs = new WeakMap<Board, Graph>();

export function graphOf(board: Board): Graph {
  const graph = graphs.get(board) ?? graphOfDeck(board);
  graphs.set(board, graph);
  return graph;
}

export const areaOf = ({ width, height }: Board): number => width * height;

/** How many nodes a filled board has in use. */
export const capacityOf = (board: Board): number =>
  areaOf(board) + (board.bridges?.length ?? 0) - (board.holes?.length ?? 0);

/** What it has that a plain board has not. */
export function kindsOf(board: Board): Exclude<Kind, "plain">[] {
  const { bridges, hasHexes, warpRows, warpColumns, walls, holes } = board;
  const has = {
    bridges: bridges?.length,
    hexes: hasHexes,
    warps: warpRows?.length || warpColumns?.length,
    walls: walls?.length || (!hasHexes && holes?.length),
  };
  return KINDS.filter((kind) => kind !== "plain").filter((kind) => has[kind]);
}

/** Whether a board makes sense, but for having no pairs yet. */
export function isValidDraft(board: Board): boolean {
  try {
    checkDeck("board", board);
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
  const { pairs, numbers = pairs, holes = [], bridges = [] } = board;
  const cells = [...pairs.flat(), ...holes, ...bridges];
  const isOnBoard = cells.every((cell) => cell < areaOf(board));
  return numbers.length === pairs.length && isOnBoard && new Set(cells).size === cells.length;
}

export const isValidBoard = (board: Board): boolean =>
  board.pairs.length > 0 && isValidDraft(board);

/** The same board in the one form that readers give: its lists in order, and no empty ones. */
export function normalised(board: Board): Board {
  const { width, height, pairs, numbers, hasHexes } = board;
  const sorted = (items: readonly number[] = []): number[] => items.toSorted((a, b) => a - b);
  const lists = {
    holes: sorted(board.holes),
    walls: (board.walls ?? []).map(sorted).sort((a, b) => a[0] - b[0] || a[1] - b[1]),
    bridges: sorted(board.bridges),
    warpRows: sorted(board.warpRows),
    warpColumns: sorted(board.warpColumns),
  };
  return {
    width,
    height,
    pairs,
    ...(numbers && { numbers }),
    ...(hasHexes && { hasHexes }),
    ...Object.fromEntries(Object.entries(lists).filter(([, items]) => items.length > 0)),
  };
}

export const numberOf = (board: Board, pair: number): number => board.numbers?.[pair] ?? pair + 1;

/** The pair that has a terminal in a cell, or NO_PAIR. */
export function terminalAt({ pairs }: Board, cell: number): number {
  return pairs.findIndex(([one, other]) => one === cell || other === cell);
}

/** The terminal of a pair that is not in `cell`. */
export const twinOf = ({ pairs }: Board, pair: number, cell: number): number =>
  pairs[pair][cell === pairs[pair][0] ? 1 : 0];

export const cellOf = (board: Board, node: number): number =>
  node < areaOf(board) ? node : cellOfNode(graphOf(board), node);

/** A cell has one node, and a bridge two: the upper lane, and then the lower. */
export function nodesIn(board: Board, cell: number): number[] {
  const bridge = board.bridges?.indexOf(cell) ?? -1;
  return bridge < 0 ? [cell] : [areaOf(board) + bridge, cell];
}

/** The kernel gives a wire as cells. */
export function wireThrough(board: Board, cells: readonly number[]): number[] {
  const wire: number[] = [];
  for (const cell of cells) {
    const isNext = (node: number): boolean => areNeighbours(board, node, wire.at(-1) ?? node);
    wire.push(nodesIn(board, cell).find(isNext) ?? cell);
  }
  return wire;
}

/** A node's column and row. */
export function pointOf(board: Board, node: number): Point {
  const cell = cellOf(board, node);
  return { x: cell % board.width, y: Math.floor(cell / board.width) };
}

/** How many columns one node is to the right of another, and how many rows below it. */
export function offsetOf(board: Board, from: number, to: number): [number, number] {
  const [one, other] = [pointOf(board, from), pointOf(board, to)];
  return [other.x - one.x, other.y - one.y];
}

/** The node that a wire reaches by leaving another one way, or OFF_BOARD. */
export const neighbourOf = (board: Board, node: number, way: number): number =>
  graphOf(board).neighbours[node * MOST_WAYS + way];

export function neighboursOf(board: Board, node: number): number[] {
  const around = graphOf(board).neighbours.subarray(node * MOST_WAYS, (node + 1) * MOST_WAYS);
  return [...around].filter((next) => next !== OFF_BOARD);
}

/** The way that a wire leaves one node by to reach another, or -1. */
export function wayBetween(board: Board, from: number, to: number): number {
  const { neighbours, wayCount } = graphOf(board);
  let way = wayCount - 1;
  while (way >= 0 && neighbours[from * MOST_WAYS + way] !== to) way--;
  return way;
}

export const areNeighbours = (board: Board, one: number, other: number): boolean =>
  wayBetween(board, one, other) >= 0;

/** Whether a wire begins on a terminal of its pair, is unbroken, and passes through no terminal. */
export function isValidWire(board: Board, pair: number, wire: Wire): boolean {
  const terminals = new Set(board.pairs.flat());
  const isOwn = (node: number): boolean => board.pairs[pair].includes(node);
  const isStep = (node: number, index: number): boolean =>
    areNeighbours(board, wire[index - 1], node) &&
    (!terminals.has(node) || (isOwn(node) && index === wire.length - 1));
  return (
    new Set(wire).size === wire.length &&
    wire.every((node, index) => (index === 0 ? isOwn(node) : isStep(node, index)))
  );
}

/** For the circuit kernel: the ways that a wire leaves each node by, as bits. */
export function armsOf(board: Board, wires: readonly Wire[]): Uint8Array {
  const arms = new Uint8Array(graphOf(board).nodeCount);
  for (const wire of wires) {
    for (let step = 1; step < wire.length; step++) {
      const way = wayBetween(board, wire[step - 1], wire[step]);
      arms[wire[step - 1]] |= 1 << way;
      arms[wire[step]] |= 1 << oppositeOf(way);
    }
  }
  return arms;
}

/** Nodes that hold a wire or a terminal. */
export function countFilled(board: Board, wires: readonly Wire[]): number {
  return new Set([...board.pairs.flat(), ...wires.flat()]).size;
}

export const isFilled = (board: Board, wires: readonly Wire[]): boolean =>
  countFilled(board, wires) === capacityOf(board);

/** Whether the link between two neighbours goes through a warp. */
export const isWarp = (board: Board, from: number, to: number): boolean =>
  offsetOf(board, from, to).some((by) => Math.abs(by) > 1);

/** How many times the wires go through a warp. */
export const countWarps = (board: Board, wires: readonly Wire[]): number =>
  wires.flatMap((wire) => wire.slice(1).filter((to, step) => isWarp(board, wire[step], to))).length;
