// The power kernel's own algorithm in JavaScript, to tell its gain from the language's. JavaScript
// has no fast 64-bit integer and no vectors, so a tile is 8×4 cells and the readout goes four at a time.

import { CROSSOVER, EAST, NORTH, SOURCE, SOUTH, WEST } from "../../assembly/constants.ts";

const LAST_COLUMN = 0x80808080 | 0;

/** For four bits, four bytes of ones or zeros. */
const MASKS = Int32Array.from({ length: 16 }, (_, bits) =>
  [0, 1, 2, 3].reduce((mask, bit) => (bits & (1 << bit) ? mask | (0xff << (8 * bit)) : mask), 0),
);
const ROW_ARMS = (EAST | WEST) * 0x01010101;
const COLUMN_ARMS = (NORTH | SOUTH) * 0x01010101;

function runAlong(from: number, links: number, step: number): number {
  const twos = links & (links >>> step);
  let live = from | ((from & links) << step) | ((from >>> step) & links);
  live |= ((live & twos) << (2 * step)) | ((live >>> (2 * step)) & twos);
  if (step > 1) return live;
  const fours = twos & (twos >>> 2);
  return live | ((live & fours) << 4) | ((live >>> 4) & fours);
}

/** Its width is a multiple of eight. */
export class TiledNetwork {
  private readonly stride: number;
  private readonly wires: Uint8Array;
  private readonly live: Uint8Array;
  private readonly wireWords: Int32Array;
  private readonly liveWords: Int32Array;
  private readonly east: Int32Array;
  private readonly south: Int32Array;
  private readonly joints: Int32Array;
  private readonly sources: Int32Array;
  private readonly rows: Int32Array;
  private readonly columns: Int32Array;
  private readonly ring: Int32Array;
  private readonly isQueued: Uint8Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
    wires: Uint8Array,
  ) {
    this.stride = width >> 3;
    const tiles = this.stride * (((height + 3) >> 2) + 2);
    this.wires = wires.slice();
    this.live = new Uint8Array(wires.length);
    this.wireWords = new Int32Array(this.wires.buffer);
    this.liveWords = new Int32Array(this.live.buffer);
    this.east = new Int32Array(tiles);
    this.south = new Int32Array(tiles);
    this.joints = new Int32Array(tiles);
    this.sources = new Int32Array(tiles);
    this.rows = new Int32Array(tiles);
    this.columns = new Int32Array(tiles);
    this.ring = new Int32Array(1 << (32 - Math.clz32(tiles)));
    this.isQueued = new Uint8Array(tiles);
    for (let cell = 0; cell < wires.length; cell++) this.pack(cell);
  }

  setWire(cell: number, wire: number): void {
    this.wires[cell] = wire;
    for (const each of [cell, cell - 1, cell - this.width]) if (each >= 0) this.pack(each);
  }

  /** The next call overwrites the result. */
  liveArms(): Uint8Array {
    this.flood();
    const { rows, columns, wireWords, liveWords, stride, height } = this;
    for (let y = 0, word = 0; y < height; y++) {
      const first = ((y >> 2) + 1) * stride;
      const shift = (y & 3) << 3;
      for (let tile = first; tile < first + stride; tile++, word += 2) {
        const along = rows[tile] >>> shift;
        const down = columns[tile] >>> shift;
        liveWords[word] =
          wireWords[word] & ((MASKS[along & 15] & ROW_ARMS) | (MASKS[down & 15] & COLUMN_ARMS));
        liveWords[word + 1] =
          wireWords[word + 1] &
          ((MASKS[(along >> 4) & 15] & ROW_ARMS) | (MASKS[(down >> 4) & 15] & COLUMN_ARMS));
      }
    }
    return this.live;
  }

  private flood(): void {
    const { rows, columns, east, south, joints, sources, ring, isQueued, stride } = this;
    const wrap = ring.length - 1;
    rows.set(sources);
    columns.set(sources);
    let tail = 0;
    for (let tile = 0; tile < sources.length; tile++)
      if (sources[tile]) isQueued[(ring[tail++] = tile)] = 1;

    for (let head = 0; head !== tail; head = (head + 1) & wrap) {
      const tile = ring[head];
      isQueued[tile] = 0;
      const turns = joints[tile];
      const rowLinks = east[tile] & ~LAST_COLUMN;
      let down = columns[tile];
      let along = rows[tile] | (down & turns);
      let before;
      do {
        before = runAlong(along, rowLinks, 1);
        down = runAlong(down | (before & turns), south[tile], 8);
        along = before | (down & turns);
      } while (along !== before);
      rows[tile] = along;
      columns[tile] = down;
      tail = this.feed(rows, tile + 1, (along & east[tile] & LAST_COLUMN) >>> 7, tail);
      tail = this.feed(rows, tile - 1, (along << 7) & east[tile - 1] & LAST_COLUMN, tail);
      tail = this.feed(columns, tile + stride, (down & south[tile]) >>> 24, tail);
      tail = this.feed(columns, tile - stride, (down << 24) & south[tile - stride], tail);
    }
  }

  /** Returns the queue's new tail. */
  private feed(plane: Int32Array, tile: number, power: number, tail: number): number {
    if (!(power & ~plane[tile])) return tail;
    plane[tile] |= power;
    if (this.isQueued[tile]) return tail;
    this.isQueued[(this.ring[tail] = tile)] = 1;
    return (tail + 1) & (this.ring.length - 1);
  }

  private pack(cell: number): void {
    const { wires, width, height } = this;
    const x = cell % width;
    const y = (cell / width) | 0;
    const tile = ((y >> 2) + 1) * this.stride + (x >> 3);
    const bit = 1 << (((y & 3) << 3) | (x & 7));
    const wire = wires[cell];
    mark(this.east, tile, bit, x < width - 1 && wire & EAST && wires[cell + 1] & WEST);
    mark(this.south, tile, bit, y < height - 1 && wire & SOUTH && wires[cell + width] & NORTH);
    mark(this.joints, tile, bit, !(wire & CROSSOVER));
    mark(this.sources, tile, bit, wire & SOURCE);
  }
}

function mark(plane: Int32Array, tile: number, bit: number, isSet: boolean | number): void {
  plane[tile] = isSet ? plane[tile] | bit : plane[tile] & ~bit;
}
