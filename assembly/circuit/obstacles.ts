// Quick proofs that a board has no solution, which a search might take very long to reach.

import { height, labels, pairCount, width } from "./board";
import { MAX_CELLS } from "./constants";
import { beginNegotiation, findRoute } from "./router";

const rim = new StaticArray<i32>(MAX_CELLS);
const timesOnRim = new StaticArray<i32>(MAX_CELLS + 1);

export function isPlainlyUnsolvable(): bool {
  beginNegotiation();
  for (let pair = 0; pair < pairCount; pair++) if (!findRoute(pair)) return true;
  return width > 1 && height > 1 && rimPairsCross();
}

/** A wire from edge to edge parts the board in two, so such pairs must nest like brackets. */
function rimPairsCross(): bool {
  const length = 2 * (width + height - 2);
  for (let step = 0; step < length; step++) timesOnRim[labelOnRim(step)] = 0;
  for (let step = 0; step < length; step++) timesOnRim[labelOnRim(step)]++;
  let open = 0;
  for (let step = 0; step < length; step++) {
    const label = labelOnRim(step);
    if (label === 0 || timesOnRim[label] < 2) continue;
    if (open > 0 && rim[open - 1] === label) open--;
    else rim[open++] = label;
  }
  return open > 0;
}

/** Clockwise from the top left. The second half of the way is the first, turned about. */
function labelOnRim(step: i32): i32 {
  const half = width + height - 2;
  const along = step % half;
  const cell = along < width ? along : (along - width + 2) * width - 1;
  return labels[step < half ? cell : width * height - 1 - cell];
}
