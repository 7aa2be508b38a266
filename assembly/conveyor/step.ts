import { Building } from "./building";
import { advanceClock, now, setPace } from "./clock";
import { BELT, FILTER, GATE, HUB, MINER, READER, STORAGE, TRASH } from "./constants";
import { machineCount, processorCount } from "./edit";
import { reserveItems } from "./items";
import { consume, mine, route, stepOutlet, stepStorage } from "./logistics";
import { buildingAfter } from "./map";
import { work } from "./processors";
import { dueCount, dueMachine, takeDue, wake } from "./schedule";
import { stepFilter, stepGate, stepReader } from "./signals";

/** Of one processor in one tick: the quad cutter's. */
const MOST_PRODUCTS = 4;
/** A factory of no more machines than this stays in the processor's nearest caches. */
const CACHED_MACHINES = 1024;
/** The sum of what was touched is stored, or the compiler would drop the reads. */
const touched = memory.data(4);

/** Returns how many visits there were. */
export function conveyorStep(ticks: i32): i32 {
  let visits = 0;
  for (let tick = 0; tick < ticks; tick++) visits += conveyorTick();
  return visits;
}

/**
 * A tick runs the belts, which is one addition, and then visits the machines that are due. Exporting it
 * keeps it from being inlined above, where a long step would never reach V8's optimised code.
 */
export function conveyorTick(): i32 {
  reserveItems(MOST_PRODUCTS * processorCount);
  advanceClock();
  let visits = 0;
  for (let count = dueCount(); count > 0; count = dueCount()) {
    if (machineCount > CACHED_MACHINES) touchDue(count);
    for (visits += count; count > 0; count--) {
      const machine = takeDue();
      const ticks = machine.doneAt > now ? 0 : inline.always(visit(machine));
      inline.always(wake(machine, ticks));
    }
  }
  return visits;
}

/**
 * Reads what a batch's visits will need, a level of pointers at a time. No read of a level waits for
 * another, so their cache misses overlap. Wasm has no instruction for this.
 */
function touchDue(count: i32): void {
  let sum = 0;
  for (let index = 0; index < count; index++) {
    const machine = dueMachine(index);
    sum += i32(machine.doneAt) + load<i32>(machine.lineAddress(2));
  }
  for (let index = 0; index < count; index++) {
    const machine = dueMachine(index);
    for (let track = 0; track < machine.trackCount; track++) sum += machine.line(track).count;
  }
  for (let index = 0; index < count; index++) {
    const machine = dueMachine(index);
    for (let track = 0; track < machine.trackCount; track++) sum += machine.line(track).touchEnds();
  }
  store<i32>(touched, sum);
}

function visit(machine: Building): i32 {
  const kind = machine.kind;
  if (machine.isProcessor) return work(machine);
  if (kind === MINER) return mine(machine);
  if (kind === HUB || kind === TRASH) return consume(machine);
  if (kind < STORAGE) return route(machine);
  if (kind === STORAGE) return stepStorage(machine);
  if (kind === READER) return stepReader(machine);
  if (kind === FILTER) return stepFilter(machine);
  return kind === GATE ? stepGate(machine) : stepOutlet(machine);
}

/** A job that is under way keeps its old pace. */
export function conveyorSetPace(kind: i32, ticks: i32): void {
  setPace(kind, ticks);
  if (kind !== BELT) return;
  // Every wait in the schedule was worked out for the old speed.
  for (let building = buildingAfter(null); building; building = buildingAfter(building)) {
    if (!building.isBelt) wake(building, 0);
  }
}
