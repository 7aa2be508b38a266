import { CELLS, type Direction, EAST, NORTH, SOUTH, WEST } from "./geometry.ts";

export const ARENA_IDS = ["garden", "works", "pond", "hollow", "cove"] as const;
export type ArenaId = (typeof ARENA_IDS)[number];

export type Floor =
  | { readonly kind: "wall" | "clear" | "soil" | "ice" | "tunnel" }
  | { readonly kind: "belt"; readonly forward: Direction; readonly backward: Direction }
  | { readonly kind: "warp"; readonly pair: number; readonly exit: number };

// # wall    . soil, which may hold a crate    _ kept clear    ~ ice, which may hold a crate
// ^ > v < belt    a b warp, to the cell diagonally opposite    = tunnel
const LAYOUTS: Record<ArenaId, string> = {
  garden: `
    #################
    #___.........___#
    #_#_#.#.#.#.#_#_#
    #__...........__#
    #.#.#.#.#.#.#.#.#
    #...............#
    #.#.#.#.#.#.#.#.#
    #...............#
    #.#.#.#.#.#.#.#.#
    #__...........__#
    #_#_#.#.#.#.#_#_#
    #___.........___#
    #################`,
  works: `
    #################
    #___.........___#
    #_#_#.#.#.#.#_#_#
    #__..>>>>>>v..__#
    #.#.#^#.#.#v#.#.#
    #....^.....v....#
    #.#.#^#.#.#v#.#.#
    #....^.....v....#
    #.#.#^#.#.#v#.#.#
    #__..^<<<<<<..__#
    #_#_#.#.#.#.#_#_#
    #___.........___#
    #################`,
  pond: `
    #################
    #___.........___#
    #_#_#.#~#~#.#_#_#
    #__..~~~~~~~..__#
    #.#.#~#~~~#~#.#.#
    #..~~~~~~~~~~~..#
    #.#~#~~~#~~~#~#.#
    #..~~~~~~~~~~~..#
    #.#.#~#~~~#~#.#.#
    #__..~~~~~~~..__#
    #_#_#.#~#~#.#_#_#
    #___.........___#
    #################`,
  hollow: `
    #################
    #___.........___#
    #_#_#.#.#.#.#_#_#
    #__..a.....b..__#
    #.#.#.#.#.#.#.#.#
    #......___......#
    #.#.#.#___#.#.#.#
    #......___......#
    #.#.#.#.#.#.#.#.#
    #__..b.....a..__#
    #_#_#.#.#.#.#_#_#
    #___.........___#
    #################`,
  cove: `
    #################
    #___.........___#
    #_#_#.#.#.#.#_#_#
    #__...=====...__#
    #.#.#.#.#.#.#.#.#
    #..=.........=..#
    #.#=#.#.#.#.#=#.#
    #..=.........=..#
    #.#.#.#.#.#.#.#.#
    #__...=====...__#
    #_#_#.#.#.#.#_#_#
    #___.........___#
    #################`,
};

const PLAIN_FLOORS = { "#": "wall", _: "clear", ".": "soil", "~": "ice", "=": "tunnel" } as const;
const BELT_ARROWS = { "^": NORTH, ">": EAST, v: SOUTH, "<": WEST } as const;
/** A ring run backwards turns the other way, which is its own image in a left-right mirror. */
const MIRRORED_ARROWS = { "^": NORTH, ">": WEST, v: SOUTH, "<": EAST } as const;
type Arrow = keyof typeof BELT_ARROWS;

function parseLayout(layout: string): Floor[] {
  const rows = layout.trim().split(/\s+/);
  const mirrored = rows.flatMap((row) => row.split("").reverse());
  return rows
    .flatMap((row) => row.split(""))
    .map((symbol, cell): Floor => {
      if (symbol in PLAIN_FLOORS)
        return { kind: PLAIN_FLOORS[symbol as keyof typeof PLAIN_FLOORS] };
      if (symbol in BELT_ARROWS) {
        const backward = MIRRORED_ARROWS[mirrored[cell] as Arrow];
        return { kind: "belt", forward: BELT_ARROWS[symbol as Arrow], backward };
      }
      return { kind: "warp", pair: "ab".indexOf(symbol), exit: CELLS - 1 - cell };
    });
}

/** What lies in each cell of each arena. It never changes in play. */
export const FLOORS = Object.fromEntries(
  ARENA_IDS.map((id) => [id, parseLayout(LAYOUTS[id])]),
) as Readonly<Record<ArenaId, Floor[]>>;
