// Says in words what a backup holds.

import type { Store } from "../../contract/storage.ts";
import { counted } from "../../ui/format.ts";
import type { Game } from "../app/catalogue.ts";
import { savedGameAt, savesPrefixOf } from "../saves/format.ts";
import { achievementsOf } from "../storage/game-records.ts";
import { openRecord } from "../storage/record.ts";
import { scoresOf } from "../storage/scores.ts";
import type { Backup } from "./format.ts";

type Parts = Pick<Game, "manifest" | "ui">;

export function contentsOf(
  backup: Backup,
  games: readonly Parts[],
): Promise<(readonly [title: string, words: string])[]> {
  const store = storeOver(backup);
  return Promise.all(games.map(async (game) => [game.manifest.title, await describe(game, store)]));
}

async function describe({ manifest: { id, modes }, ui }: Parts, store: Store): Promise<string> {
  const keys = await store.keys(savesPrefixOf(id));
  const saves = await Promise.all(keys.map((key) => store.read(savedGameAt(key))));
  const former = (await ui.saving.findFormerSaves?.(store))?.games ?? [];
  const tables = await Promise.all(modes.map((mode) => store.read(scoresOf(id, mode.id))));
  const counts = {
    "saved game": saves.filter((game) => game?.removedAt === null).length + former.length,
    score: tables.flat().length,
    achievement: (await store.read(achievementsOf(id))).length,
    ...(await ui.countCreations?.(store)),
  };
  const words = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([noun, count]) => counted(count, noun));
  return [await ui.progress?.(store), ...words].filter(Boolean).join(", ") || "no progress";
}

/** Lets a backup be read as the games read what is stored. It keeps no change. */
function storeOver({ records }: Backup): Store {
  const read: Store["read"] = (format) => {
    const opened = openRecord(format, records.get(format.key));
    return Promise.resolve(opened.status === "good" ? opened.data : format.initial);
  };
  return {
    read,
    keys: (prefix) => Promise.resolve([...records.keys()].filter((key) => key.startsWith(prefix))),
    update: (format, change) => read(format).then(change),
    remove: () => Promise.resolve(),
    watch: () => () => undefined,
  };
}
