// A building is one fixed record, followed in memory by the address of each track's line, and then by
// the tracks, which a tick never reads. A belt has one track, a tile long. A machine has one for each
// port, which runs between the edge of a cell and its middle, so an item is always well under a machine
// before it vanishes.

import { BELT, CUTTER, FIRST_PORT, FLIPPED, KIND_SHIFT, PLANS, PRESS } from "./constants";
import { LineOf } from "./line";
import { allocate, release } from "./pool";

export type Line = LineOf<Track, Building>;

@unmanaged
export class Track {
  building: Building;
  /** Where its building keeps its line. */
  lineAddress: usize;
  previous: Track | null;
  next: Track | null;
  cell: i32;
  /** Where it begins on its line. */
  start: i32;
  /** In the middle of an edit, its items wait in a list. */
  firstLoose: i32;
  length: i32;
  looseCount: i32;
  /** The side of its cell that a port opens on, or that a belt leaves by. */
  side: i32;

  /** Null only in the middle of an edit. */
  get line(): Line | null {
    return changetype<Line | null>(load<usize>(this.lineAddress));
  }

  set line(line: Line | null) {
    store<usize>(this.lineAddress, changetype<usize>(line));
  }

  get isInput(): bool {
    return changetype<usize>(this) < this.building.trackAddress(this.building.inputCount);
  }

  /** The first position past it. The very end of a line counts as part of the port there. */
  get end(): i32 {
    return this.start + this.length + i32(this.isInput);
  }
}

@unmanaged
export class Building {
  /** When its job is done. For a machine without jobs, when it last moved an item. */
  doneAt: i64;
  /** Where it is in the schedule, or 0 if it is not there, and the low half of the tick that it waits for. */
  listing: usize;
  wakeAt: i32;
  /**
   * What it is working on. `first` is also a miner's ore, a storage's item, a reader's reading and
   * what an outlet wants. `second` is also a miner's other ore, and the item of a signal.
   */
  first: i32;
  second: i32;
  cell: i32;
  /** How many a storage holds. */
  stock: i32;
  form: i32;
  inputCount: i32;
  trackCount: i32;
  /**
   * For a router, bit 0 is the input and bit 1 the output whose turn it is. It is also a miner's
   * place in its seam, an outlet's streak, and 1 for a filter or gate whose signal is on.
   */
  turns: i32;
  /** The side that a belt is fed from. */
  entry: i32;
  /** Whether the last thing that it was given was of the wrong sort. */
  isMisfed: bool;
  /** Marks a building that an edit has removed and will free at its end. */
  isGone: bool;
  /** A bit for each input that can have an item. A tick reads no other, and most of a hub's are bare. */
  private fedBits: u16;

  static create(cell: i32, form: i32): Building {
    const plan = PLANS[form >> KIND_SHIFT];
    const trackCount = plan.length - FIRST_PORT;
    const building = changetype<Building>(allocate(bytesFor(trackCount)));
    building.cell = cell;
    building.form = form;
    building.inputCount = plan[2];
    building.trackCount = trackCount;
    for (let index = 0; index < trackCount; index++)
      building.track(index).lineAddress = building.lineAddress(index);
    return building;
  }

  destroy(): void {
    release(changetype<usize>(this), bytesFor(this.trackCount));
  }

  get kind(): i32 {
    return this.form >> KIND_SHIFT;
  }

  get facing(): i32 {
    return this.form & 3;
  }

  get isBelt(): bool {
    return this.kind === BELT;
  }

  get isProcessor(): bool {
    return u32(this.kind - CUTTER) <= u32(PRESS - CUTTER);
  }

  get fedInputs(): i32 {
    return i32(this.fedBits);
  }

  setFed(input: Track, isFed: bool): void {
    const index = i32(input.lineAddress - this.lineAddress(0)) >> 2;
    this.fedBits = u16((this.fedInputs & ~(1 << index)) | (i32(isFed) << index));
  }

  get outputCount(): i32 {
    return this.trackCount - this.inputCount;
  }

  trackAddress(index: i32): usize {
    return this.lineAddress(this.trackCount) + index * offsetof<Track>();
  }

  lineAddress(index: i32): usize {
    return changetype<usize>(this) + LINES + (index << 2);
  }

  /** That of any track. */
  line(index: i32): Line {
    assert(u32(index) < u32(this.trackCount));
    return changetype<Line>(load<usize>(changetype<usize>(this) + (index << 2), LINES));
  }

  track(index: i32): Track {
    assert(u32(index) < u32(this.trackCount));
    return changetype<Track>(this.trackAddress(index));
  }

  input(index: i32): Line {
    return this.line(index);
  }

  output(index: i32): Line {
    return this.line(this.inputCount + index);
  }
}

const LINES = 56;

function bytesFor(trackCount: i32): i32 {
  assert(i32(offsetof<Building>()) <= LINES);
  return LINES + trackCount * (4 + i32(offsetof<Track>()));
}

/** The compass side of a building's own side: 0 ahead, 1 right, 2 behind, 3 left. */
export function compassOf(form: i32, side: i32): i32 {
  return (form + (form & FLIPPED ? 4 - side : side)) & 3;
}
