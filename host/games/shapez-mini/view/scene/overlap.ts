import type { Area } from "../../rules/pieces.ts";

/** With a `margin`, areas that are less than so many cells apart count too. */
export function overlap(one: Area, other: Area, margin = 0): boolean {
  return (
    one.left < other.right + margin &&
    other.left < one.right + margin &&
    one.top < other.bottom + margin &&
    other.top < one.bottom + margin
  );
}
