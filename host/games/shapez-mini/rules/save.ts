import * as v from "valibot";
import { BUILDING_COLUMNS, ITEM_COLUMNS } from "../../../kernels/conveyor/snapshot.ts";
import type { Kernels } from "../../../kernels/kernels.ts";
import { isShapeKey } from "../../../kernels/keys.ts";
import { copyData } from "../../../sim/copy.ts";
import { hashData, hashWords } from "../../../sim/hash.ts";
import { InputError } from "../../../sim/input-error.ts";
import { pack, unpack } from "../../../sim/packing.ts";
import type { Schema } from "../../../sim/rules.ts";
import { integer, seedSchema } from "../../../sim/schemas.ts";
import { optionsSchema } from "./options.ts";
import { formOf, HUB, isSamePoint, unpackPieces } from "./pieces.ts";
import type { Factory, Progress } from "./state.ts";
import { unpackTerrain } from "./terrain.ts";
import { MAP_SIDE, TOP_TIER, TUNING } from "./tuning.ts";
import { setPaces } from "./upgrades.ts";

/** The conveyor's tables are packed as text, which is small, and quick to store. */
export interface Save extends Progress {
  readonly terrain: string;
  readonly keys: readonly string[];
  readonly buildings: string;
  readonly items: string;
  readonly deliveries: Readonly<Record<string, number>>;
}

const MAX_LEVEL = 1_000_000_000;

export const shapeKeySchema = v.pipe(
  v.string(),
  v.check<string, string>(isShapeKey, "not a shape key"),
);
const tier = integer(0, TOP_TIER);
const changes = v.array(v.object({ added: v.string(), removed: v.string() }));

/** Checks all but the packed text, so it is quick enough for every autosave. */
export const saveOutlineSchema: Schema<Save> = v.object({
  options: optionsSchema,
  seed: seedSchema,
  level: integer(1, MAX_LEVEL),
  goal: v.object({ key: shapeKeySchema, count: integer(1) }),
  tiers: v.object({ belts: tier, mining: tier, shaping: tier, finishing: tier }),
  spent: v.record(shapeKeySchema, integer(0)),
  speed: v.picklist(TUNING.speeds),
  ticks: integer(0),
  done: changes,
  undone: changes,
  terrain: v.string(),
  keys: v.array(v.string()),
  buildings: v.string(),
  items: v.string(),
  deliveries: v.record(v.string(), integer(0)),
});

/** The only full check of a save is to load it. */
export function saveSchemaFor(kernels: Kernels): Schema<Save> {
  return v.pipe(
    saveOutlineSchema,
    v.rawCheck(({ dataset, addIssue }) => {
      try {
        if (dataset.typed && !dataset.issues) load(kernels, dataset.value);
      } catch (error) {
        if (!(error instanceof InputError || error instanceof RangeError)) throw error;
        addIssue({ message: error.message.replace(/^snapshot\./, "its table of ") });
      }
    }),
  );
}

export function saveOf(factory: Factory): Save {
  const { keys, buildings, items, deliveries } = factory.conveyor.snapshot();
  return {
    ...copyOfProgress(factory),
    terrain: factory.terrain.packed,
    keys,
    buildings: pack(buildings, BUILDING_COLUMNS),
    items: pack(items, ITEM_COLUMNS),
    deliveries,
  };
}

export function load(kernels: Kernels, save: Save): Factory {
  for (const { added, removed } of [...save.done, ...save.undone])
    [added, removed].forEach(unpackPieces);
  const conveyor = kernels.conveyor(MAP_SIDE, MAP_SIDE, {
    keys: save.keys,
    buildings: unpack(save.buildings, BUILDING_COLUMNS),
    items: unpack(save.items, ITEM_COLUMNS),
    deliveries: save.deliveries,
  });
  const hub = conveyor.buildingAt(HUB);
  if (!hub || !isSamePoint(hub, HUB) || formOf(hub) !== formOf(HUB)) {
    throw new InputError("it has no hub");
  }
  const terrain = unpackTerrain(save.terrain);
  const factory = { ...copyOfProgress(save), terrain, conveyor, shapes: kernels.shapes };
  setPaces(factory);
  return factory;
}

export function hashOf(factory: Factory): number {
  const { buildings, items, ...rest } = factory.conveyor.snapshot();
  const plain = hashData([copyOfProgress(factory), factory.terrain.packed, rest]);
  return hashWords(hashWords(plain, buildings), items);
}

function copyOfProgress(progress: Progress): Progress {
  const { options, seed, level, goal, tiers, spent, speed, ticks, done, undone } = progress;
  // A change is never altered, and may be large.
  const history = { done: [...done], undone: [...undone] };
  return { ...copyData({ options, seed, level, goal, tiers, spent, speed, ticks }), ...history };
}
