/** The date in UTC as digits, such as 20270131. */
export function dailySeed(now: Date): number {
  return Number(now.toISOString().slice(0, 10).replaceAll("-", ""));
}
