import type { ComponentChildren } from "preact";
import type { Manifest } from "../../contract/manifest.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useArcade } from "../arcade.ts";
import { type Score, scoresOf, TABLE_LENGTH } from "../storage/scores.ts";

interface ScoreTableProps {
  readonly title: string;
  readonly scores: readonly Score[];
  /** Something to show in place of an entry's name. */
  readonly nameOf?: (score: Score) => ComponentChildren;
}

export function ScoreTable({ title, scores, nameOf }: ScoreTableProps): ComponentChildren {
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
            <td>
              {entry?.score.toLocaleString("en") ?? "–"}
              {entry?.speed && <small>at {entry.speed}% speed</small>}
            </td>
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
  const tables = useLoaded(
    () => Promise.all(modes.map((mode) => store.read(scoresOf(manifest.id, mode.id)))),
    [],
  );
  return (
    <Dialog title="Top five" shape="wide" onClose={onClose}>
      <div class="columns">
        {modes.map((mode, index) => (
          <ScoreTable key={mode.id} title={mode.title} scores={tables?.[index] ?? []} />
        ))}
      </div>
      <Button isMain onPress={onClose}>
        Done
      </Button>
    </Dialog>
  );
}
