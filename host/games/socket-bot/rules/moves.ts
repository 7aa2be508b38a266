// The puzzle itself, from cell to cell. Play and the solver both go through `attempt`, and through
// nothing else, so what the solver proves is true of the game.

import { cellBeside } from "./level/level.ts";
import { isSolid, NO_PANEL } from "./level/tiles.ts";
import { isPowered, type Supply } from "./mains.ts";
import { NOWHERE, type Shaft, type Station } from "./station.ts";

export const MOVES = ["use", "left", "right", "up", "down"] as const;
export type Move = (typeof MOVES)[number];

/** All that the bot can change. A move that changes none of it keeps the same object. */
export interface Setting {
  /** For each of `Station.sockets`. */
  readonly panels: readonly number[];
  readonly carried: number;
  /** A bit for each colour. */
  readonly openDoors: number;
  /** A bit for each of `Station.springs` that has been collected. */
  readonly springs: number;
}

export interface Situation {
  /** Where the wheel is. */
  readonly cell: number;
  /** How many cells above that the head is. */
  readonly stretch: number;
  readonly hasLeft: boolean;
  readonly setting: Setting;
}

export function firstSituation(station: Station): Situation {
  const { tiles } = station.level;
  const panels = station.sockets
    .map((cell) => tiles[cell])
    .map((tile) => ("panel" in tile ? tile.panel : NO_PANEL));
  const openDoors = tiles.reduce(
    (bits, tile) => (tile.kind === "door" && tile.isOpen ? bits | (1 << tile.colour) : bits),
    0,
  );
  return land(station, station.start, 0, { panels, carried: NO_PANEL, openDoors, springs: 0 });
}

/** Where a move leads, or null if it changes nothing. */
export function attempt(
  station: Station,
  supply: Supply,
  from: Situation,
  move: Move,
): Situation | null {
  if (move === "use") return swapPanel(station, from);
  if (move === "left" || move === "right")
    return roll(station, supply, from, move === "left" ? -1 : 1);
  const rise = move === "up" ? 1 : -1;
  const shaft = station.stopAt[from.cell];
  return shaft ? ride(station, supply, from, shaft, rise) : extend(station, from, rise);
}

export function headOf({ level }: Station, { cell, stretch }: Situation): number {
  return cell - stretch * level.width;
}

export function reachOf({ springs }: Setting): number {
  let count = 0;
  for (let bits = springs; bits > 0; bits >>= 1) count += bits & 1;
  return count;
}

export function isRunning(station: Station, supply: Supply, { motor }: Shaft): boolean {
  return motor === NOWHERE || isPowered(station, supply, motor);
}

/**
 * The cells that stop the bot from rolling one way. Only cells that it would enter are looked at,
 * which is why no field or door can close on it.
 */
export function obstaclesAt(
  station: Station,
  supply: Supply,
  from: Situation,
  dx: number,
): number[] {
  const obstacles = [];
  for (let rise = 0; rise <= from.stretch; rise++) {
    const cell = cellBeside(station.level, from.cell, dx, -rise);
    const emitter = cell === NOWHERE ? NOWHERE : station.emitterAt[cell];
    const hasField = emitter !== NOWHERE && isPowered(station, supply, emitter);
    if (hasField || isHard(station, from.setting, cell)) obstacles.push(cell);
  }
  return obstacles;
}

function isHard({ level }: Station, { openDoors }: Setting, cell: number): boolean {
  if (cell < 0 || cell >= level.tiles.length) return true;
  const tile = level.tiles[cell];
  return tile.kind === "door" ? !(openDoors & (1 << tile.colour)) : isSolid(tile);
}

function roll(station: Station, supply: Supply, from: Situation, dx: number): Situation | null {
  const { cell, stretch, setting } = from;
  const obstacles = obstaclesAt(station, supply, from, dx);
  if (obstacles.length === 0) return land(station, cell + dx, stretch, setting);

  let { openDoors } = setting;
  for (const obstacle of obstacles) {
    const tile = obstacle === NOWHERE ? null : station.level.tiles[obstacle];
    if (tile?.kind !== "button" || !isPowered(station, supply, obstacle)) continue;
    openDoors |= 1 << tile.colour;
    if (tile.closes !== null) openDoors &= ~(1 << tile.closes);
  }
  return openDoors === setting.openDoors
    ? null
    : land(station, cell, stretch, { ...setting, openDoors });
}

function ride(
  station: Station,
  supply: Supply,
  from: Situation,
  shaft: Shaft,
  rise: number,
): Situation | null {
  if (!isRunning(station, supply, shaft)) return null;
  if (shaft.isExit && rise > 0) return { ...from, cell: shaft.top, stretch: 0, hasLeft: true };
  const stop = shaft.stops.indexOf(from.cell) - rise;
  return stop in shaft.stops ? { ...from, cell: shaft.stops[stop], stretch: 0 } : null;
}

function extend(station: Station, from: Situation, rise: number): Situation | null {
  const { cell, setting } = from;
  const stretch = from.stretch + rise;
  if (stretch < 0 || stretch > reachOf(setting)) return null;
  if (rise > 0 && isHard(station, setting, cell - stretch * station.level.width)) return null;
  return land(station, cell, stretch, setting);
}

function swapPanel(station: Station, from: Situation): Situation | null {
  const { setting } = from;
  const head = headOf(station, from);
  if (!("panel" in station.level.tiles[head])) return null;
  const socket = station.sockets.indexOf(head);
  const carried = setting.panels[socket];
  if (carried === setting.carried) return null;
  return {
    ...from,
    setting: { ...setting, carried, panels: setting.panels.with(socket, setting.carried) },
  };
}

/** Drops to the floor, and collects every spring that the bot touches on the way. */
function land(station: Station, from: number, stretch: number, setting: Setting): Situation {
  const { width, tiles } = station.level;
  let cell = from;
  while (!station.stopAt[cell] && !isHard(station, setting, cell + width)) cell += width;
  let { springs } = setting;
  for (let touched = from - stretch * width; touched <= cell; touched += width) {
    if (tiles[touched].kind === "spring") springs |= 1 << station.springs.indexOf(touched);
  }
  return {
    cell,
    stretch,
    hasLeft: false,
    setting: springs === setting.springs ? setting : { ...setting, springs },
  };
}
