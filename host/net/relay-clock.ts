import { TICK_MS } from "./limits.ts";
import type { Pulse } from "./protocol.ts";

const SAMPLES = 12;
/** Of the pulses, this share arrive by the tick that is expected. A stall spoils only a few of them. */
const ON_TIME_SHARE = 0.7;

function quantile(values: readonly number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.floor(share * (values.length - 1))];
}

/**
 * Learns from pulses at which of the relay's ticks a message would arrive. It assumes nothing about
 * the way back.
 */
export class RelayClock {
  private offsets: number[] = [];
  private trips: number[] = [];
  private epoch = -1;

  /** There and back. */
  get delayMs(): number {
    return this.trips.length > 0 ? quantile(this.trips, 0.5) : 0;
  }

  learn({ sentMs, tick, epoch }: Pulse, nowMs: number): void {
    this.trips = [...this.trips, nowMs - sentMs].slice(-SAMPLES);
    if (epoch !== this.epoch || tick === null) this.offsets = [];
    this.epoch = epoch;
    if (tick !== null) this.offsets = [...this.offsets, tick - sentMs / TICK_MS].slice(-SAMPLES);
  }

  forget(): void {
    this.offsets = [];
  }

  /** Of a message sent now. Null if that is not known, or the match stands still. */
  arrivalTick(nowMs: number): number | null {
    if (this.offsets.length === 0) return null;
    return nowMs / TICK_MS + quantile(this.offsets, ON_TIME_SHARE);
  }
}
