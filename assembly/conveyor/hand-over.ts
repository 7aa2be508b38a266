// Moves items on and off lines, and wakes the machine at the other end if it was waiting for that.
// Neither move changes what that machine sees on the same tick, so the order of visits never matters.

import { wake } from "./schedule";
import { Building, Line } from "./building";
import { SPACING } from "./constants";
import { FOREVER } from "./line";

export function give(line: Line, item: i32): void {
  line.append(item, 0);
  const sink = line.sink;
  if (line.count === 1 && sink) wake(sink, line.ticksToArrival());
}

export function take(line: Line): i32 {
  const wasFull = line.count * SPACING > line.length;
  const item = line.takeArrival();
  const source = line.source;
  if (wasFull && source) wake(source, line.ticksToRoom());
  return item;
}

/** Ticks until an item arrives at an input that has none waiting. */
export function ticksToNextArrival(machine: Building): i32 {
  let soonest = FOREVER;
  for (let inputs = machine.fedInputs; inputs; inputs &= inputs - 1) {
    const ticks = machine.input(ctz(inputs)).ticksToArrival();
    if (ticks > 0) soonest = min(soonest, ticks);
  }
  return soonest;
}

export function ticksToAnyRoom(machine: Building): i32 {
  let soonest = FOREVER;
  for (let output = 0; output < machine.outputCount; output++) {
    soonest = min(soonest, machine.output(output).ticksToRoom());
  }
  return soonest;
}

export function hasArrival(machine: Building): bool {
  for (let input = 0; input < machine.inputCount; input++) {
    if (machine.input(input).arrival()) return true;
  }
  return false;
}
