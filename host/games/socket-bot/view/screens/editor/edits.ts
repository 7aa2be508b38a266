// Changes to a level. Each keeps it playable, so that the editor can always show its power.

import { capitalised } from "../../../../../ui/format.ts";
import { cellBeside, cellsOf, faultOf, type Level } from "../../../rules/level/level.ts";
import {
  ALL_ARMS,
  canCarryWire,
  CROSSOVER,
  type Kind,
  MAX_NOTES,
  SIDES,
  type Tile,
  tileOf,
  wired,
} from "../../../rules/level/tiles.ts";

/** The changed level, or why the change cannot be made. */
export type EditResult = Level | string;

const AIR = tileOf("  ");
const WALL = tileOf("##");
/** Placing one of these moves it. */
const ONE_TO_A_ROOM: readonly Kind[] = ["start", "friend", "fuse"];

function withTiles(level: Level, tiles: readonly Tile[], more: Partial<Level> = {}): EditResult {
  const used = new Set(tiles.map((tile) => (tile.kind === "sign" ? String(tile.note) : "")));
  const notes = Object.entries(more.notes ?? level.notes).filter(([number]) => used.has(number));
  const next = { ...level, ...more, par: null, tiles, notes: Object.fromEntries(notes) };
  if (cellsOf(next, "start").length === 0)
    return "The room needs its bot. Move it somewhere else first.";
  if (cellsOf(next, "exit", "town").length === 0)
    return "The room needs a red elevator or a town. Draw another first.";
  const fault = faultOf(next);
  return fault ? `${capitalised(fault.message)}.` : next;
}

const wireIn = ({ kind, wire }: Tile): number => (canCarryWire(kind) ? wire : 0);

/** A wire stays where it is, if the new tile can have one. */
export function place(level: Level, cell: number, tile: Tile): EditResult {
  const former = level.tiles[cell];
  const placed = canCarryWire(tile.kind) ? wired(tile.kind, wireIn(former)) : tile;
  if (placed === former) return level;
  const tiles = level.tiles.map((other) => {
    if (ONE_TO_A_ROOM.includes(tile.kind) && other.kind === tile.kind)
      return wired("air", other.wire);
    return tile.kind === "door" && other.kind === "door" && other.colour === tile.colour
      ? tile
      : other;
  });
  return withTiles(level, tiles.with(cell, placed));
}

export function signWordsAt({ tiles, notes }: Level, cell: number): string | null {
  const tile = tiles.at(cell);
  return tile?.kind === "sign" ? (notes[tile.note] ?? "") : null;
}

/** Puts up a sign, or changes the words of the one that is there. */
export function placeSign(level: Level, cell: number, words: string): EditResult {
  const former = level.tiles[cell];
  const free = Array.from({ length: MAX_NOTES }, (_, index) => index + 1).find(
    (number) => !level.notes[number],
  );
  const note = former.kind === "sign" ? former.note : free;
  if (words.trim() === "") return "Write what the sign says first.";
  if (note === undefined) return `A room may have ${MAX_NOTES} signs at most.`;
  return withTiles(level, level.tiles.with(cell, tileOf(`?${note}`)), {
    notes: { ...level.notes, [note]: words.trim() },
  });
}

/** Takes out a cell's wire, with the arms that led to it; or, if it has none, whatever is there. */
export function erase(level: Level, cell: number): EditResult {
  const { kind, wire } = level.tiles[cell];
  if (!canCarryWire(kind) || wire === 0) return place(level, cell, AIR);
  const tiles = level.tiles.with(cell, wired(kind, 0));
  for (const { facing, dx, dy } of SIDES) {
    const beside = cellBeside(level, cell, dx, dy);
    const other = beside < 0 ? undefined : tiles[beside];
    if (other && canCarryWire(other.kind) && other.wire & facing)
      tiles[beside] = wired(other.kind, other.wire & ALL_ARMS & ~facing);
  }
  return withTiles(level, tiles);
}

/** Lays wire between two cells that are side by side. Where four arms meet, wires cross without joining. */
export function join(level: Level, from: number, to: number): EditResult {
  const side = SIDES.find(({ dx, dy }) => cellBeside(level, from, dx, dy) === to);
  if (!side) return level;
  const tiles = [...level.tiles];
  for (const [cell, arm] of [
    [from, side.arm],
    [to, side.facing],
  ]) {
    const { kind, wire } = tiles[cell];
    if (canCarryWire(kind) && !(wire & arm))
      tiles[cell] = wired(kind, (wire | arm) === ALL_ARMS ? CROSSOVER : wire | arm);
  }
  return tiles[from] === level.tiles[from] && tiles[to] === level.tiles[to]
    ? level
    : withTiles(level, tiles);
}

/** Makes a crossing a junction, and a junction a crossing. */
export function toggleCrossing(level: Level, cell: number): EditResult {
  const { kind, wire } = level.tiles[cell];
  if (!canCarryWire(kind) || (wire & ALL_ARMS) !== ALL_ARMS) return level;
  return withTiles(
    level,
    level.tiles.with(cell, wired(kind, wire === CROSSOVER ? ALL_ARMS : CROSSOVER)),
  );
}

/** New cells are wall, on the right and at the bottom. */
export function resize(level: Level, width: number, height: number): EditResult {
  const tiles = Array.from({ length: width * height }, (_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return x < level.width && y < level.height ? level.tiles[y * level.width + x] : WALL;
  });
  return withTiles(level, tiles, { width, height });
}
