// What the home screen says of the games that have been played.

import type { Manifest } from "../../../contract/manifest.ts";
import type { SavedGame } from "../../../contract/saving.ts";
import { formatPoints } from "../../../ui/format.ts";
import type { Arcade } from "../../app/arcade.ts";
import { achievementsOf } from "../../storage/game-records.ts";
import { scoresOf } from "../../storage/scores.ts";

export interface Progress {
  readonly lines: readonly string[];
  readonly latest: SavedGame | undefined;
  readonly earned: number;
  readonly achievements: number;
}

/** Undefined for a game that has never been played, which is not loaded, and for one that fails to load. */
export async function progressIn(
  { catalogue, store }: Arcade,
  { id, modes }: Manifest,
): Promise<Progress | undefined> {
  if ((await store.keys(`${id}/`)).length === 0) return undefined;
  const game = await catalogue.load(id).catch(() => undefined);
  if (!game) return undefined;
  const latest = (await game.saves.unfinished()).at(0);
  const [progress, earned, ...tables] = await Promise.all([
    game.ui.progress?.(store),
    store.read(achievementsOf(id)),
    ...modes.map((mode) => store.read(scoresOf(id, mode.id))),
  ]);
  const best = Math.max(0, ...tables.flat().map(({ score }) => score));
  const achievements = game.ui.achievements ?? [];
  return {
    latest,
    lines: [progress ?? latest?.caption ?? "", best > 0 ? `Best ${formatPoints(best)}` : ""].filter(
      Boolean,
    ),
    earned: achievements.filter((each) => earned.includes(each.id)).length,
    achievements: achievements.length,
  };
}
