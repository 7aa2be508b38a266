// Laying, cutting and taking back wires. A wire is never changed in place, so history can share them.

import type { Circuit } from "../../../kernels/circuit.ts";
import {
  areaOf,
  areNeighbours,
  armsOf,
  type Board,
  isLawful,
  NO_PAIR,
  offsetOf,
  terminalAt,
} from "./board.ts";
import type { Emit } from "./events.ts";
import type { Run } from "./state.ts";

/** Steps: enough to go round one terminal. */
const LONGEST_DETOUR = 4;

/** A run in play, with what its rules need. */
export interface Bench {
  readonly run: Run;
  readonly board: Board;
  readonly circuit: Circuit;
  readonly emit: Emit;
}

/** The pair whose terminal or wire is in a cell, or NO_PAIR. */
export function pairAt(board: Board, wires: Run["wires"], cell: number): number {
  const pair = terminalAt(board, cell);
  return pair === NO_PAIR ? wires.findIndex((wire) => wire.includes(cell)) : pair;
}

/** A terminal begins its wire afresh, and any other cell of a wire takes it up from there. */
export function grab(bench: Bench, cell: number, cutsTails: boolean): void {
  const { run, board, emit } = bench;
  release(bench);
  const pair = pairAt(board, run.wires, cell);
  if (pair === NO_PAIR) return;
  run.grip = { pair, cutsTails, before: run.wires };
  emit({ type: "grabbed", pair, cell });
  lay(bench, pair, board.pairs[pair].includes(cell) ? [cell] : upTo(run.wires[pair], cell));
}

export function move(bench: Bench, cell: number): void {
  const { run, board, emit } = bench;
  if (!run.grip || cell >= areaOf(board)) return;
  const { pair } = run.grip;
  const wire = run.wires[pair];
  const head = wire[wire.length - 1];
  if (cell === head) return;
  if (wire.includes(cell)) {
    emit({ type: "retracted", pair, cell });
    return lay(bench, pair, upTo(wire, cell));
  }

  const way = areNeighbours(board, head, cell) ? [cell] : wayRoundCorner(bench, head, cell);
  if (way.length === 0) way.push(...detour(bench, head, cell));
  if (way.length === 0) return;
  if (![NO_PAIR, pair].includes(terminalAt(board, cell)))
    return emit({ type: "blocked", pair, cell });
  emit({ type: "laid", pair, cell });
  lay(bench, pair, [...wire, ...way]);
  if (run.connected[pair]) release(bench);
}

export function release({ run, emit }: Bench): void {
  const { grip } = run;
  if (!grip) return;
  const { pair } = grip;
  emit({ type: "released", pair, cell: run.wires[pair].at(-1) ?? 0 });
  run.grip = null;
  run.wires = run.wires.map((wire) => (wire.length > 1 ? wire : []));
  remember(run, grip.before);
}

/** Lays one whole wire, over whatever is in its way. */
export function hint(bench: Bench, wire: number[]): void {
  const { run, board, emit } = bench;
  const pair = wire.length > 1 ? terminalAt(board, wire[0]) : NO_PAIR;
  if (
    pair === NO_PAIR ||
    !isLawful(board, pair, wire) ||
    terminalAt(board, wire[wire.length - 1]) !== pair
  )
    return;
  release(bench);
  const before = run.wires;
  run.attempt.hints++;
  emit({ type: "hinted", pair, cell: wire[0] });
  lay(bench, pair, [...wire]);
  remember(run, before);
}

export function restart(bench: Bench): void {
  const { run, emit } = bench;
  release(bench);
  const before = run.wires;
  rewire(
    bench,
    before.map(() => []),
  );
  remember(run, before);
  emit({ type: "restarted" });
}

export function travel(bench: Bench, type: "undone" | "redone"): void {
  const { run, emit } = bench;
  release(bench);
  const [from, to] = type === "undone" ? [run.past, run.future] : [run.future, run.past];
  const wires = from.pop();
  if (!wires) return;
  to.push(run.wires);
  emit({ type });
  rewire(bench, wires);
}

/** A pointer that cuts a corner goes round by a free cell if it can, and never through a terminal. */
function wayRoundCorner({ run, board }: Bench, from: number, to: number): number[] {
  const [across, down] = offsetOf(board, from, to);
  if (Math.abs(across) !== 1 || Math.abs(down) !== 1) return [];
  const corners = [from + across, to - across].filter(
    (cell) =>
      terminalAt(board, cell) === NO_PAIR && pairAt(board, run.wires, cell) !== run.grip?.pair,
  );
  const corner =
    corners.find((cell) => pairAt(board, run.wires, cell) === NO_PAIR) ?? corners.at(0);
  return corner === undefined ? [] : [corner, to];
}

/** A wire that was stopped by a terminal catches up with the pointer, by a short way through free cells. */
function detour({ run, board }: Bench, from: number, to: number): number[] {
  const { width } = board;
  const isFree = (cell: number): boolean => pairAt(board, run.wires, cell) === NO_PAIR;
  if (!isFree(to) && terminalAt(board, to) !== run.grip?.pair) return [];
  const ways = [[from]];
  for (const way of ways) {
    const last = way[way.length - 1];
    if (areNeighbours(board, last, to)) return [...way.slice(1), to];
    for (const next of way.length < LONGEST_DETOUR
      ? [last - width, last + 1, last + width, last - 1]
      : []) {
      const isOnBoard = next >= 0 && next < areaOf(board) && areNeighbours(board, last, next);
      if (isOnBoard && !way.includes(next) && isFree(next)) ways.push([...way, next]);
    }
  }
  return [];
}

function lay(bench: Bench, pair: number, laid: number[]): void {
  const { run, emit } = bench;
  const taken = new Set(laid);
  const cutsTails = run.grip?.cutsTails ?? false;
  const wires = (cutsTails && run.grip ? run.grip.before : run.wires).map((wire, other) => {
    if (other === pair) return laid;
    const crossing = wire.findIndex((cell) => taken.has(cell));
    if (crossing < 0) return wire;
    const left = cutsTails ? wire.slice(0, crossing) : [];
    if (left.length < run.wires[other].length)
      emit({ type: "severed", pair: other, cell: wire[crossing] });
    return left;
  });
  rewire(bench, wires);
}

function rewire({ run, board, circuit, emit }: Bench, wires: Run["wires"]): void {
  const before = run.connected;
  run.wires = wires;
  run.connected = circuit.connections(board, armsOf(board, wires));
  run.connected.forEach((isConnected, pair) => {
    if (isConnected && !before[pair])
      emit({ type: "connected", pair, cell: wires[pair][wires[pair].length - 1] });
  });
}

function remember(run: Run, before: Run["wires"]): void {
  if (run.wires.every((wire, pair) => wire.join() === before[pair].join())) return;
  run.past.push(before);
  run.future = [];
  run.attempt.moves++;
}

const upTo = (wire: readonly number[], cell: number): number[] =>
  wire.slice(0, wire.indexOf(cell) + 1);
