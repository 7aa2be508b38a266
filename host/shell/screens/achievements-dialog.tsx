import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useArcade } from "../arcade.ts";
import type { Game } from "../catalogue.ts";
import { achievementsOf } from "../storage/achievements.ts";

interface AchievementsDialogProps {
  readonly game: Game;
  readonly onClose: () => void;
}

export function AchievementsDialog({ game, onClose }: AchievementsDialogProps): ComponentChildren {
  const { store } = useArcade();
  const earned = useLoaded(() => store.read(achievementsOf(game.manifest.id)), []) ?? [];
  return (
    <Dialog title="Achievements" onClose={onClose}>
      <ul class="achievements">
        {game.front.achievements?.map(({ id, title, task }) => (
          <li key={id}>
            <i
              class={earned.includes(id) ? "star earned" : "star"}
              role="img"
              aria-label={earned.includes(id) ? "Earned" : "Not yet"}
            />
            <b>{title}</b> {task}
          </li>
        ))}
      </ul>
      <Button isMain onPress={onClose}>
        Done
      </Button>
    </Dialog>
  );
}
