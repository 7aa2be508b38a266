import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SetupProps } from "../../../../contract/game-ui.ts";
import { DIFFICULTIES, SIDES } from "../../../../kernels/circuit.ts";
import { Dialog } from "../../../../ui/dialogs/dialog.tsx";
import { capitalised } from "../../../../ui/format.ts";
import { Button } from "../../../../ui/widgets/button.tsx";
import { Picker, Toggle } from "../../../../ui/widgets/fields.tsx";
import { KINDS } from "../../rules/board.ts";
import { MOST_ROWS, type Options } from "../../rules/state.ts";
import { PREFERENCES, type Preferences } from "../saving.ts";

const WIDTHS = Array.from(
  { length: SIDES.most - SIDES.least + 1 },
  (_, step) => SIDES.least + step,
);

/** About the shape of the room on an upright phone. */
const tallRowsOf = (side: number): number => Math.min(MOST_ROWS, Math.round(side * 1.5));

type FreeSetupProps = SetupProps<Options, unknown, object, never>;

export function FreeSetup({ store, onLaunch, onCancel }: FreeSetupProps): ComponentChildren {
  const [chosen, setChosen] = useState<Preferences | null>(null);
  useEffect(() => void store.read(PREFERENCES).then(setChosen), []);
  if (!chosen) return null;
  const { side, difficulty, kind = "plain", isTall = false } = chosen;
  const rowsOf = (width: number): number => (isTall ? tallRowsOf(width) : width);
  const start = (): void => {
    void store.update(PREFERENCES, (stored) => ({ ...stored, side, difficulty, kind, isTall }));
    onLaunch({ options: { mode: "free", side, difficulty, kind, rows: rowsOf(side) } });
  };
  return (
    <Dialog title="Free play" onClose={onCancel}>
      <Picker
        label="Kind"
        value={kind}
        choices={KINDS.map((each) => [each, capitalised(each)] as const)}
        onChange={(value) => setChosen({ ...chosen, kind: value })}
      />
      <Picker
        label="Size"
        value={side}
        choices={WIDTHS.map((each) => [each, `${each}×${rowsOf(each)}`] as const)}
        stopsAtEnds
        onChange={(value) => setChosen({ ...chosen, side: value })}
      />
      <Picker
        label="Difficulty"
        value={difficulty}
        choices={DIFFICULTIES.map((each) => [each, capitalised(each)] as const)}
        onChange={(value) => setChosen({ ...chosen, difficulty: value })}
      />
      <Toggle
        label="Tall, for a phone"
        value={isTall}
        onChange={(value) => setChosen({ ...chosen, isTall: value })}
      />
      <Button isMain onPress={start}>
        Start
      </Button>
      <Button onPress={onCancel}>Back</Button>
    </Dialog>
  );
}
