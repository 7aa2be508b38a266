// Whether current gets from one terminal to the other: a depth-first search along arms that meet.

import { arms, cellCount, labels, neighbourOf, OFF_BOARD } from "./board";
import { MAX_CELLS } from "./constants";

const stack = new StaticArray<i32>(MAX_CELLS);
const isSeen = new StaticArray<bool>(MAX_CELLS);

/** Wires may branch and loop, but current never passes through a terminal. */
export function circuitIsConnected(terminal: i32): bool {
  isSeen.fill(false, 0, cellCount);
  isSeen[terminal] = true;
  stack[0] = terminal;
  for (let depth = 1; depth > 0;) {
    const cell = stack[--depth];
    for (let way = 0; way < 4; way++) {
      const next = neighbourOf(cell, way);
      if (next === OFF_BOARD || isSeen[next]) continue;
      if (!((arms[cell] >> u8(way)) & 1) || !((arms[next] >> u8(way ^ 2)) & 1)) continue;
      if (labels[next] === labels[terminal]) return true;
      isSeen[next] = true;
      if (labels[next] === 0) stack[depth++] = next;
    }
  }
  return false;
}
