import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Mode, modeOf } from "../../../contract/manifest.ts";
import type { SavedGame } from "../../../contract/saving.ts";
import { Dialog } from "../../../ui/dialogs/dialog.tsx";
import { linkTo, ShareDialog, type ShareFormat } from "../../../ui/dialogs/sharing.tsx";
import { useStored } from "../../../ui/hooks/loading.ts";
import { focusFirst, isTyping } from "../../../ui/page/focus.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { Facts } from "../../../ui/widgets/rows.tsx";
import { useArcade } from "../../app/arcade.ts";
import { challengeAddress, dailyAddress, judgeChallenge } from "../../play/challenge.ts";
import { downloadReplay } from "../../play/replay-files.ts";
import { MAX_NAME_LENGTH, type Score, scoresOf, withName } from "../../storage/scores.ts";
import { ScoreTable } from "../menu/score-table.tsx";
import { resultLine } from "../../today/dailies.ts";
import type { GameScreenProps } from "./props.ts";

/** The ending is left alone this long. */
export const RESULTS_DELAY_MS = 1100;

interface ResultsProps extends GameScreenProps {
  /** Whether they have just come up by themselves, rather than after the replay. */
  readonly isFresh: boolean;
  readonly onWatch: () => void;
}

/** People press Space repeatedly in play, so it must not close the results. */
export function ignoreSpace(event: KeyboardEvent): void {
  if (event.code === "Space") event.preventDefault();
}

/** The score is already in the table, under the last name used. */
export function Results(props: ResultsProps): ComponentChildren {
  const { game, live, challenge, isFresh, onAgain, onSequel, onWatch, onQuit } = props;
  const { saved, session } = live;
  const { store, preferences } = useArcade();
  const mode = modeOf(game.manifest, saved.mode);
  const format = scoresOf(game.manifest.id, mode.id);
  const scores = useStored(store, () => store.read(format)) ?? [];
  const { headline, facts, sequel } = game.ui.summarise(session.state);
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const [isSharing, setSharing] = useState(false);
  const { score } = session.rules.verdict(session.state);
  const daily = dailyAddress(game, saved, score);
  const shared = (): Omit<ShareFormat, "rows"> => {
    const { id, title } = game.manifest;
    if (daily) {
      const text = `${resultLine(saved.seed, [[title, score]])} · ${linkTo(daily)}`;
      return { label: "Your result, with a link to this daily", text };
    }
    const text = linkTo(challengeAddress(id, saved, score, preferences.settings.value.playerName));
    return { label: "A link to this same game, with your score to beat", text };
  };

  const rename = (name: string): void => {
    setTyped(name);
    if (name.trim() !== "") preferences.change({ playerName: name });
    void store.update(format, (stored) => withName(stored, saved.origin, name));
  };
  /** Typing anywhere is typing a name, and Enter then ends the name rather than the results. */
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key, repeat, ctrlKey, metaKey, isComposing } = event;
    if (!isTyping(event)) {
      if (/^\S$/u.test(key) && !repeat && !ctrlKey && !metaKey) field.current?.focus();
    } else if (["Enter", "Escape"].includes(key) && !isComposing) {
      event.preventDefault();
      event.stopPropagation();
      focusFirst();
    }
  };
  const nameOf = ({ origin, name }: Score): ComponentChildren =>
    origin === saved.origin ? (
      <input
        ref={field}
        type="text"
        aria-label="Your name"
        placeholder="Your name"
        maxLength={MAX_NAME_LENGTH}
        value={typed ?? name}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => rename(event.currentTarget.value.slice(0, MAX_NAME_LENGTH))}
      />
    ) : null;

  return (
    <Dialog title={headline} shape="aside" passesBack interrupts={isFresh} onClose={onQuit}>
      <div class="results" onKeyDown={onKeyDown}>
        <Facts facts={facts} />
        {challenge && <p class="challenge">{judgeChallenge(challenge, score)}</p>}
        <Uncounted mode={mode} saved={saved} />
        {saved.isCounted && scores.length > 0 && (
          <ScoreTable title={`Top five: ${mode.title}`} {...{ mode, scores, nameOf }} />
        )}
        <footer>
          <div class="stack" onKeyDown={ignoreSpace} onKeyUp={ignoreSpace}>
            <Button isMain onPress={sequel ? () => onSequel(sequel.launch) : onAgain}>
              {sequel?.title ?? "Play again"} <kbd>Enter</kbd>
            </Button>
          </div>
          <div class="pairs">
            <Button onPress={onWatch}>Watch replay</Button>
            <Button onPress={() => downloadReplay(session.replay())}>Save replay</Button>
            {(daily ?? game.ui.launchChallenge?.(saved.options)) && (
              <Button onPress={() => setSharing(true)}>
                {daily ? "Share result" : "Challenge a friend"}
              </Button>
            )}
            <Button onPress={onQuit}>{props.quitLabel ?? "Menu"}</Button>
          </div>
        </footer>
      </div>
      {isSharing && (
        <ShareDialog forms={[{ ...shared(), rows: 4 }]} onClose={() => setSharing(false)} />
      )}
    </Dialog>
  );
}

interface UncountedProps {
  readonly mode: Mode;
  readonly saved: SavedGame;
}

/** Says why a game does not count, if it does not. */
export function Uncounted({ mode, saved: { isCounted, day } }: UncountedProps): ComponentChildren {
  if (isCounted) return null;
  const daily = day === null ? "this is not today’s daily" : "only a day’s first finish counts";
  return <p class="uncounted">Practice: {mode.isDaily ? daily : "this game skipped ahead"}.</p>;
}
