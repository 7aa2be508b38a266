import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { modeOf } from "../../../contract/manifest.ts";
import { Dialog, Question } from "../../../ui/dialogs/dialog.tsx";
import { Button } from "../../../ui/widgets/button.tsx";
import { describeChallenge } from "../../play/challenge.ts";
import { downloadReplay } from "../../play/replay-files.ts";
import { HelpButtons } from "./help-buttons.tsx";
import type { GameScreenProps } from "./props.ts";
import { WAY_BACK } from "./questions.tsx";
import { Uncounted } from "./results.tsx";

export function PauseMenu(props: GameScreenProps): ComponentChildren {
  const { game, live, challenge, quitLabel = "Quit to menu", onAgain, onSequel, onQuit } = props;
  const [dialog, setDialog] = useState<ComponentChildren>(null);
  const close = (): void => setDialog(null);
  const { session, saved, resume } = live;
  const mode = modeOf(game.manifest, saved.mode);
  const restart = (): void => {
    if (live.isDecided.value || !live.hasProgress) return onAgain();
    setDialog(
      <Question
        title="Start again?"
        refusal="Keep playing"
        consent="Start again"
        onConsent={onAgain}
        onClose={close}
      >
        A new game takes this one’s place. {WAY_BACK}
        {saved.day !== null && saved.isCounted && " A daily keeps the time and hints of every try."}
      </Question>,
    );
  };
  return (
    <>
      <Dialog title="Paused" passesBack onClose={resume}>
        <Uncounted mode={mode} saved={saved} />
        {challenge && <p class="challenge">{describeChallenge(challenge)}</p>}
        <Button isMain onPress={resume}>
          Resume
        </Button>
        <div class="pairs">
          <HelpButtons game={game} onDialog={setDialog} />
          <Button onPress={() => downloadReplay(session.replay())}>Save replay</Button>
          {!game.manifest.goesOnFromSaves && <Button onPress={restart}>Restart</Button>}
        </div>
        {mode.redeal && (
          <Button onPress={() => onSequel({ mode: mode.id, options: saved.options })}>
            {mode.redeal}
          </Button>
        )}
        <Button onPress={onQuit}>{quitLabel}</Button>
      </Dialog>
      {dialog}
    </>
  );
}
