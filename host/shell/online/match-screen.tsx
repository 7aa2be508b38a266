import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Peer } from "../../net/peer.ts";
import type { MatchInfo } from "../../net/protocol.ts";
import { useKey } from "../../ui/hooks/events.ts";
import { refuseFocus } from "../../ui/page/focus.ts";
import { useBack } from "../../ui/page/history.ts";
import { useArcade } from "../app/arcade.ts";
import { useGameCanvas } from "../play/use-game-canvas.ts";
import { TouchControls } from "../screens/play/touch-controls.tsx";
import { Bubbles, EmoteButtons, useEmoteKeys } from "./emotes.tsx";
import { MatchMenu, MatchResults } from "./match-dialogs.tsx";
import { OnlineGame } from "./online-game.ts";
import { hasSeat, type RoomProps } from "./room-view.ts";

/** A match that the relay has given up, and that so never ends here, is left after this long. */
const ABANDONED_MS = 4000;

interface MatchScreenProps extends RoomProps {
  readonly peer: Peer;
  readonly match: MatchInfo;
  readonly onLobby: () => void;
  readonly onLeave: () => void;
}

export function MatchScreen({
  peer,
  match,
  onLobby,
  onLeave,
  ...props
}: MatchScreenProps): ComponentChildren {
  const { game, visit, me } = props;
  const arcade = useArcade();
  const live = useMemo(() => new OnlineGame(arcade, game, visit, peer, match), []);
  const canvas = useGameCanvas(game.manifest, (...args) => live.run(...args));
  const [isSaying, setSaying] = useState(false);
  const [isOver, isMenuOpen] = [live.isOver.value, live.isMenuOpen.value];
  const isPlaying = !isOver && !isMenuOpen;
  const openMenu = (): void => void (live.isMenuOpen.value = true);
  useKey("Escape", openMenu);
  useBack(isPlaying ? openMenu : null);
  useEmoteKeys(props);
  useEffect(() => {
    const timer = match.isOver && !isOver ? setTimeout(onLobby, ABANDONED_MS) : undefined;
    return () => clearTimeout(timer);
  }, [match.isOver, isOver]);

  const isWatching = peer.setup.seats.length === 0;
  const watching = hasSeat(me) ? "Watching. You are in the next match." : "Watching";
  const trouble = !visit.client.isJoined
    ? "Reconnecting…"
    : live.isCatchingUp.value && "Catching up…";
  const dialogProps = { ...props, live, onLobby, onLeave };

  return (
    <main class="screen" data-ending={isOver || undefined}>
      <canvas ref={canvas} class="stage" role="img" aria-label={game.manifest.title} />
      {isPlaying && !isWatching && <TouchControls state={live.controls} />}
      {live.overlay.value}
      <div class="link-status" role="status">
        {!isOver && (trouble ? <p class="trouble">{trouble}</p> : isWatching && <p>{watching}</p>)}
      </div>
      <Bubbles {...props} />
      {isPlaying && (
        <div onMouseDown={refuseFocus}>
          <button type="button" class="pause-button" aria-label="Menu" onClick={openMenu} />
          <button
            type="button"
            class="pause-button say-button"
            aria-label="Say"
            aria-expanded={isSaying}
            onClick={() => setSaying(!isSaying)}
          />
          {isSaying && <EmoteButtons {...props} onSent={() => setSaying(false)} />}
        </div>
      )}
      {isOver ? <MatchResults {...dialogProps} /> : isMenuOpen && <MatchMenu {...dialogProps} />}
    </main>
  );
}
