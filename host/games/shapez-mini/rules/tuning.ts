import type { Kind } from "./pieces.ts";

export const MAP_SIDE = 512;

export const TRACKS = ["belts", "mining", "shaping", "finishing"] as const;
export type Track = (typeof TRACKS)[number];

/** So many of the shape that a level asks for. */
type Price = readonly [level: number, count: number];

export const TUNING = {
  /** A belt's ticks per item at each tier: from 3 to 10 items a second. */
  tierTicks: [20, 15, 12, 10, 8, 6],

  /** The track that speeds each machine up, and how many of it fill a belt of the same tier. */
  machines: {
    miner: ["mining", 4],
    cutter: ["shaping", 3],
    quadCutter: ["shaping", 4],
    rotator: ["shaping", 2],
    backRotator: ["shaping", 2],
    halfRotator: ["shaping", 2],
    mixer: ["finishing", 4],
    painter: ["finishing", 5],
    patientPainter: ["finishing", 5],
    stacker: ["finishing", 6],
    press: ["finishing", 8],
  } as Partial<Record<Kind, readonly [track: Track, perBelt: number]>>,

  /** What each tier after the first costs. */
  // prettier-ignore
  prices: {
    belts:     [[[1, 60]], [[4, 300]],           [[9, 400], [1, 800]],   [[13, 700], [4, 1500]], [[19, 1200], [9, 1500]]],
    mining:    [[[1, 40]], [[3, 150], [2, 100]], [[7, 400], [4, 500]],   [[12, 600], [7, 1000]], [[18, 1200], [11, 1500]]],
    shaping:   [[[2, 50]], [[5, 150], [6, 120]], [[8, 400], [3, 500]],   [[15, 700], [6, 1000]], [[20, 1200], [8, 1500]]],
    finishing: [[[7, 90]], [[8, 200], [9, 150]], [[11, 400], [10, 300]], [[16, 700], [10, 900]], [[22, 1200], [14, 1500]]],
  } as Record<Track, readonly (readonly Price[])[]>,

  /** The factory's ticks to each of the game's: paused, ordinary and fast. */
  speeds: [0, 1, 4],

  /** A generated goal asks for this many, and this many more for each level past the last. */
  endlessCount: 800,
  endlessCountStep: 50,
} as const;

export const TOP_TIER = TUNING.tierTicks.length - 1;
