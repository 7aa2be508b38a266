// Tickets, and the looks that they buy. Tickets are never stored: they are counted from what earned them.

import * as v from "valibot";
import type { Manifest } from "../../contract/manifest.ts";
import type { Format, Store } from "../../contract/storage.ts";
import { type Look, LOOK_NAMES, type LookKind, type Looks } from "../../gfx/looks.ts";
import { list } from "../../sim/formats/schemas.ts";
import { achievementsOf } from "../storage/game-records.ts";
import { type Daily, readDailies } from "../today/dailies.ts";

export const TICKETS_FOR = { achievement: 10, daily: 2 };

export const PRIZES: Record<Look, readonly [title: string, price: number]> = {
  party: ["Party hat", 10],
  bobble: ["Bobble hat", 20],
  propeller: ["Propeller", 20],
  pirate: ["Pirate hat", 30],
  top: ["Top hat", 30],
  wizard: ["Wizard hat", 40],
  candy: ["Candy cane", 10],
  beads: ["Beads", 20],
  braid: ["Braid", 30],
  blueprint: ["Blueprint", 10],
  mat: ["Cutting mat", 20],
  blush: ["Blush", 30],
  flames: ["Flames", 20],
  stars: ["Stars", 30],
  chequers: ["Chequers", 40],
};

interface StoredLooks {
  readonly owned: readonly Look[];
  readonly worn: Looks;
}

const ALL_LOOKS = Object.values(LOOK_NAMES).flat();

export const LOOKS: Format<StoredLooks> = {
  key: "looks",
  title: "prizes",
  migrations: [],
  schema: v.object({
    owned: list(v.picklist(ALL_LOOKS), 0, ALL_LOOKS.length),
    worn: v.partial(
      v.object({
        hat: v.picklist(LOOK_NAMES.hat),
        wire: v.picklist(LOOK_NAMES.wire),
        table: v.picklist(LOOK_NAMES.table),
        cabinet: v.picklist(LOOK_NAMES.cabinet),
      }),
    ),
  }),
  initial: { owned: [], worn: {} },
};

interface Winnings extends StoredLooks {
  readonly dailies: readonly Daily[];
  readonly ticketsEarned: number;
  readonly ticketsLeft: number;
}

const spentOn = (owned: readonly Look[]): number =>
  owned.reduce((sum, look) => sum + PRIZES[look][1], 0);

/** The tickets, with the dailies and the looks that they are counted from. */
export async function readWinnings(store: Store, games: readonly Manifest[]): Promise<Winnings> {
  const [achievements, dailies, looks] = await Promise.all([
    Promise.all(games.map(({ id }) => store.read(achievementsOf(id)))),
    readDailies(store, games),
    store.read(LOOKS),
  ]);
  const days = dailies.flatMap(({ results }) => Object.keys(results));
  const ticketsEarned =
    achievements.flat().length * TICKETS_FOR.achievement + days.length * TICKETS_FOR.daily;
  const ticketsLeft = Math.max(0, ticketsEarned - spentOn(looks.owned));
  return { ...looks, dailies, ticketsEarned, ticketsLeft };
}

/** Buys it first, if it is not owned. Without the tickets for that, nothing changes. */
export async function putOn(
  store: Store,
  games: readonly Manifest[],
  kind: LookKind,
  look: Look,
): Promise<void> {
  const { ticketsEarned } = await readWinnings(store, games);
  await store.update(LOOKS, (before) => {
    const worn = { ...before.worn, [kind]: look };
    if (before.owned.includes(look)) return { ...before, worn };
    const owned = [...before.owned, look];
    return spentOn(owned) > ticketsEarned ? before : { owned, worn };
  });
}

export async function takeOff(store: Store, kind: LookKind): Promise<void> {
  await store.update(LOOKS, ({ owned, worn }) => ({
    owned,
    worn: Object.fromEntries(Object.entries(worn).filter(([each]) => each !== kind)),
  }));
}
