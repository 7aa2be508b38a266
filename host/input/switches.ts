/** More than this many changes between two ticks is no longer a person tapping. */
const MAX_PENDING_CHANGES = 4;

interface Switch {
  /** What the device says now. */
  isDown: boolean;
  /** Changes that ticks have yet to see. */
  pending: number;
  /** When ticks saw it go down, counted in presses; 0 while they see it up. */
  downSince: number;
}

/**
 * Keys and buttons as ticks see them. A tick sees at most one change of each, so a tap shorter than
 * a tick is still down for one, and a quick double tap is still two.
 */
export class Switches {
  private readonly switches = new Map<string, Switch>();
  private presses = 0;
  private pressesBeforeTick = 0;

  set(name: string, isDown: boolean): void {
    const known = this.switches.get(name) ?? { isDown: false, pending: 0, downSince: 0 };
    if (known.isDown === isDown) return;
    known.isDown = isDown;
    known.pending += known.pending < MAX_PENDING_CHANGES ? 1 : -1;
    // Moving it to the end keeps the map in the order of the latest changes.
    this.switches.delete(name);
    this.switches.set(name, known);
  }

  nextTick(): void {
    this.pressesBeforeTick = this.presses;
    for (const each of this.switches.values()) {
      if (each.pending === 0) continue;
      each.pending--;
      each.downSince = each.downSince === 0 ? ++this.presses : 0;
    }
  }

  /** 0 if it is up, and otherwise a number that is larger for later presses. */
  downSince(name: string): number {
    return this.switches.get(name)?.downSince ?? 0;
  }

  /** Whether it went down on this very tick. */
  wasPressed(name: string): boolean {
    return this.downSince(name) > this.pressesBeforeTick;
  }

  releaseAll(): void {
    this.switches.clear();
  }
}
