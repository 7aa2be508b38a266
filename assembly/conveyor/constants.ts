// Imported by both the conveyor kernel and the host, so it holds only whole numbers.

/** Items keep this far apart along a line. Half a tile, in units that many speeds divide. */
export const SPACING = 120;
export const TILE = 240;
/** The farthest that a tunnel's exit may be from its entrance, in cells. */
export const TUNNEL_REACH = 6;
export const STORAGE_ROOM = 500;
export const MAX_PACE_TICKS = 100_000;
/** A reader shows an item for this long after it has passed. */
export const READER_TICKS = 120;
/** An outlet counts no further. */
export const MAX_STREAK = 1000;

/** A miner with two ores yields the second on the turns whose bits are set. Splitters cannot sort a prime period. */
export const SEAM_PATTERN = 0b0110100;
export const SEAM_PERIOD = 7;
/** In a snapshot, such a miner's turn is shifted up by this, over the ticks left of its job. */
export const SEAM_TURN_SHIFT = 17;

// Kinds of building. Saves hold these numbers, so they never change.
export const BELT = 0;
export const MINER = 1;
export const HUB = 2;
export const TRASH = 3;
export const BALANCER = 4;
export const MERGER = 5;
export const SPLITTER = 6;
export const TUNNEL_IN = 7;
export const TUNNEL_OUT = 8;
export const STORAGE = 9;
/** The kinds from here to the press take their inputs, work on them for a time, and put out products. */
export const CUTTER = 10;
export const QUAD_CUTTER = 11;
export const ROTATOR = 12;
export const BACK_ROTATOR = 13;
export const HALF_ROTATOR = 14;
export const PAINTER = 15;
export const PATIENT_PAINTER = 16;
export const MIXER = 17;
export const STACKER = 18;
export const PRESS = 19;
export const READER = 20;
export const FILTER = 21;
export const GATE = 22;
export const OUTLET = 23;

/** A form is a kind, shifted up by this, over the bits of FLIPPED and of a facing (0 north, 1 east…). */
export const KIND_SHIFT = 3;
export const FLIPPED = 4;

/**
 * A row for each kind: width, depth, the number of inputs, then the ports, inputs first. The hex
 * digits of a port are its cell's steps to the right and ahead of the building's anchor, and its
 * side: 0 ahead, 1 right, 2 behind, 3 left. Flipping a building swaps its right and left.
 */
// oxfmt-ignore
export const PLANS = [
  [1, 1, 0, 0x000], // belt
  [1, 1, 0, 0x000], // miner
  [4, 4, 16, 0x002, 0x102, 0x202, 0x302, 0x301, 0x311, 0x321, 0x331,
             0x330, 0x230, 0x130, 0x030, 0x033, 0x023, 0x013, 0x003], // hub
  [1, 1, 4, 0x000, 0x001, 0x002, 0x003], // trash
  [2, 1, 2, 0x002, 0x102, 0x000, 0x100], // balancer
  [1, 1, 2, 0x002, 0x001, 0x000], // merger
  [1, 1, 1, 0x002, 0x000, 0x001], // splitter
  [1, 1, 1, 0x002, 0x000], // tunnel in
  [1, 1, 1, 0x002, 0x000], // tunnel out
  [2, 2, 1, 0x002, 0x010, 0x110], // storage: the second output is its overflow
  [2, 1, 1, 0x002, 0x000, 0x100], // cutter: left half, right half
  [4, 1, 1, 0x002, 0x000, 0x100, 0x200, 0x300], // quad cutter
  [1, 1, 1, 0x002, 0x000], // rotator
  [1, 1, 1, 0x002, 0x000], // back rotator
  [1, 1, 1, 0x002, 0x000], // half rotator
  [2, 1, 2, 0x002, 0x102, 0x000], // painter: shape, dye
  [2, 1, 2, 0x002, 0x102, 0x000], // patient painter
  [2, 1, 2, 0x002, 0x102, 0x000], // mixer
  [2, 1, 2, 0x002, 0x102, 0x000], // stacker: bottom, top
  [2, 1, 2, 0x002, 0x102, 0x000], // press
  [1, 1, 1, 0x002, 0x000], // reader
  [1, 1, 1, 0x002, 0x000, 0x001], // filter: what matches, the rest
  [1, 1, 1, 0x002, 0x000], // gate
  [1, 1, 1, 0x002], // outlet
];
export const FIRST_PORT = 3;

/** Items are numbered: 0 is none, a dye is 1 + its red, green and blue bits, and shapes follow. */
export const FIRST_SHAPE = 9;

// What a survey says of a machine.
export const RUNNING = 0;
export const STARVED = 1;
export const JAMMED = 2;
export const DRY = 3;
export const MISFED = 4;

// The columns of the ledger.
export const MINED = 0;
export const MADE = 1;
export const USED = 2;
export const DELIVERED = 3;
export const TRASHED = 4;
export const SPILLED = 5;
export const CLEARED = 6;
