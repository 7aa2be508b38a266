import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Launch, SetupProps } from "../../../../contract/game-ui.ts";
import { type Device, TOUCH } from "../../../../input/controls.ts";
import { isPadConnected } from "../../../../input/pads.ts";
import { Dialog } from "../../../../ui/dialogs/dialog.tsx";
import { usePadConnections } from "../../../../ui/hooks/events.ts";
import { useLoaded } from "../../../../ui/hooks/loading.ts";
import { Button } from "../../../../ui/widgets/button.tsx";
import { Picker, Tabs } from "../../../../ui/widgets/fields.tsx";
import { HERO_KINDS, type HeroKind } from "../../rules/kinds.ts";
import { DIFFICULTIES, type Difficulty, type Options, optionsFrom } from "../../rules/options.ts";
import { DEEDS, isUnlocked, LOGBOOK } from "../saving/logbook.ts";
import { DIFFICULTY_NAMES } from "../words/run.ts";
import { HERO_WORDS } from "../words/things.ts";
import { heroPicture } from "./pictures.tsx";

const NOTES: Record<Difficulty, string> = {
  easy: "More hearts, slow shots",
  normal: "As it was meant to be",
  hard: "Pits kill, for more points",
};

type Company = "pad" | "pads" | "bot";

const COMPANIES: readonly (readonly [Company, string])[] = [
  ["bot", "With a bot"],
  ["pad", "With a friend on a gamepad"],
  ["pads", "On two gamepads"],
];

const pad = (index: number): Device => ({ kind: "pad", index });
const KEYS: Device = { kind: "keys", index: 0 };
const DEVICES = { pad: [[KEYS, TOUCH], [pad(0)]], pads: [[pad(0), KEYS], [pad(1)]] };

/** Who goes, and on what difficulty. */
export function RunSetup({
  store,
  isCoop,
  onLaunch,
  onCancel,
}: SetupProps<Options> & { readonly isCoop: boolean }): ComponentChildren {
  const logbook = useLoaded(() => store.read(LOGBOOK), []);
  const [chosen, setChosen] = useState<readonly HeroKind[]>([]);
  const [seat, setSeat] = useState(0);
  const [company, setCompany] = useState<Company>(isPadConnected(0) ? "pad" : "bot");
  usePadConnections();
  if (!logbook) return null;
  const last = logbook.runs.at(0)?.builds[0].hero;
  const first = last && isUnlocked(logbook, last) ? last : HERO_KINDS[0];
  const heroes = (isCoop ? [first, HERO_KINDS[0]] : [first]).map(
    (kind, index) => chosen.at(index) ?? kind,
  );
  const isUnplugged =
    isCoop &&
    company !== "bot" &&
    DEVICES[company].flat().some(({ kind, index }) => kind === "pad" && !isPadConnected(index));

  const launchOn = (difficulty: Difficulty): Launch<Options> => {
    const options = { ...optionsFrom(1, difficulty), heroes };
    if (!isCoop) return { options };
    return company === "bot"
      ? { options: { ...options, bots: [1] } }
      : { options, players: DEVICES[company] };
  };
  return (
    <Dialog title={isCoop ? "Co-op" : "Run"} shape="wide" onClose={onCancel}>
      {isCoop && (
        <div class="actions factory-company">
          <Picker label="Company" value={company} choices={COMPANIES} onChange={setCompany} />
          <Tabs
            label="Whose hero"
            value={seat}
            choices={heroes.map((kind, index) => [index, `${index + 1}: ${HERO_WORDS[kind][0]}`])}
            onChange={setSeat}
          />
        </div>
      )}
      {isUnplugged && (
        <p class="objection">Press a button on each gamepad, so that the browser finds it.</p>
      )}
      <div class="factory-crew">
        {HERO_KINDS.map((kind) => (
          <button
            key={kind}
            type="button"
            class="button"
            aria-pressed={kind === heroes[seat]}
            disabled={!isUnlocked(logbook, kind)}
            onClick={() => setChosen(heroes.with(seat, kind))}
          >
            {heroPicture(kind)}
            <span>{HERO_WORDS[kind][0]}</span>
            {!isUnlocked(logbook, kind) && <small>To unlock: {DEEDS[kind]?.task}</small>}
          </button>
        ))}
      </div>
      <p>{HERO_WORDS[heroes[seat]][1]}</p>
      <div class="actions spread">
        {DIFFICULTIES.map((difficulty) => (
          <Button
            key={difficulty}
            isMain={difficulty === "normal"}
            note={NOTES[difficulty]}
            onPress={() => onLaunch(launchOn(difficulty))}
          >
            {DIFFICULTY_NAMES[difficulty]}
          </Button>
        ))}
        <Button onPress={onCancel}>Back</Button>
      </div>
    </Dialog>
  );
}
