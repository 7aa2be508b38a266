// Easing and randomness for things that only show. Rules never see any of it.

export const clamp = (value: number, min = 0, max = 1): number =>
  Math.min(Math.max(value, min), max);

export const lerp = (from: number, to: number, share: number): number => from + (to - from) * share;

export const easeOut = (share: number): number => 1 - (1 - clamp(share)) ** 3;

/** Goes a little past 1 and comes back. */
export function overshoot(share: number): number {
  const left = clamp(share) - 1;
  return 1 + 2.7 * left ** 3 + 1.7 * left ** 2;
}

/** Rises from 0 to 1 and falls again, like a thrown thing. */
export const arc = (share: number): number => 4 * clamp(share) * (1 - clamp(share));

/** The share of a gap that closes in so many seconds, if half of it goes in `halfLife`. */
export const glide = (seconds: number, halfLife: number): number => 1 - 0.5 ** (seconds / halfLife);

export const between = (min: number, max: number): number => lerp(min, max, Math.random());

/** A number from 0 to 1 that is always the same for the same arguments: for scenery. */
export function noise(x: number, y = 0, salt = 0): number {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7 + 1) * 43758.5453;
  return wave - Math.floor(wave);
}

export function oneOf<Item>(items: readonly Item[], share: number): Item {
  return items[Math.floor(share * items.length) % items.length];
}

/** A screen shake that dies away. */
export class Shake {
  x = 0;
  y = 0;
  private strength = 0;

  add(strength: number): void {
    this.strength = Math.max(this.strength, strength);
  }

  advance(seconds: number): void {
    if (seconds === 0) return;
    this.strength *= 1 - glide(seconds, 0.07);
    this.x = between(-1, 1) * this.strength;
    this.y = between(-1, 1) * this.strength;
  }
}
