import type { Manifest, Mode } from "../../contract/manifest.ts";
import type { Store } from "../../contract/storage.ts";
import { formatPoints } from "../../ui/format.ts";
import { formatDay } from "../saves/days.ts";
import { type Dailies, dailiesOf, streakOn } from "../storage/game-records.ts";

export interface Daily {
  readonly manifest: Manifest;
  readonly mode: Mode;
  readonly results: Dailies;
}

export function readDailies(store: Store, games: readonly Manifest[]): Promise<Daily[]> {
  return Promise.all(
    games.flatMap((manifest) =>
      manifest.modes
        .filter(({ isDaily }) => isDaily)
        .map(async (mode) => ({
          manifest,
          mode,
          results: await store.read(dailiesOf(manifest.id, mode.id)),
        })),
    ),
  );
}

export const finishedOn = (dailies: readonly Daily[], day: number): Daily[] =>
  dailies.filter(({ results }) => results[day]);

/** Any one daily keeps the arcade's streak going. */
export function arcadeStreakOn(dailies: readonly Daily[], day: number): number {
  return streakOn(
    Object.fromEntries(dailies.flatMap(({ results }) => Object.entries(results))),
    day,
  );
}

export const describeStreak = (streak: number): string =>
  streak > 0 ? `${streak}-day streak` : "";

/** Such as "Gridcade, 31 Jan 2027: The Factory 45,300, Space Rescue 900". */
export function resultLine(
  day: number,
  scores: readonly (readonly [title: string, score: number])[],
): string {
  const results = scores.map(([title, score]) => `${title} ${formatPoints(score)}`);
  return `Gridcade, ${formatDay(day)}: ${results.join(", ")}`;
}
