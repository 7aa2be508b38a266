import { CROSSOVER, EAST, NORTH, SOURCE, SOUTH, WEST } from "../../assembly/constants.ts";

const ALL = NORTH | EAST | SOUTH | WEST;

/** Power flood-fill in plain JavaScript, a cell at a time: the power kernel's oracle and baseline. */
export class ReferenceNetwork {
  private readonly wires: Uint8Array;
  private readonly live: Uint8Array;
  /** A crossover may enter twice. */
  private readonly stack: Int32Array;
  private sources: number[] = [];

  constructor(
    private readonly width: number,
    height: number,
    wires: Uint8Array,
  ) {
    this.wires = wires.slice();
    this.live = new Uint8Array(width * height);
    this.stack = new Int32Array(2 * width * height);
    for (const [cell, wire] of wires.entries()) if (wire & SOURCE) this.sources.push(cell);
  }

  setWire(cell: number, wire: number): void {
    if (this.wires[cell] & SOURCE) this.sources = this.sources.filter((other) => other !== cell);
    if (wire & SOURCE) this.sources.push(cell);
    this.wires[cell] = wire;
  }

  /** The next call overwrites the result. */
  liveArms(): Uint8Array {
    const { width, wires, live, stack } = this;
    live.fill(0);
    let top = 0;
    for (const cell of this.sources) live[(stack[top++] = cell)] = wires[cell] & ALL;
    while (top > 0) {
      const cell = stack[--top];
      const arms = live[cell];
      const x = cell % width;
      const north = cell - width;
      const south = cell + width;
      if (arms & NORTH && north >= 0 && wires[north] & ~live[north] & SOUTH) {
        live[(stack[top++] = north)] |= conductor(wires[north], NORTH | SOUTH);
      }
      if (arms & SOUTH && south < wires.length && wires[south] & ~live[south] & NORTH) {
        live[(stack[top++] = south)] |= conductor(wires[south], NORTH | SOUTH);
      }
      if (arms & WEST && x > 0 && wires[cell - 1] & ~live[cell - 1] & EAST) {
        live[(stack[top++] = cell - 1)] |= conductor(wires[cell - 1], EAST | WEST);
      }
      if (arms & EAST && x < width - 1 && wires[cell + 1] & ~live[cell + 1] & WEST) {
        live[(stack[top++] = cell + 1)] |= conductor(wires[cell + 1], EAST | WEST);
      }
    }
    return live;
  }
}

/** The arms of a wire that take power which arrives along an axis. */
function conductor(wire: number, axis: number): number {
  return wire & (wire & CROSSOVER ? axis : ALL);
}
