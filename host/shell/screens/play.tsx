import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useMemo, useState } from "preact/hooks";
import type { Launch } from "../../contract/front.ts";
import type { Mode } from "../../contract/manifest.ts";
import { Playback } from "../../sim/playback.ts";
import { useElapsed } from "../../ui/use-elapsed.ts";
import { useKey } from "../../ui/use-key.ts";
import { asError } from "../../ui/use-loaded.ts";
import { useArcade } from "../arcade.ts";
import type { Game } from "../catalogue.ts";
import { modeOf } from "../modes.ts";
import { useObserved } from "../observable.ts";
import { useBackToPause } from "../play/back-button.ts";
import { LiveGame } from "../play/live-game.ts";
import { TouchControls } from "../play/touch-controls.tsx";
import { useStage } from "../play/use-stage.ts";
import { PauseMenu } from "./pause-menu.tsx";
import { Recovery } from "./recovery.tsx";
import { ReplayViewer } from "./replay-viewer.tsx";
import { Results } from "./results.tsx";
import { useRanking } from "./use-ranking.ts";

/** The ending is left alone this long, which also lets a hammered key come up. */
const RESULTS_DELAY_MS = 1100;

interface PlayProps {
  readonly game: Game;
  readonly mode: Mode;
  readonly launch: Launch;
  readonly onQuit: () => void;
}

/** A game from its first tick to its results, as many times as the player asks for another. */
export function Play(props: PlayProps): ComponentChildren {
  const arcade = useArcade();
  const { game, onQuit } = props;
  const [{ mode, launch, count }, setAttempt] = useState({ ...props, count: 0 });
  const thrown: unknown = useErrorBoundary()[0];
  const live = useMemo(() => new LiveGame(arcade, game, launch), [count]);
  if (thrown) return <Recovery error={asError(thrown)} session={live.session} onQuit={onQuit} />;

  const begin = (next: Pick<PlayProps, "mode" | "launch">): void =>
    setAttempt({ ...props, ...next, count: count + 1 });
  // Only the first attempt resumes a save: playing again starts afresh.
  const onAgain = (): void => begin({ mode, launch: { ...launch, save: undefined } });
  const onSequel = (next: Launch): void =>
    begin({ mode: modeOf(game.manifest, next.mode), launch: next });
  return <Attempt key={count} {...{ game, mode, live, onAgain, onSequel, onQuit }} />;
}

interface AttemptProps extends Omit<PlayProps, "launch"> {
  readonly live: LiveGame;
  readonly onAgain: () => void;
  readonly onSequel: (launch: Launch) => void;
}

function Attempt(props: AttemptProps): ComponentChildren {
  const { game, live, onAgain, onQuit } = props;
  const { title, controls, touch } = game.manifest;
  const isTouching = useObserved(useArcade().isTouching);
  const input = useObserved(live.input);
  const canvas = useStage((element, hooks, signal) => live.run(element, hooks, signal));
  const playState = useObserved(live.playState);
  const overlay = useObserved(live.overlay);
  const isHandsFree = useObserved(live.isHandsFree);
  useKey("Escape", live.pause);
  useBackToPause(playState === "playing", live.pause);

  return (
    <main class="screen">
      <canvas ref={canvas} class="stage" role="img" aria-label={title} />
      {touch && input && isTouching && playState === "playing" && !isHandsFree && (
        <TouchControls controls={controls} layout={touch} input={input} />
      )}
      {overlay}
      {playState === "playing" && (
        <button type="button" class="pause-button" aria-label="Pause" onClick={live.pause} />
      )}
      {playState === "paused" && (
        <PauseMenu {...{ game, onAgain, onQuit }} session={live.session} onResume={live.resume} />
      )}
      {playState === "over" && <Ending {...props} />}
    </main>
  );
}

function Ending({ live, ...props }: AttemptProps): ComponentChildren {
  const { game, mode } = props;
  const { session } = live;
  const ranking = useRanking(game, mode, live);
  const isReady = useElapsed(RESULTS_DELAY_MS);
  const [playback, setPlayback] = useState<Playback | null>(null);
  useEffect(() => {
    live.isCovered.value = playback !== null;
  }, [playback]);

  if (playback) {
    return <ReplayViewer game={game} playback={playback} onClose={() => setPlayback(null)} />;
  }
  const watch = (): void => setPlayback(new Playback(session.rules, session.replay()));
  return isReady && <Results {...props} session={session} ranking={ranking} onWatch={watch} />;
}
