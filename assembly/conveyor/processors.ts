// The machines that cut, turn, paint, mix and stack. One that finishes a job begins the next on the
// same tick, which is why its rate is exact.

import { drop, keep, LEFT_HALF, mix, paint, RIGHT_HALF, rotate, stack } from "../shapes/algebra";
import { Building } from "./building";
import { now, paceOf } from "./clock";
import {
  BACK_ROTATOR,
  CUTTER,
  HALF_ROTATOR,
  MADE,
  MIXER,
  PAINTER,
  PATIENT_PAINTER,
  QUAD_CUTTER,
  ROTATOR,
  SPILLED,
  STACKER,
  USED,
} from "./constants";
import { give, take, ticksToAnyRoom, ticksToNextArrival } from "./hand-over";
import { isDye, itemOf, shapeOf } from "./items";
import { enter } from "./ledger";

/** Acts for one tick, and returns how long it can then sleep. */
export function work(machine: Building): i32 {
  if (machine.first) {
    const untilRoom = inline.always(ticksToAnyRoom(machine));
    if (untilRoom > 0) return untilRoom;
    finishJob(machine);
  }
  return beginJob(machine) ? 0 : inline.always(ticksToNextArrival(machine));
}

export function accepts(kind: i32, input: i32, item: i32): bool {
  const isPainter = kind === PAINTER || kind === PATIENT_PAINTER;
  return isDye(item) === (kind === MIXER || (isPainter && input === 1));
}

export function needsTwo(machine: Building): bool {
  return machine.inputCount === 2 && machine.kind !== PAINTER;
}

function beginJob(machine: Building): bool {
  const first = inline.always(offerAt(machine, 0));
  const second = machine.inputCount === 2 ? offerAt(machine, 1) : 0;
  if (!first || (!second && needsTwo(machine))) return false;
  const line = machine.input(0);
  machine.first = inline.always(take(line));
  if (second) machine.second = take(machine.input(1));
  machine.doneAt = now + paceOf(machine.kind);
  if (second || machine.inputCount === 1) machine.isMisfed = false;
  return true;
}

/** An item of the wrong sort is spilled: it could never leave again, and would jam the port for good. */
function offerAt(machine: Building, input: i32): i32 {
  const item = machine.input(input).arrival();
  if (!item || accepts(machine.kind, input, item)) return item;
  take(machine.input(input));
  enter(SPILLED);
  machine.isMisfed = true;
  return 0;
}

/** At least one output has room. What belongs on the others is spilled. */
function finishJob(machine: Building): void {
  for (let output = 0; output < machine.outputCount; output++) {
    const product = inline.always(productOf(machine, output));
    if (!product) continue;
    enter(MADE);
    const line = machine.output(output);
    if (line.hasRoom()) inline.always(give(line, product));
    else enter(SPILLED);
  }
  enter(USED, machine.second ? 2 : 1);
  machine.first = 0;
  machine.second = 0;
}

export function productOf(machine: Building, output: i32): i32 {
  const first = machine.first;
  const second = machine.second;
  const shape = shapeOf(first);
  switch (machine.kind) {
    case CUTTER:
      return itemOf(keep(shape, output === 0 ? LEFT_HALF : RIGHT_HALF));
    case QUAD_CUTTER:
      return itemOf(keep(shape, 1 << output));
    case ROTATOR:
      return itemOf(rotate(shape, 1));
    case HALF_ROTATOR:
      return itemOf(rotate(shape, 2));
    case BACK_ROTATOR:
      return itemOf(rotate(shape, 3));
    case PAINTER:
    case PATIENT_PAINTER:
      return second ? itemOf(paint(shape, second - 1)) : first;
    case MIXER:
      return mix(first - 1, second - 1) + 1;
    case STACKER:
      return itemOf(stack(shape, shapeOf(second)));
    default:
      return itemOf(drop(shape, shapeOf(second)));
  }
}
