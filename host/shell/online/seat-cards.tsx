import type { ComponentChildren } from "preact";
import type { Member } from "../../net/protocol.ts";
import { counted } from "../../ui/format.ts";
import { themeOf } from "../../ui/theme.ts";
import { Choices } from "../../ui/widgets/choices.tsx";
import { lookOf, nameOf, type Person, type RoomProps, settingsChanger } from "./room-view.ts";

interface SeatCardsProps extends RoomProps {
  /** A seat was pressed that is free, or is this device's. */
  readonly onPress: (seat: number) => void;
  /** The seat of the person here who would move to a free one, if there are several. */
  readonly movingSeat: number | null;
}

export function SeatCards(props: SeatCardsProps): ComponentChildren {
  const { seats } = props.room;
  return (
    <div class={seats > 4 ? "seat-cards many" : "seat-cards"}>
      {Array.from({ length: seats }, (_, seat) => (
        <SeatCard key={seat} {...props} seat={seat} />
      ))}
    </div>
  );
}

function SeatCard(props: SeatCardsProps & { readonly seat: number }): ComponentChildren {
  const { visit, ui, room, me, seat, movingSeat, onPress } = props;
  const { name, theme, picture, hasBot } = lookOf(props, seat);
  const isIn = (person: Person): boolean => person.seat === seat;
  const member = room.members.find(({ people }) => people.some(isIn));
  const person = member?.people.find(isIn);
  const choices = ui.seatChoices(seat, member !== undefined, visit.client.settingsOf(room));
  const classes = [
    member ? "taken" : hasBot ? "bot" : "free",
    member === me && "own",
    seat === movingSeat && "moving",
  ];
  return (
    <section class={classes.filter(Boolean).join(" ")} style={themeOf(theme)}>
      <button
        type="button"
        disabled={member !== undefined && member !== me}
        onClick={() => onPress(seat)}
      >
        {picture}
        <b>
          <bdi>{person ? nameOf(props, person) : name}</bdi>
        </b>
        <small>{member && person ? factsOf(props, member, person) : "Sit here"}</small>
        {member === me && <i class="tag">You</i>}
        {member?.isReady && member.isConnected && <i class="tag ready">Ready</i>}
      </button>
      <Choices choices={choices} onChange={settingsChanger(props)} />
    </section>
  );
}

function factsOf({ visit, ui, room }: RoomProps, member: Member, { wins }: Person): string {
  const delayMs = visit.delays.value.get(member.id);
  const delay = delayMs === undefined ? "" : `${delayMs}\u00a0ms`;
  const facts = [
    member.id === room.owner && "Owner",
    room.match && !ui.isCooperative && counted(wins, "win"),
    member.isConnected ? delay : "Away",
  ];
  return facts.filter(Boolean).join(" · ");
}
