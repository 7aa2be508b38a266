/** Breadth-first distances in plain JavaScript: the path kernel's oracle and baseline. */
export class ReferenceGrid {
  private readonly walls: Uint8Array;
  private readonly steps: Int32Array;
  private readonly queue: Int32Array;

  constructor(
    private readonly width: number,
    height: number,
    walls: Uint8Array,
  ) {
    this.walls = walls.slice();
    this.steps = new Int32Array(width * height);
    this.queue = new Int32Array(width * height);
  }

  setWall(cell: number, isWall: boolean): void {
    this.walls[cell] = Number(isWall);
  }

  /** The next call overwrites the result. */
  distances(start: number): Int32Array {
    const { width, walls, steps, queue } = this;
    steps.fill(-1);
    if (walls[start]) return steps;
    steps[start] = 0;
    queue[0] = start;
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head];
      const x = cell % width;
      const distance = steps[cell] + 1;
      const north = cell - width;
      const south = cell + width;
      if (north >= 0 && !walls[north] && steps[north] < 0) {
        steps[(queue[tail++] = north)] = distance;
      }
      if (x > 0 && !walls[cell - 1] && steps[cell - 1] < 0) {
        steps[(queue[tail++] = cell - 1)] = distance;
      }
      if (x < width - 1 && !walls[cell + 1] && steps[cell + 1] < 0) {
        steps[(queue[tail++] = cell + 1)] = distance;
      }
      if (south < steps.length && !walls[south] && steps[south] < 0) {
        steps[(queue[tail++] = south)] = distance;
      }
    }
    return steps;
  }
}
