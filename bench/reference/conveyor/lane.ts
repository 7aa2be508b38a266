import { SPACING } from "../../../assembly/conveyor/constants.ts";

/** A run of track on which every item has a position of its own, and is moved on every tick. */
export class Lane {
  count = 0;
  private head = 0;
  readonly mask: number;
  private readonly positions: Int32Array;
  private readonly items: string[];

  constructor(
    readonly length: number,
    /** As far as the head may go; a loop has no such place. */
    readonly stop: number | null,
  ) {
    const room = 2 ** Math.ceil(Math.log2(length / SPACING + 1));
    this.mask = room - 1;
    this.positions = new Int32Array(room);
    this.items = new Array<string>(room).fill("");
  }

  positionAt(index: number): number {
    return this.positions[(this.head + index) & this.mask];
  }

  itemAt(index: number): string {
    return this.items[(this.head + index) & this.mask];
  }

  move(speed: number): void {
    const { positions, mask, head, count } = this;
    let limit = this.stop ?? 2 * this.length;
    for (let index = head; index < head + count; index++) {
      const from = positions[index & mask];
      const to = Math.max(from, Math.min(from + speed, limit));
      positions[index & mask] = to;
      limit = to - SPACING;
    }
    if (this.stop === null && this.arrival !== "") {
      const position = this.positionAt(0) - this.length;
      this.add(this.take(), position);
    }
  }

  get arrival(): string {
    return this.count > 0 && this.positions[this.head] >= this.length ? this.items[this.head] : "";
  }

  get hasRoom(): boolean {
    return this.count === 0 || this.positionAt(this.count - 1) >= SPACING;
  }

  add(item: string, position = 0): void {
    const slot = (this.head + this.count++) & this.mask;
    this.positions[slot] = position;
    this.items[slot] = item;
  }

  take(): string {
    const item = this.items[this.head];
    this.head = (this.head + 1) & this.mask;
    this.count--;
    return item;
  }
}
