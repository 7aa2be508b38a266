import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { SetupProps } from "../../../../contract/game-ui.ts";
import { BOT_NAMES } from "../../../../contract/online.ts";
import { isPadConnected } from "../../../../input/pads.ts";
import { promptFor } from "../../../../input/prompts.ts";
import { Dialog } from "../../../../ui/dialogs/dialog.tsx";
import { usePadConnections } from "../../../../ui/hooks/events.ts";
import { useLoaded } from "../../../../ui/hooks/loading.ts";
import { themeOf } from "../../../../ui/theme.ts";
import { Button } from "../../../../ui/widgets/button.tsx";
import { Choices, HouseRules } from "../../../../ui/widgets/choices.tsx";
import { Picker } from "../../../../ui/widgets/fields.tsx";
import { CONTROLS } from "../../controls.ts";
import type { Options } from "../../rules/options.ts";
import { characterIn, CHARACTERS } from "../art/characters.ts";
import {
  deviceOf,
  launchOf,
  type LineUp,
  problemWith,
  readLineUp,
  SEAT_CHOICES,
  type SeatChoice,
  writeLineUp,
} from "../saving/line-up.ts";
import { ARENA_WORDS, GOAL_WORDS } from "../words.ts";
import { BomberPicture } from "./pictures.tsx";
import { houseRuleChoices, matchChoices, teamChoice } from "./terms.ts";

const CHOICE_NAMES: Record<SeatChoice, string> = {
  "keys-1": "Arrows or touch",
  "keys-2": "Letter keys",
  "pad-1": "Gamepad 1",
  "pad-2": "Gamepad 2",
  "pad-3": "Gamepad 3",
  "pad-4": "Gamepad 4",
  ...BOT_NAMES,
};

export function VersusSetup({ store, onLaunch, onCancel }: SetupProps<Options>): ComponentChildren {
  const stored = useLoaded(() => readLineUp(store), []);
  const [edited, setEdited] = useState<LineUp | null>(null);
  usePadConnections();

  const lineUp = edited ?? stored;
  if (!lineUp) return null;
  const change = (changes: Partial<LineUp>): void => {
    setEdited({ ...lineUp, ...changes });
    writeLineUp(store, { ...lineUp, ...changes });
  };
  const { arena, rules } = lineUp;
  const twist =
    arena === "tour"
      ? "A new arena each round"
      : arena === "drawn"
        ? "The one in the editor"
        : ARENA_WORDS[arena][1];
  const objection = problemWith(lineUp, isPadConnected);

  return (
    <Dialog title="Versus" shape="wide" onClose={onCancel}>
      <div class="bomber-terms">
        <Choices choices={matchChoices(lineUp)} onChange={change} />
        <HouseRules choices={houseRuleChoices(lineUp)} onChange={change} />
      </div>
      <p role="status" class={objection ? "objection" : undefined}>
        {objection ?? (rules.goal === "last" ? twist : GOAL_WORDS[rules.goal][1])}
      </p>
      <div class="bomber-seats">
        {CHARACTERS.map((_, seat) => (
          <SeatCard key={seat} seat={seat} lineUp={lineUp} onChange={change} />
        ))}
      </div>
      <div class="pairs">
        <Button onPress={onCancel}>Back</Button>
        <Button isMain isDisabled={objection !== null} onPress={() => onLaunch(launchOf(lineUp))}>
          Start
        </Button>
      </div>
    </Dialog>
  );
}

interface SeatCardProps {
  readonly seat: number;
  readonly lineUp: LineUp;
  readonly onChange: (changes: Partial<LineUp>) => void;
}

function SeatCard({ seat, lineUp, onChange }: SeatCardProps): ComponentChildren {
  const { seats, teams, hasTeams } = lineUp;
  const chosen = seats[seat];
  const character = characterIn(seat, hasTeams ? teams : null);
  const device = deviceOf(chosen);
  // A device sits in one seat only, and a pad is offered once it is there.
  const isOffered = (choice: SeatChoice): boolean => {
    const wanted = deviceOf(choice);
    if (!wanted || choice === chosen) return true;
    return !seats.includes(choice) && (wanted.kind === "keys" || isPadConnected(wanted.index));
  };

  return (
    <section class={chosen === "empty" ? "empty" : undefined} style={themeOf(character.colour)}>
      <h3>{character.name}</h3>
      <BomberPicture character={character} />
      <Picker
        label={character.name}
        value={chosen}
        choices={SEAT_CHOICES.filter(isOffered).map(
          (choice) => [choice, CHOICE_NAMES[choice]] as const,
        )}
        onChange={(choice) => onChange({ seats: seats.with(seat, choice) })}
      />
      {hasTeams && chosen !== "empty" && (
        <Choices choices={[teamChoice(lineUp, seat)]} onChange={onChange} />
      )}
      {device && (
        <small>
          <kbd>{promptFor(CONTROLS.bomb, device, seats.filter(deviceOf).length > 1)}</kbd> bomb
        </small>
      )}
    </section>
  );
}
