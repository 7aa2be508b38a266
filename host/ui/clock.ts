/** Whole seconds as `1:05`. */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** The date in UTC as digits, such as 20270131. */
export function dailySeed(now: Date): number {
  return Number(now.toISOString().slice(0, 10).replaceAll("-", ""));
}
