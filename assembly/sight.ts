// Line of sight between cell centres, by an exact walk over every cell that the line enters.
//
// A line that spans `across` columns and `down` rows meets its next column boundary at the share
// (2x + 1) / (2 across) of its length, and its next row boundary at (2y + 1) / (2 down). `lead` is
// their difference with the denominators multiplied out. It is a whole number, so there is no
// rounding to break the symmetry, and it is zero exactly when the line goes through a corner.

import { walls, width } from "./walls";

export function gridCanSee(from: i32, to: i32): bool {
  const solid = walls;
  if (solid[from] || solid[to]) return false;

  const east = (to % width) - (from % width);
  const south = to / width - from / width;
  const across = abs(east);
  const down = abs(south);
  const stepX = east < 0 ? -1 : 1;
  const stepY = south < 0 ? -width : width;

  let lead = across - down;
  for (let cell = from; cell !== to;) {
    if (lead > 0) {
      cell += stepX;
      lead -= 2 * down;
    } else if (lead < 0) {
      cell += stepY;
      lead += 2 * across;
    } else {
      if (solid[cell + stepX] && solid[cell + stepY]) return false;
      cell += stepX + stepY;
      lead += 2 * (across - down);
    }
    if (solid[cell]) return false;
  }
  return true;
}
