import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Launch } from "../../../contract/game-ui.ts";
import { modeOf } from "../../../contract/manifest.ts";
import { Playback } from "../../../sim/replay/playback.ts";
import { useElapsed, useKey } from "../../../ui/hooks/events.ts";
import { asError } from "../../../ui/hooks/loading.ts";
import { rememberOpenGame, useBack } from "../../../ui/page/history.ts";
import { useArcade } from "../../app/arcade.ts";
import { describeChallenge } from "../../play/challenge.ts";
import { LiveGame } from "../../play/live-game.ts";
import { useGameCanvas } from "../../play/use-game-canvas.ts";
import type { StoredGame } from "../../saves/format.ts";
import { type Request, requestAgain } from "../../saves/opening.ts";
import type { TabLock } from "../../saves/tab-locks.ts";
import { GameErrorScreen } from "../errors.tsx";
import { PauseMenu } from "./pause-menu.tsx";
import type { GameScreenProps } from "./props.ts";
import { ReplayViewer } from "./replay-viewer.tsx";
import { Results, RESULTS_DELAY_MS } from "./results.tsx";
import { TouchControls } from "./touch-controls.tsx";

const CHALLENGE_BANNER_MS = 3000;

interface LiveScreenProps extends Pick<
  GameScreenProps,
  "game" | "challenge" | "quitLabel" | "onQuit"
> {
  readonly saved: StoredGame;
  readonly lock: TabLock;
  readonly onRequest: (request: Request) => void;
  /** Another tab has taken the game over. */
  readonly onLost: (id: string) => void;
}

/** One game on screen, from its first tick here to its results. */
export function LiveScreen(props: LiveScreenProps): ComponentChildren {
  const arcade = useArcade();
  const { game, saved, lock, quitLabel, onRequest, onLost, onQuit } = props;
  const thrown: unknown = useErrorBoundary()[0];
  const live = useMemo(() => new LiveGame(arcade, game, saved), []);
  useLayoutEffect(() => {
    rememberOpenGame(saved.id);
    lock.onHandOver = () => {
      if (!live.isDecided.value) onLost(live.saved.id);
      return live.stop();
    };
  }, []);
  if (thrown)
    return <GameErrorScreen error={asError(thrown)} session={live.session} onQuit={onQuit} />;

  const mode = modeOf(game.manifest, saved.mode);
  // A game that is decided counts as finished, even while its ending is still shown.
  const onAgain = (): void => onRequest(requestAgain(mode, live.saved, !live.isDecided.value));
  const onSequel = (launch: Launch): void =>
    onRequest({ kind: "new", mode: modeOf(game.manifest, launch.mode), launch });
  // Playing a daily again moves on to another day, and so to another game.
  const challenge = saved.keepsSeed || saved.day !== null ? props.challenge : undefined;
  return <Screen {...{ game, live, challenge, quitLabel, onAgain, onSequel, onQuit }} />;
}

function Screen(props: GameScreenProps): ComponentChildren {
  const { game, live, challenge } = props;
  const canvas = useGameCanvas(game.manifest, (...args) => live.run(...args));
  const playState = live.playState.value;
  const isPlaying = playState === "playing";
  const isTouchSeated = live.saved.players?.flat().some(({ kind }) => kind === "touch") ?? true;
  const isBannerOver = useElapsed(CHALLENGE_BANNER_MS);
  useKey("Escape", live.pause);
  // A swipe from the edge of a phone is Back, and thumbs stray there.
  useBack(isPlaying ? live.pause : null);

  return (
    <main class="screen" data-ending={live.isDecided.value || undefined}>
      <canvas ref={canvas} class="stage" role="img" aria-label={game.manifest.title} />
      {isPlaying && isTouchSeated && <TouchControls state={live.controls} />}
      {!live.isCovered.value && live.overlay.value}
      {isPlaying && live.isGettingReady.value && <h2 class="get-ready">Get ready!</h2>}
      {isPlaying && challenge && !isBannerOver && (
        <h2 class="challenge-banner">{describeChallenge(challenge)}</h2>
      )}
      {isPlaying && (
        <button type="button" class="pause-button" aria-label="Pause" onClick={live.pause} />
      )}
      {playState === "paused" && <PauseMenu {...props} />}
      {playState === "over" && <Ending {...props} />}
    </main>
  );
}

function Ending(props: GameScreenProps): ComponentChildren {
  const { live } = props;
  const { session } = live;
  const isReady = useElapsed(RESULTS_DELAY_MS);
  const [playback, setPlayback] = useState<Playback | null>(null);
  const [isFresh, setFresh] = useState(true);
  useEffect(() => {
    live.isCovered.value = playback !== null;
    if (playback) setFresh(false);
  }, [playback]);

  if (playback) {
    return <ReplayViewer game={props.game} playback={playback} onClose={() => setPlayback(null)} />;
  }
  const watch = (): void => setPlayback(new Playback(session.rules, session.replay()));
  return isReady && <Results {...props} isFresh={isFresh} onWatch={watch} />;
}
