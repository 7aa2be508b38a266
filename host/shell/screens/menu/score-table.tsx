import type { ComponentChildren } from "preact";
import type { Manifest, Mode } from "../../../contract/manifest.ts";
import { Dialog } from "../../../ui/dialogs/dialog.tsx";
import { formatPoints } from "../../../ui/format.ts";
import { useStored } from "../../../ui/hooks/loading.ts";
import { useArcade } from "../../app/arcade.ts";
import { dayAt, formatDay } from "../../saves/days.ts";
import { type Score, scoresOf, TABLE_LENGTH } from "../../storage/scores.ts";

interface ScoreTableProps {
  readonly title: string;
  readonly mode: Mode;
  readonly scores: readonly Score[];
  /** Something to show in place of an entry's name. */
  readonly nameOf?: (score: Score) => ComponentChildren;
}

/** A daily's date, or else the game's own note, and any slowing. */
function marksOf({ day, time, note, speed }: Score, { isDaily }: Mode): ComponentChildren {
  const marks = [isDaily ? formatDay(day ?? dayAt(time)) : note, speed && `at ${speed}% speed`];
  return marks.map((mark) => mark && <small>{mark}</small>);
}

export function ScoreTable({ title, mode, scores, nameOf }: ScoreTableProps): ComponentChildren {
  const places = Array.from({ length: TABLE_LENGTH }, (_, place) => scores.at(place));
  return (
    <table class="scores">
      <caption>{title}</caption>
      <tbody>
        {places.map((entry, place) => (
          <tr key={place}>
            <th scope="row">{place + 1}</th>
            <td title={entry?.name}>
              {entry && (nameOf?.(entry) ?? (entry.name.trim() || "Nameless"))}
            </td>
            <td class="marks">{entry && marksOf(entry, mode)}</td>
            <td>{entry ? formatPoints(entry.score) : "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ScoresDialogProps {
  readonly manifest: Manifest;
  readonly onClose: () => void;
}

export function ScoresDialog({ manifest, onClose }: ScoresDialogProps): ComponentChildren {
  const { store } = useArcade();
  const modes = manifest.modes.filter((mode) => !mode.isUnranked);
  const tables = useStored(store, () =>
    Promise.all(modes.map((mode) => store.read(scoresOf(manifest.id, mode.id)))),
  );
  return (
    <Dialog title="Top five" shape="wide" closeLabel="Done" onClose={onClose}>
      <div class="columns">
        {modes.map((mode, index) => (
          <ScoreTable key={mode.id} title={mode.title} mode={mode} scores={tables?.[index] ?? []} />
        ))}
      </div>
    </Dialog>
  );
}
