// The two addresses of online play. This file, and the socket library with it, loads only when one is opened.

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Failure, FAILURES } from "../../net/failures.ts";
import { type Destination, type NewRoom, roomAddress } from "../../net/links.ts";
import type { RoomPlan } from "../../net/protocol.ts";
import { planOf } from "../../net/room-client.ts";
import { DialogScreen, Question } from "../../ui/dialogs/dialog.tsx";
import { useLifetime } from "../../ui/hooks/events.ts";
import { useLoaded } from "../../ui/hooks/loading.ts";
import { replaceAddress } from "../../ui/page/history.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { useArcade } from "../app/arcade.ts";
import { HOME_ADDRESS, menuAddress } from "../app/routes.ts";
import { CodeDialog } from "../screens/code-dialog.tsx";
import { Lobby } from "./lobby.tsx";
import { MatchScreen } from "./match-screen.tsx";
import { Visit } from "./visit.ts";

export function OnlineScreen({
  destination,
}: {
  readonly destination: Destination;
}): ComponentChildren {
  const [tries, setTries] = useState(0);
  const onRetry = (): void => setTries(tries + 1);
  if ("code" in destination)
    return <RoomScreen key={tries} target={destination} onRetry={onRetry} />;
  return <NewRoomScreen key={tries} wanted={destination} onRetry={onRetry} />;
}

interface NewRoomProps {
  readonly wanted: NewRoom;
  readonly onRetry: () => void;
}

function NewRoomScreen({ wanted, onRetry }: NewRoomProps): ComponentChildren {
  const { catalogue } = useArcade();
  const plan = useLoaded(async () => planOf((await catalogue.load(wanted.game)).logic, wanted), []);
  return plan ? <RoomScreen target={plan} onRetry={onRetry} /> : <p class="loading">Loading…</p>;
}

interface RoomScreenProps {
  readonly target: RoomPlan | { readonly code: string };
  readonly onRetry: () => void;
}

function RoomScreen({ target, onRetry }: RoomScreenProps): ComponentChildren {
  const arcade = useArcade();
  const life = useLifetime();
  const visit = useMemo(() => new Visit(arcade, target, life), []);
  /** The number of a match that this device has left for the lobby. */
  const [leftMatch, setLeftMatch] = useState<number | null>(null);
  const [isAsking, setAsking] = useState(false);
  const [game, error] = [visit.game.value, visit.error.value, visit.changes.value] as const;
  const { room, me, peer, failure } = visit.client;
  const isNew = !("code" in target);

  // A new room moves to its own address, where this tab comes in again by its key.
  useEffect(() => {
    if (!isNew || !room) return;
    visit.client.close();
    replaceAddress(roomAddress(room.code));
  }, [room?.code]);

  if (error) throw error;
  const gameId = game?.manifest.id ?? ("game" in target ? target.game : null);
  const leave = (): void => replaceAddress(gameId ? menuAddress(gameId) : HOME_ADDRESS);
  if (failure) return <FailureScreen {...{ failure, onRetry }} onClose={leave} />;
  const ui = game?.ui.online;
  if (isNew || !room || !me || !game || !ui || !visit.client.game)
    return <p class="loading">Connecting…</p>;

  const props = { visit, game, ui, room, me };
  const onLeave = room.members.length > 1 ? () => setAsking(true) : leave;
  const { match } = room;
  return (
    <>
      {peer && match && match.number !== leftMatch ? (
        <MatchScreen
          key={`${match.number} ${me.id}`}
          {...{ ...props, peer, match, onLeave }}
          onLobby={() => setLeftMatch(match.number)}
        />
      ) : (
        <Lobby
          {...props}
          onLeave={onLeave}
          onReturn={peer && !match?.isOver ? () => setLeftMatch(null) : null}
        />
      )}
      {isAsking && (
        <Question
          key={match?.number}
          title="Leave the room?"
          refusal="Stay"
          consent="Leave"
          onConsent={leave}
          onClose={() => setAsking(false)}
        >
          The others go on without you. Its link lets you back in.
        </Question>
      )}
    </>
  );
}

interface FailureProps {
  readonly failure: Failure;
  readonly onRetry: () => void;
  readonly onClose: () => void;
}

function FailureScreen({ failure, onRetry, onClose }: FailureProps): ComponentChildren {
  const [title, advice] = FAILURES[failure];
  const [isTyping, setTyping] = useState(false);
  return (
    <DialogScreen title={title} interrupts closeLabel="Back" onClose={onClose}>
      <p role="alert">{advice}</p>
      {failure === "noRoom" && <Button onPress={() => setTyping(true)}>Enter a code</Button>}
      <Button onPress={onRetry}>{failure === "replaced" ? "Play here" : "Try again"}</Button>
      {isTyping && <CodeDialog onClose={() => setTyping(false)} />}
    </DialogScreen>
  );
}
