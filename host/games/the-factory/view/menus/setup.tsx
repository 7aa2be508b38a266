import type { ComponentChildren } from "preact";
import type { Launch, SetupProps } from "../../../../contract/front.ts";
import { Button } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import { useLoaded } from "../../../../ui/use-loaded.ts";
import { DIFFICULTIES, type Difficulty, type Options } from "../../rules/options.ts";
import type { Run } from "../../rules/state.ts";
import { TUNING } from "../../rules/tuning.ts";
import { freshRun, readRun, resuming } from "../saves.ts";
import { DIFFICULTY_NAMES } from "../words.ts";

type Props = SetupProps<Options, Run>;

const NOTES: Record<Difficulty, string> = {
  easy: "slow shots and many repairs",
  normal: "as it was meant to be",
  hard: "pits kill, and points are higher",
};

export function RunSetup({ store, onLaunch, onCancel }: Props): ComponentChildren {
  const saved = useLoaded(() => readRun(store, "run"), []);
  if (saved === undefined) return null;
  return (
    <Dialog title="Run" onClose={onCancel}>
      {saved && <SavedRun run={saved} onPress={() => onLaunch(resuming(freshRun(), saved))} />}
      {DIFFICULTIES.map((difficulty) => (
        <Button
          key={difficulty}
          isMain={!saved && difficulty === "normal"}
          note={`${TUNING.difficulties[difficulty].heroHealth} hearts, ${NOTES[difficulty]}`}
          onPress={() => onLaunch(freshRun(difficulty))}
        >
          {DIFFICULTY_NAMES[difficulty]}
        </Button>
      ))}
      <Button onPress={onCancel}>Back</Button>
    </Dialog>
  );
}

export function DailySetup({
  store,
  fresh,
  onLaunch,
  onCancel,
}: Props & { readonly fresh: Launch<Options> }): ComponentChildren {
  const saved = useLoaded(() => readRun(store, "daily"), []);
  if (saved === undefined) return null;
  const isTodays = saved?.seed === fresh.seed;
  return (
    <Dialog title="Daily run" onClose={onCancel}>
      <p>Everyone gets the same floors and upgrades, on Normal, until midnight UTC.</p>
      {saved && (
        <SavedRun
          run={saved}
          isStale={!isTodays}
          onPress={() => onLaunch(resuming(fresh, saved))}
        />
      )}
      <Button isMain={!isTodays} onPress={() => onLaunch(fresh)}>
        Start today’s run
      </Button>
      <Button onPress={onCancel}>Back</Button>
    </Dialog>
  );
}

/** The offer to go on, and a warning over the buttons that follow it. */
function SavedRun({
  run,
  isStale = false,
  onPress,
}: {
  readonly run: Run;
  /** Whether it is the daily run of another day. */
  readonly isStale?: boolean;
  readonly onPress: () => void;
}): ComponentChildren {
  const { floor, options, score } = run;
  return (
    <>
      <Button
        isMain={!isStale}
        note={`Floor ${floor.number}, ${DIFFICULTY_NAMES[options.difficulty]}, ${score.toLocaleString("en")} points`}
        onPress={onPress}
      >
        {isStale ? "Finish an earlier day’s run" : "Continue"}
      </Button>
      <p>A new run takes its place:</p>
    </>
  );
}
