import type { ComponentChildren } from "preact";
import type { SetupProps } from "../../../../contract/front.ts";
import { Button } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import { useLoaded } from "../../../../ui/use-loaded.ts";
import { ARENA_IDS } from "../../rules/arenas.ts";
import { RUNGS, RUNGS_PER_ARENA } from "../../rules/ladder.ts";
import type { Options } from "../../rules/options.ts";
import { TUNING } from "../../rules/tuning.ts";
import { PROGRESS } from "../progress.ts";
import { THEMES } from "../themes/index.ts";
import { ArenaPicture } from "./pictures.tsx";

export function LadderSetup({ store, onLaunch, onCancel }: SetupProps<Options>): ComponentChildren {
  const progress = useLoaded(() => store.read(PROGRESS), []);
  if (!progress) return null;
  const { rungsCleared } = progress;
  const farthest = Math.floor(rungsCleared / RUNGS_PER_ARENA) % ARENA_IDS.length;

  return (
    <Dialog title="Ladder" shape="wide" onClose={onCancel}>
      <p>
        {RUNGS.length} fights, {TUNING.ladderLives} lives. Start at any arena you have reached; the
        best scores start from the first.
      </p>
      <div class="bomber-ladder">
        {ARENA_IDS.map((arena, index) => {
          const firstRung = index * RUNGS_PER_ARENA;
          const won = Math.min(RUNGS_PER_ARENA, rungsCleared - firstRung);
          return (
            <Button
              key={arena}
              isMain={index === farthest}
              isDisabled={won < 0}
              note={won < 0 ? "Locked" : `${won} of ${RUNGS_PER_ARENA} won`}
              onPress={() => onLaunch({ options: { kind: "ladder", firstRung } })}
            >
              <ArenaPicture arena={arena} />
              {THEMES[arena].title}
            </Button>
          );
        })}
      </div>
      <Button onPress={onCancel}>Back</Button>
    </Dialog>
  );
}
