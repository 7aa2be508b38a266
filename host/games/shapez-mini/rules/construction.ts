// Building, erasing, and taking either back. Undoing restores buildings, not the items in them.

import type { Emit } from "./events.ts";
import {
  type Area,
  buildingOf,
  cellOf,
  cellsOf,
  formOf,
  isOnMap,
  isSamePoint,
  packPieces,
  type Piece,
  type Point,
  unpackPieces,
} from "./pieces.ts";
import { type Factory, isOpen } from "./state.ts";
import { oreAt } from "./terrain.ts";

export type Objection = "locked" | "edge" | "taken" | "barren";

export function pieceAt({ conveyor }: Factory, point: Point): Piece | null {
  return isOnMap(point) ? conveyor.buildingAt(point) : null;
}

/** Everything with a cell in an area, but for the hub. */
export function piecesIn({ conveyor }: Factory, area: Area): Piece[] {
  const survey = conveyor.surveyBuildings(area);
  return Array.from({ length: survey.count }, (_, index) =>
    buildingOf(survey.x(index), survey.y(index), survey.form(index)),
  ).filter(({ kind }) => kind !== "hub");
}

/** Anything replaces belts, and a machine also replaces one that covers just the same cells. */
export function objectionTo(factory: Factory, piece: Piece): Objection | null {
  if (!isOpen(factory, piece.kind)) return "locked";
  const cells = cellsOf(piece);
  if (!cells.every(isOnMap)) return "edge";
  for (const cell of cells) {
    const there = pieceAt(factory, cell);
    if (!there || there.kind === "belt") continue;
    if (piece.kind === "belt" || !coverTheSame(cells, cellsOf(there))) return "taken";
  }
  return piece.kind === "miner" && !oreAt(factory.terrain, piece) ? "barren" : null;
}

/** Builds whichever pieces are allowed. Of two that overlap, the earlier wins. */
export function build(factory: Factory, pieces: readonly Piece[], emit: Emit): void {
  const claimed = new Set<number>();
  const added = pieces.filter((piece) => {
    if (objectionTo(factory, piece)) return false;
    const cells = cellsOf(piece).map(cellOf);
    if (cells.some((cell) => claimed.has(cell))) return false;
    for (const cell of cells) claimed.add(cell);
    const there = pieceAt(factory, piece);
    return !there || !isSamePoint(there, piece) || formOf(there) !== formOf(piece);
  });
  record(factory, "build", added, piecesUnder(factory, added.flatMap(cellsOf)), emit);
}

export function erase(factory: Factory, cells: readonly Point[], emit: Emit): void {
  record(factory, "erase", [], piecesUnder(factory, cells), emit);
}

export function travel(factory: Factory, cause: "undo" | "redo", emit: Emit): void {
  const { done, undone } = factory;
  const change = (cause === "undo" ? done : undone).pop();
  if (!change) return;
  (cause === "undo" ? undone : done).push(change);
  const [added, removed] = [change.added, change.removed].map(unpackPieces);
  const [coming, going] = cause === "undo" ? [removed, added] : [added, removed];
  // The history may have come from a file, and is not trusted to spare the hub.
  apply(factory, cause, coming, piecesUnder(factory, going), emit);
}

function record(
  factory: Factory,
  cause: "build" | "erase",
  added: Piece[],
  removed: Piece[],
  emit: Emit,
): void {
  if (added.length + removed.length === 0) return;
  factory.done.push({ added: packPieces(added), removed: packPieces(removed) });
  factory.undone = [];
  apply(factory, cause, added, removed, emit);
}

function apply(
  { conveyor, terrain }: Factory,
  cause: "build" | "erase" | "undo" | "redo",
  added: Piece[],
  removed: Piece[],
  emit: Emit,
): void {
  const place = added.map((piece) =>
    piece.kind === "miner" ? { ...piece, ore: oreAt(terrain, piece) } : piece,
  );
  conveyor.edit({ remove: removed, place });
  emit({ type: "edited", cause, added, removed });
}

function piecesUnder(factory: Factory, cells: readonly Point[]): Piece[] {
  const byAnchor = new Map<number, Piece>();
  for (const cell of cells) {
    const piece = pieceAt(factory, cell);
    if (piece && piece.kind !== "hub") byAnchor.set(cellOf(piece), piece);
  }
  return [...byAnchor.values()];
}

function coverTheSame(cells: readonly Point[], others: readonly Point[]): boolean {
  return (
    cells.length === others.length &&
    cells.every((cell) => others.some((other) => isSamePoint(cell, other)))
  );
}
