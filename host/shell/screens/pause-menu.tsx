import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../sim/session.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import type { Game } from "../catalogue.ts";
import { downloadReplay } from "../replay-files.ts";
import { HowToPlay } from "./how-to-play.tsx";
import { SettingsDialog } from "./settings-dialog.tsx";

interface PauseMenuProps {
  readonly game: Game;
  readonly session: Session;
  readonly onResume: () => void;
  readonly onAgain: () => void;
  readonly onQuit: () => void;
}

export function PauseMenu({
  game,
  session,
  onResume,
  onAgain,
  onQuit,
}: PauseMenuProps): ComponentChildren {
  const [dialog, setDialog] = useState<ComponentChildren>(null);
  const close = (): void => setDialog(null);
  return (
    <>
      <Dialog title="Paused" onClose={onResume}>
        <Button isMain onPress={onResume}>
          Resume
        </Button>
        <div class="pairs">
          <Button onPress={() => setDialog(<HowToPlay game={game} onClose={close} />)}>
            How to play
          </Button>
          <Button
            onPress={() => setDialog(<SettingsDialog manifest={game.manifest} onClose={close} />)}
          >
            Settings
          </Button>
          <Button onPress={() => downloadReplay(session.replay())}>Save replay</Button>
          {!game.manifest.goesOnFromSaves && <Button onPress={onAgain}>Restart</Button>}
        </div>
        <Button onPress={onQuit}>Quit to menu</Button>
      </Dialog>
      {dialog}
    </>
  );
}
