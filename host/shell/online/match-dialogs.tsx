import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { useElapsed } from "../../ui/hooks/events.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Facts } from "../../ui/widgets/rows.tsx";
import { downloadReplay } from "../play/replay-files.ts";
import { HelpButtons } from "../screens/play/help-buttons.tsx";
import { ignoreSpace, RESULTS_DELAY_MS } from "../screens/play/results.tsx";
import { EmoteButtons } from "./emotes.tsx";
import type { OnlineGame } from "./online-game.ts";
import { ReadyButton, StartButton } from "./start-buttons.tsx";
import { listOf, nameOf, type RoomProps, waitingFor } from "./room-view.ts";

interface MatchDialogProps extends RoomProps {
  readonly live: OnlineGame;
  readonly onLobby: () => void;
  readonly onLeave: () => void;
}

export function MatchMenu(props: MatchDialogProps): ComponentChildren {
  const { game, live, onLobby, onLeave } = props;
  const [dialog, setDialog] = useState<ComponentChildren>(null);
  const resume = (): void => void (live.isMenuOpen.value = false);
  return (
    <>
      <Dialog title="The match goes on" passesBack onClose={resume}>
        <Button isMain onPress={resume}>
          Resume
        </Button>
        <EmoteButtons {...props} onSent={resume} />
        <div class="pairs">
          <HelpButtons game={game} onDialog={setDialog} />
          <ReplayButtons {...props} />
          <Button onPress={onLobby}>Lobby</Button>
        </div>
        <Button onPress={onLeave}>Leave the room</Button>
      </Dialog>
      {dialog}
    </>
  );
}

export function MatchResults(props: MatchDialogProps): ComponentChildren {
  const { game, ui, room, me, live, onLobby, onLeave } = props;
  if (!useElapsed(RESULTS_DELAY_MS)) return null;
  const seated = room.members.flatMap((member) =>
    member.people.filter(({ seat }) => seat !== null).map((person) => ({ member, person })),
  );
  seated.sort((one, other) => other.person.wins - one.person.wins);
  const summary = ui.isCooperative ? game.ui.summarise(live.peer.confirmed.session.state) : null;

  return (
    <Dialog
      title={summary?.headline ?? headlineOf(props)}
      shape="aside"
      passesBack
      interrupts
      onClose={onLobby}
    >
      <div class="results online-results">
        {summary && <Facts facts={summary.facts} />}
        <table class="scores">
          {!summary && <caption>Wins in this room</caption>}
          <tbody>
            {seated.map(({ member, person }) => (
              <tr key={person.seat} class={member === me ? "own" : undefined}>
                {!summary && <th scope="row">{person.wins}</th>}
                <td>
                  <bdi>{nameOf(props, person)}</bdi>
                </td>
                <td>{member.isConnected ? member.isReady && "Ready" : "Away"}</td>
              </tr>
            ))}
          </tbody>
        </table>
        <EmoteButtons {...props} />
        <p role="status">{me.isReady && room.match?.isOver && waitingFor(props)}</p>
        <footer>
          <div class="stack" onKeyDown={ignoreSpace} onKeyUp={ignoreSpace}>
            <ReadyButton
              {...props}
              title={live.peer.setup.seats.length > 0 ? "Rematch" : "Ready"}
            />
          </div>
          <div class="pairs">
            {room.isHeldUp && <StartButton {...props} />}
            <Button onPress={onLobby}>Lobby</Button>
            <ReplayButtons {...props} />
            <Button onPress={onLeave}>Leave</Button>
          </div>
        </footer>
      </div>
    </Dialog>
  );
}

function headlineOf(props: MatchDialogProps): string {
  const { peer, match } = props.live;
  const winners = peer.confirmed.winners() ?? [];
  const { seats } = peer.setup;
  if (seats.length === 1 && winners.includes(seats[0])) return "You win!";
  if (winners.length === 0) return "Nobody wins";
  const names = winners.map((seat) => nameOf(props, { name: match.seats[seat]?.name ?? "", seat }));
  return `${listOf(names)} ${names.length === 1 ? "wins" : "win"}!`;
}

function ReplayButtons({ visit, live }: MatchDialogProps): ComponentChildren {
  const desynced = visit.desyncedReplay.value;
  return (
    <>
      <Button onPress={() => downloadReplay(live.peer.confirmed.session.replay())}>
        Save replay
      </Button>
      {desynced && (
        <Button onPress={() => downloadReplay(desynced)}>Save the one that differed</Button>
      )}
    </>
  );
}
