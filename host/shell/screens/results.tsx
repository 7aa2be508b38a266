import type { ComponentChildren } from "preact";
import type { Launch } from "../../contract/front.ts";
import type { Mode } from "../../contract/manifest.ts";
import type { Session } from "../../sim/session.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Facts } from "../../ui/facts.tsx";
import { focusFirst } from "../../ui/focus.ts";
import { useElapsed } from "../../ui/use-elapsed.ts";
import type { Game } from "../catalogue.ts";
import { downloadReplay } from "../replay-files.ts";
import { MAX_NAME_LENGTH, type Score } from "../storage/scores.ts";
import { ScoreTable } from "./score-table.tsx";
import type { Ranking } from "./use-ranking.ts";

interface ResultsProps {
  readonly game: Game;
  readonly mode: Mode;
  readonly session: Session;
  readonly ranking: Ranking;
  readonly onAgain: () => void;
  readonly onSequel: (launch: Launch) => void;
  readonly onWatch: () => void;
  readonly onQuit: () => void;
}

/** The buttons come up under thumbs that may still be tapping, and ignore them for this long. */
const SETTLING_MS = 700;

/** Space is what people hammer in play, and must not whisk their results away. */
function ignoreSpace(event: KeyboardEvent): void {
  if (event.code === "Space") event.preventDefault();
}

export function Results(props: ResultsProps): ComponentChildren {
  const { game, mode, session, ranking, onAgain, onSequel, onWatch, onQuit } = props;
  const { headline, facts, sequel } = game.front.summarise(session.state);
  const settling = useElapsed(SETTLING_MS) ? "" : "settling";

  const onNameKey = (event: KeyboardEvent): void => {
    if (!["Enter", "Escape"].includes(event.key) || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    focusFirst();
  };
  const nameOf = ({ time, name }: Score): ComponentChildren =>
    time === ranking.time ? (
      <input
        type="text"
        aria-label="Your name"
        placeholder="Your name"
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => ranking.rename(event.currentTarget.value.slice(0, MAX_NAME_LENGTH))}
        onKeyDown={onNameKey}
      />
    ) : null;

  return (
    <Dialog title={headline} shape="aside" onClose={onQuit}>
      <Facts facts={facts} />
      {ranking.scores.length > 0 && (
        <ScoreTable title={`Top five: ${mode.title}`} scores={ranking.scores} nameOf={nameOf} />
      )}
      <div class={`stack ${settling}`} onKeyDown={ignoreSpace} onKeyUp={ignoreSpace}>
        <Button isMain onPress={sequel ? () => onSequel(sequel.launch) : onAgain}>
          {sequel?.title ?? "Play again"} <kbd>Enter</kbd>
        </Button>
      </div>
      <div class={`pairs ${settling}`}>
        <Button onPress={onWatch}>Watch replay</Button>
        <Button onPress={() => downloadReplay(session.replay())}>Save replay</Button>
        <Button onPress={onQuit}>Menu</Button>
      </div>
    </Dialog>
  );
}
