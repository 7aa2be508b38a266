import type { Achievement } from "../../contract/game-ui.ts";
import type { Notes } from "../../contract/saving.ts";
import type { Arcade } from "../app/arcade.ts";
import { achievementsOf } from "../storage/game-records.ts";

/** Stores an achievement and, if it is new, celebrates it. */
export async function award(
  arcade: Arcade,
  game: string,
  { id, title }: Achievement,
): Promise<void> {
  let isNew = false;
  await arcade.store.update(achievementsOf(game), (earned) => {
    isNew ||= !earned.includes(id);
    return [...new Set([...earned, id])];
  });
  if (isNew) arcade.notices.celebrate(title);
}

/**
 * Watches one game, and reports each achievement the first time that it is done there. `notes`
 * holds what each remembers, by its id, and is changed in place.
 */
export function watchAchievements(
  achievements: readonly Achievement[],
  onDone: (achievement: Achievement) => void,
  notes: Record<string, Notes> = {},
  seats?: readonly number[],
): (event: unknown, state: unknown) => void {
  const open = new Set(achievements);
  return (event, state) => {
    for (const achievement of open) {
      if (!achievement.isDoneBy(event, state, (notes[achievement.id] ??= {}), seats)) continue;
      open.delete(achievement);
      onDone(achievement);
    }
  };
}
