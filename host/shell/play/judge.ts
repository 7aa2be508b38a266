import type { Achievement } from "../../contract/achievement.ts";

/** Watches one game, and reports each achievement the first time that it is done there. */
export function judge(
  achievements: readonly Achievement[],
  onDone: (achievement: Achievement) => void,
): (event: unknown, state: unknown) => void {
  const watchers = new Map(achievements.map((achievement) => [achievement, achievement.watch()]));
  return (event, state) => {
    for (const [achievement, isDone] of watchers) {
      if (!isDone(event, state)) continue;
      watchers.delete(achievement);
      onDone(achievement);
    }
  };
}
