/** Whole seconds as `1:05`. */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Such as "45,300", whatever the player's language. */
export const formatPoints = (points: number): string => points.toLocaleString("en");

/** Such as "1 star" or "3 lives". */
export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

export const capitalised = (words: string): string => words[0].toUpperCase() + words.slice(1);

/** Such as "31 Jan 2027, 18:05", in the player's own time zone. */
export function formatMoment(time: number): string {
  return new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
}

const threeDigits = (value: number): string =>
  value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function formatMicroseconds(microseconds: number): string {
  if (microseconds >= 1e6) return `${threeDigits(microseconds / 1e6)} s`;
  return microseconds >= 1000
    ? `${threeDigits(microseconds / 1000)} ms`
    : `${threeDigits(microseconds)} µs`;
}

export function formatRatio(ratio: number): string {
  return ratio < 10 ? ratio.toFixed(2) : threeDigits(ratio);
}
