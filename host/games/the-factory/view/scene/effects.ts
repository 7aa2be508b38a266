import { Particles } from "../../../../gfx/particles.ts";
import type { Point } from "../../rules/geometry.ts";
import type { Bit } from "../art/bursts.ts";
import type { Figure } from "../art/figure.ts";
import type { Easel } from "./easel.ts";

/** A short animation. `share` runs from 0 to 1 over its life. */
export interface Flourish {
  readonly seconds: number;
  readonly delay?: number;
  /** Whether it goes under the actors. */
  readonly isLow?: boolean;
  readonly draw?: (easel: Easel, share: number) => void;
  readonly onEnd?: () => void;
}

export interface Stain extends Point {
  readonly figure: Figure;
}

/** All that only shows: flying bits, short animations, and the stains that they leave. */
export class Effects {
  readonly bits = new Particles<Bit>();
  /** These wait for the next frame, which stamps them into the ground. */
  readonly stains: Stain[] = [];
  private flourishes: { readonly flourish: Flourish; age: number }[] = [];

  add(flourish: Flourish): void {
    this.flourishes.push({ flourish, age: -(flourish.delay ?? 0) });
  }

  after(seconds: number, onEnd: () => void): void {
    this.add({ seconds, onEnd });
  }

  /** Call after drawing, so that each is drawn at least once, however slow the frame. */
  advance(seconds: number): void {
    const ended = this.flourishes.filter((each) => (each.age += seconds) >= each.flourish.seconds);
    this.flourishes = this.flourishes.filter((each) => !ended.includes(each));
    for (const { flourish } of ended) flourish.onEnd?.();
  }

  draw(easel: Easel, low: boolean): void {
    for (const { flourish, age } of this.flourishes) {
      if (age >= 0 && (flourish.isLow ?? false) === low)
        flourish.draw?.(easel, age / flourish.seconds);
    }
  }
}
