export interface Board {
  readonly width: number;
  readonly height: number;
  readonly pairs: readonly (readonly [number, number])[];
}

const BORDER = -1;

/**
 * Finds a tidy solution the plain way: a wire at a time and a cell at a time, turning back as soon as
 * a wire runs beside itself or leaves a dead end. It is the circuit kernel's baseline.
 */
export class PlainSolver {
  /** With a border. An empty cell is 0, and any other the number of its pair, from 1. */
  private readonly grid: Int32Array;
  /** Every wire's cells, one wire after another. */
  private readonly trail: Int32Array;
  private readonly ends: Int32Array;
  /** A terminal that still needs its wire. */
  private readonly isWaiting: Uint8Array;
  private readonly steps = new Int32Array(4);
  private pairCount = 0;
  private cellCount = 0;

  constructor(mostCells: number) {
    this.grid = new Int32Array(3 * (mostCells + 2));
    this.isWaiting = new Uint8Array(this.grid.length);
    this.trail = new Int32Array(mostCells + 1);
    this.ends = new Int32Array(mostCells);
  }

  /** Each pair's cells, from its first terminal to its second; empty if there is no tidy solution. */
  solve({ width, height, pairs }: Board): number[][] {
    const { grid, ends, trail } = this;
    const stride = width + 2;
    const placeOf = (cell: number): number => cell + stride + 1 + 2 * Math.floor(cell / width);
    [this.pairCount, this.cellCount] = [pairs.length, width * height];
    this.steps.set([-stride, 1, stride, -1]);
    grid.fill(BORDER);
    this.isWaiting.fill(0);
    for (let cell = 0; cell < this.cellCount; cell++) grid[placeOf(cell)] = 0;
    for (let end = 0; end < 2 * pairs.length; end++) {
      ends[end] = placeOf(pairs[end >> 1][end & 1]);
      grid[ends[end]] = 1 + (end >> 1);
      this.isWaiting[ends[end]] = 1;
    }
    if (!this.extend(ends[0], 0)) return [];
    const wires = pairs.map((): number[] => []);
    for (const at of trail.subarray(0, this.cellCount))
      wires[grid[at] - 1].push(at - stride - 1 - 2 * (Math.floor(at / stride) - 1));
    return wires;
  }

  private extend(at: number, laid: number): boolean {
    const { grid, steps, ends, trail } = this;
    const pair = grid[at];
    const goal = ends[2 * pair - 1];
    trail[laid] = at;
    if (at === goal)
      return pair === this.pairCount
        ? laid + 1 === this.cellCount
        : this.extend(ends[2 * pair], laid + 1);

    const wasWaiting = this.isWaiting[at];
    this.isWaiting[at] = 0;
    const isBesideGoal = Math.abs(at - goal) === 1 || Math.abs(at - goal) === steps[2];
    for (let way = 0; way < 4; way++) {
      const next = at + steps[way];
      if (isBesideGoal ? next !== goal : grid[next] !== 0 || this.touchesWire(next, at, goal))
        continue;
      grid[next] = pair;
      if (!this.leavesDeadEnd(at) && this.extend(next, laid + 1)) return true;
      if (next !== goal) grid[next] = 0;
    }
    this.isWaiting[at] = wasWaiting;
    return false;
  }

  private touchesWire(at: number, from: number, goal: number): boolean {
    for (let way = 0; way < 4; way++) {
      const beside = at + this.steps[way];
      if (this.grid[beside] === this.grid[from] && beside !== from && beside !== goal) return true;
    }
    return false;
  }

  /** Whether an empty neighbour of a cell that the wire has left has fewer than two ways in. */
  private leavesDeadEnd(left: number): boolean {
    const { grid, steps, isWaiting } = this;
    for (let way = 0; way < 4; way++) {
      const at = left + steps[way];
      if (grid[at] !== 0) continue;
      let ways = 0;
      for (let side = 0; side < 4; side++)
        ways += Number(grid[at + steps[side]] === 0) | isWaiting[at + steps[side]];
      if (ways < 2) return true;
    }
    return false;
  }
}
