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
