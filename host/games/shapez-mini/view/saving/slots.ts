// Saved factories. Each is a record of its own, and a small list of cards says what there is.

import * as v from "valibot";
import type { Backstage, Launch } from "../../../../contract/front.ts";
import type { Format, Store } from "../../../../contract/storage.ts";
import { InputError } from "../../../../sim/input-error.ts";
import { MAX_SEED } from "../../../../sim/random.ts";
import type { Rules } from "../../../../sim/rules.ts";
import { integer } from "../../../../sim/schemas.ts";
import { type Options, optionsSchema } from "../../rules/options.ts";
import { nameSchema } from "../../rules/save-file.ts";
import { type Save, saveOutlineSchema, shapeKeySchema } from "../../rules/save.ts";
import { MAP_SIDE } from "../../rules/tuning.ts";
import { type Outlook, ZOOMS } from "../scene/camera.ts";

export interface Card {
  readonly id: string;
  readonly name: string;
  readonly options: Options;
  readonly seed: number;
  readonly level: number;
  readonly goal: string;
  readonly ticks: number;
}

/** The latest is first. */
export const CARDS: Format<readonly Card[]> = {
  key: "shapez-mini/factories",
  title: "Shapez mini save slots",
  migrations: [],
  schema: v.array(
    v.object({
      id: v.string(),
      name: nameSchema,
      options: optionsSchema,
      seed: integer(0, MAX_SEED),
      level: integer(1),
      goal: shapeKeySchema,
      ticks: integer(0),
    }),
  ),
  initial: [],
};

export interface Slot {
  readonly id: string;
  /** Counts the writes, so that a tab can tell when another has saved over what it loaded. */
  readonly revision: number;
  readonly outlook?: Outlook;
}

type Contents = Omit<Slot, "id"> & { readonly save: Save };

const coordinate = v.pipe(v.number(), v.minValue(0), v.maxValue(MAP_SIDE));

export function contentsOf(id: string): Format<Contents | null> {
  const outlook = v.object({ x: coordinate, y: coordinate, zoom: integer(0, ZOOMS.length - 1) });
  return {
    key: `shapez-mini/factory/${id}`,
    title: "factory",
    migrations: [],
    schema: v.nullable(
      v.object({ revision: integer(1), outlook: v.optional(outlook), save: saveOutlineSchema }),
    ),
    initial: null,
  };
}

/** The same for a backup, in which each factory is loaded in full before it is believed. */
export function checkedContentsAt(
  key: string,
  { saveSchema }: Pick<Rules, "saveSchema">,
): Format<Contents | null> {
  const format = contentsOf(key.slice(contentsOf("").key.length));
  return {
    ...format,
    schema: v.pipe(
      format.schema,
      v.check((contents) => !contents || v.is(saveSchema, contents.save)),
    ),
  };
}

/** What a closing page leaves. The next visit takes it in, unless the slot has since been saved. */
export function leaveParting(store: Store, { id, revision, outlook }: Slot, save: Save): void {
  store.stash(contentsOf(id), { revision: revision + 1, outlook, save });
}

export function freshSlot(): Slot {
  return { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), revision: 0 };
}

interface Writing {
  /** For a new slot. */
  readonly name?: string;
  /** The factory has only run on since its last save. */
  readonly isRoutine?: boolean;
}

/**
 * Returns the slot as it now is. If another tab has saved there first, the player's own changes go
 * to a new slot, and a routine save is dropped.
 */
export async function writeSlot(
  store: Store,
  slot: Slot,
  save: Save,
  { name, isRoutine }: Writing = {},
): Promise<Slot> {
  const { id, outlook } = slot;
  const revision = slot.revision + 1;
  let isOurs = true;
  await store.update(contentsOf(id), (stored) => {
    isOurs = (stored?.revision ?? 0) === slot.revision;
    return isOurs ? { revision, outlook, save } : stored;
  });
  if (!isOurs) {
    return isRoutine
      ? slot
      : writeSlot(store, { ...freshSlot(), outlook }, save, { name: "Saved from a second tab" });
  }

  const { options, seed, level, goal, ticks } = save;
  await store.update(CARDS, (cards) => {
    const place = cards.findIndex((card) => card.id === id);
    const title = place >= 0 ? cards[place].name : (name ?? unusedName(cards, options));
    const card = { id, name: title, options, seed, level, goal: goal.key, ticks };
    return isRoutine && place >= 0
      ? cards.with(place, card)
      : [card, ...cards.filter((other) => other.id !== id)];
  });
  return { id, revision, outlook };
}

export async function removeSlot(store: Store, id: string): Promise<void> {
  await store.update(CARDS, (cards) => cards.filter((card) => card.id !== id));
  await store.remove(contentsOf(id));
}

/** Throws `InputError` if the slot is damaged, and leaves it as it is. */
export async function openSlot(
  { store, rules }: Backstage,
  card: Card,
): Promise<Launch<Options> & { save: Save }> {
  let contents = await store.read(contentsOf(card.id));
  const parting = store.readStash(contentsOf(card.id));
  if (parting) {
    contents = await store.update(contentsOf(card.id), (stored) =>
      parting.revision > (stored?.revision ?? 0) ? parting : stored,
    );
    store.stash(contentsOf(card.id), null);
  }
  const fault = contents
    ? v.safeParse(rules.saveSchema, contents.save).issues?.[0].message
    : "its record could not be read";
  if (!contents || fault)
    throw new InputError(`the factory “${card.name}” will not open: ${fault}`);
  const { save, ...rest } = contents;
  return launchOf(save, { id: card.id, ...rest });
}

export function launchOf(save: Save, slot: Slot): Launch<Options> & { save: Save } {
  return { options: save.options, seed: save.seed, save, memo: slot };
}

/** The latest factory that began as this launch would, or else the launch itself. */
export async function resume(
  launch: Launch<Options>,
  backstage: Backstage,
): Promise<Launch<Options>> {
  const { isSandbox, firstLevel } = launch.options;
  const card = (await backstage.store.read(CARDS)).find(
    ({ options, seed }) =>
      options.isSandbox === isSandbox &&
      options.firstLevel === firstLevel &&
      seed === (launch.seed ?? seed),
  );
  return card ? openSlot(backstage, card) : launch;
}

function unusedName(cards: readonly Card[], { isSandbox }: Options): string {
  for (let number = 1; ; number++) {
    const name = `${isSandbox ? "Sandbox" : "Factory"} ${number}`;
    if (!cards.some((card) => card.name === name)) return name;
  }
}
