import { BELT, PLANS, SPACING } from "./constants";

export let now: i64 = 0;
/** How far the belts have run in all. */
export let odometer: i64 = 0;
/** Units a tick. It divides SPACING, so a full belt hands on an item every so many ticks exactly. */
export let beltSpeed = SPACING / 20;

/** For each kind, the ticks that one item takes. */
const paces = new StaticArray<i32>(PLANS.length).fill(60);

export function advanceClock(): void {
  now++;
  odometer += beltSpeed;
}

export function paceOf(kind: i32): i32 {
  return paces[kind];
}

export function setPace(kind: i32, ticks: i32): void {
  if (kind === BELT) beltSpeed = SPACING / ticks;
  else paces[kind] = ticks;
}
