import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { SetupProps } from "../../../../contract/game-ui.ts";
import { Dialog } from "../../../../ui/dialogs/dialog.tsx";
import { useLoaded } from "../../../../ui/hooks/loading.ts";
import { Button } from "../../../../ui/widgets/button.tsx";
import { chapterOf, medalFor, TUTORIAL } from "../../rules/campaign.ts";
import { cellsOf } from "../../rules/level/level.ts";
import { readLevel } from "../../rules/level/text.ts";
import type { Options } from "../../rules/state.ts";
import { CHAPTER_NAMES, LATEST_TUNING } from "../../rules/tuning.ts";
import { DECORS } from "../art/backdrop.ts";
import { isOpen, nextLevel, PROGRESS, type Progress, type ViewData } from "../saving.ts";
import { formatMoves } from "../words.ts";
import { MedalPicture, RoomPicture, TilePicture } from "./pictures.tsx";

/** The station as a tower, with the cellar at the bottom. A new player goes straight to the tutorial. */
export function LevelSelect({
  store,
  onLaunch,
  onCancel,
}: SetupProps<Options, unknown, object, ViewData>): ComponentChildren {
  const climb = (level: number): void => onLaunch({ options: { mode: "climb", level } });
  const progress = useLoaded(async () => {
    const stored = await store.read(PROGRESS);
    if (stored.best.length > 0) return stored;
    climb(TUTORIAL);
    return undefined;
  }, []);
  if (!progress) return null;

  const storeys = LATEST_TUNING.chapters.map(({ id, rooms, sideRooms, fusesNeeded }) => (
    <section
      key={id}
      aria-label={CHAPTER_NAMES[id]}
      style={{ "--chapter": DECORS[id].stone.light }}
    >
      <h3>
        {CHAPTER_NAMES[id]}
        {fusesNeeded > 0 && <small>{`${progress.fuses.length} of ${fusesNeeded} fuses`}</small>}
      </h3>
      {[...rooms, ...sideRooms]
        .filter((level) => level !== TUTORIAL)
        .map((level) => (
          <RoomButton key={level} number={level} progress={progress} onPress={() => climb(level)} />
        ))}
    </section>
  ));
  return (
    <Dialog title="The station" shape="wide" onClose={onCancel}>
      <div class="tower">{storeys.reverse()}</div>
      <div class="pairs">
        <Button onPress={() => climb(TUTORIAL)}>Tutorial</Button>
        <Button onPress={onCancel}>Back</Button>
      </div>
    </Dialog>
  );
}

interface RoomButtonProps {
  readonly number: number;
  readonly progress: Progress;
  readonly onPress: () => void;
}

function RoomButton({ number, progress, onPress }: RoomButtonProps): ComponentChildren {
  const level = useMemo(() => readLevel(LATEST_TUNING.levels[number]), [number]);
  const best = progress.best.at(number) ?? null;
  const medal = best === null ? null : medalFor(LATEST_TUNING, best, level.par ?? 0);
  const result = best === null ? `par ${level.par}` : `${formatMoves(best)}, par ${level.par}`;
  const isNext = number === Math.max(1, nextLevel(progress)) ? "" : undefined;
  const { id, sideRooms } = chapterOf(LATEST_TUNING, number);
  const isSide = sideRooms.includes(number);
  const hasFuse = progress.fuses.includes(number);
  const fuse = cellsOf(level, "fuse").length === 0 ? "" : hasFuse ? "fuse found" : "fuse not found";
  const note = isSide && best === null ? `Side · ${result}` : result;
  // It begins with the words that are shown, for those who press a button by saying them.
  const remarks = [note, medal, fuse, isSide && best !== null && "side room"]
    .filter(Boolean)
    .join(", ");
  return (
    <button
      type="button"
      class={isSide ? "button side" : "button"}
      disabled={!isOpen(progress, number)}
      data-first={isNext}
      data-revealed={isNext}
      aria-label={`${number}. ${level.title}: ${remarks}`}
      onClick={onPress}
    >
      <RoomPicture level={level} decor={DECORS[id]} />
      <span>
        {level.title} <small>{note}</small>
      </span>
      {medal && <MedalPicture medal={medal} />}
      {fuse && (
        <i class={hasFuse ? "fuse" : "fuse missed"}>
          <TilePicture codes="%%" />
        </i>
      )}
    </button>
  );
}
