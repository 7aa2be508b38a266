// The machines that move items without changing them. Each acts for one tick, and returns how long
// it can then sleep.

import { Building } from "./building";
import { now, paceOf } from "./clock";
import {
  DELIVERED,
  HUB,
  MAX_STREAK,
  MINED,
  MINER,
  SEAM_PATTERN,
  SEAM_PERIOD,
  STORAGE_ROOM,
  TRASHED,
} from "./constants";
import { give, hasArrival, take, ticksToAnyRoom, ticksToNextArrival } from "./hand-over";
import { addDeliveries } from "./items";
import { enter } from "./ledger";
import { FOREVER } from "./line";

export function mine(miner: Building): i32 {
  if (!miner.first) return FOREVER;
  const line = miner.output(0);
  if (!line.hasRoom()) return line.ticksToRoom();
  const ore = (SEAM_PATTERN >> miner.turns) & 1 ? miner.second : miner.first;
  inline.always(give(line, ore));
  if (miner.second) miner.turns = (miner.turns + 1) % SEAM_PERIOD;
  enter(MINED);
  miner.doneAt = now + paceOf(MINER);
  return 0;
}

/** A hub or a trash can. */
export function consume(machine: Building): i32 {
  for (let inputs = machine.fedInputs; inputs; inputs &= inputs - 1) {
    const line = machine.input(ctz(inputs));
    if (!line.arrival()) continue;
    const item = inline.always(take(line));
    if (machine.kind === HUB) addDeliveries(item, 1);
    enter(machine.kind === HUB ? DELIVERED : TRASHED);
    machine.doneAt = now;
  }
  return inline.always(ticksToNextArrival(machine));
}

/** An outlet counts the items that it wants, and begins again at any other. */
export function stepOutlet(outlet: Building): i32 {
  if (outlet.input(0).arrival()) {
    const item = take(outlet.input(0));
    outlet.isMisfed = item !== outlet.first;
    outlet.turns = outlet.isMisfed ? 0 : min(outlet.turns + 1, MAX_STREAK);
    outlet.doneAt = now;
    addDeliveries(item, 1);
    enter(DELIVERED);
  }
  return ticksToNextArrival(outlet);
}

/** A balancer, merger, splitter or tunnel. Whichever port was used last yields to the other. */
export function route(router: Building): i32 {
  const lastInput = router.inputCount - 1;
  const lastOutput = router.outputCount - 1;
  for (let moves = 0; moves <= lastInput; moves++) {
    let input = router.turns & lastInput;
    let output = (router.turns >> 1) & lastOutput;
    if (!router.input(input).arrival()) input ^= lastInput;
    if (!router.output(output).hasRoom()) output ^= lastOutput;
    if (!router.input(input).arrival() || !router.output(output).hasRoom()) break;
    give(router.output(output), take(router.input(input)));
    router.turns = (input ^ lastInput) | ((output ^ lastOutput) << 1);
    router.doneAt = now;
  }
  return hasArrival(router) ? ticksToAnyRoom(router) : ticksToNextArrival(router);
}

/** Holds one kind of item at a time. Its second output runs only while it is full. */
export function stepStorage(storage: Building): i32 {
  if (storage.stock > 0) unload(storage, 0);
  if (storage.stock === STORAGE_ROOM) unload(storage, 1);
  const item = storage.input(0).arrival();
  if (item && storage.stock < STORAGE_ROOM && (!storage.first || item === storage.first)) {
    storage.first = take(storage.input(0));
    storage.stock++;
    storage.doneAt = now;
  }
  const untilArrival = ticksToNextArrival(storage);
  if (storage.stock === STORAGE_ROOM) return min(untilArrival, ticksToAnyRoom(storage));
  return storage.stock > 0 ? min(untilArrival, storage.output(0).ticksToRoom()) : untilArrival;
}

function unload(storage: Building, output: i32): void {
  if (!storage.output(output).hasRoom()) return;
  give(storage.output(output), storage.first);
  if (--storage.stock === 0) storage.first = 0;
  storage.doneAt = now;
}
