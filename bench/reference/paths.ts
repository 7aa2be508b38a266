import { DIAGONAL_COST, STRAIGHT_COST } from "../../assembly/constants.ts";

const STEPS_X = Int8Array.of(0, -1, 1, 0, -1, 1, -1, 1);
const STEPS_Y = Int8Array.of(-1, 0, 0, 1, -1, -1, 1, 1);

/** A* over a binary heap in plain JavaScript: the baseline for `grid.path`. */
export class ReferencePaths {
  private readonly costs: Float64Array;
  private readonly onwards: Int32Array;
  private readonly searches: Uint32Array;
  private readonly heap: Int32Array;
  private readonly ranks: Float64Array;
  private readonly slots: Int32Array;
  private search = 0;

  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly walls: Uint8Array,
  ) {
    this.costs = new Float64Array(walls.length);
    this.onwards = new Int32Array(walls.length);
    this.searches = new Uint32Array(walls.length);
    this.heap = new Int32Array(walls.length);
    this.ranks = new Float64Array(walls.length);
    this.slots = new Int32Array(walls.length);
  }

  /** The next call overwrites the result. */
  path(from: number, to: number, isDiagonal: boolean): Int32Array | null {
    const { width, height, walls, costs, onwards, searches, heap, slots } = this;
    if (walls[from] || walls[to]) return null;
    const search = ++this.search;
    const shortcut = isDiagonal ? 2 * STRAIGHT_COST - DIAGONAL_COST : 0;
    const fromX = from % width;
    const fromY = (from / width) | 0;
    searches[to] = search;
    costs[to] = 0;
    this.put(0, to, 0);

    for (let size = 1; size > 0;) {
      const cell = heap[0];
      if (cell === from) return this.list(from, to);
      this.sinkLast(--size);
      const cellX = cell % width;
      const cellY = (cell / width) | 0;
      for (let way = 0; way < (isDiagonal ? 8 : 4); way++) {
        const x = cellX + STEPS_X[way];
        const y = cellY + STEPS_Y[way];
        const next = y * width + x;
        if (x < 0 || y < 0 || x >= width || y >= height || walls[next]) continue;
        if (way >= 4 && (walls[cellY * width + x] || walls[y * width + cellX])) continue;
        const cost = costs[cell] + (way < 4 ? STRAIGHT_COST : DIAGONAL_COST);
        const isKnown = searches[next] === search;
        if (isKnown && costs[next] <= cost) continue;
        searches[next] = search;
        costs[next] = cost;
        onwards[next] = cell;
        const across = Math.abs(x - fromX);
        const down = Math.abs(y - fromY);
        const rest = (across + down) * STRAIGHT_COST - Math.min(across, down) * shortcut;
        this.rise(isKnown ? slots[next] : size++, next, cost + rest);
      }
    }
    return null;
  }

  private list(from: number, to: number): Int32Array {
    const { heap: path, onwards } = this;
    let length = 0;
    for (let cell = from; cell !== to; cell = onwards[cell]) path[length++] = cell;
    path[length] = to;
    return path.subarray(0, length + 1);
  }

  private rise(from: number, cell: number, rank: number): void {
    const { heap, ranks } = this;
    let slot = from;
    for (let above = (slot - 1) >> 1; slot > 0 && ranks[above] >= rank; above = (slot - 1) >> 1) {
      this.put(slot, heap[above], ranks[above]);
      slot = above;
    }
    this.put(slot, cell, rank);
  }

  private sinkLast(last: number): void {
    const { heap, ranks } = this;
    let slot = 0;
    for (let child = 1; child < last; child = 2 * slot + 1) {
      if (ranks[child + 1] < ranks[child]) child++;
      if (ranks[child] >= ranks[last]) break;
      this.put(slot, heap[child], ranks[child]);
      slot = child;
    }
    this.put(slot, heap[last], ranks[last]);
  }

  private put(slot: number, cell: number, rank: number): void {
    this.heap[slot] = cell;
    this.ranks[slot] = rank;
    this.slots[cell] = slot;
  }
}
