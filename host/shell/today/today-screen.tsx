import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { DialogScreen } from "../../ui/dialogs/dialog.tsx";
import { linkTo, ShareDialog } from "../../ui/dialogs/sharing.tsx";
import { formatPoints } from "../../ui/format.ts";
import { useStored } from "../../ui/hooks/loading.ts";
import { focusFirst } from "../../ui/page/focus.ts";
import { replaceAddress } from "../../ui/page/history.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { useArcade } from "../app/arcade.ts";
import { dayAddress, HOME_ADDRESS, playAddress } from "../app/routes.ts";
import { formatDay, today } from "../saves/days.ts";
import { GameTile } from "../screens/home/tiles.tsx";
import { streakOn } from "../storage/game-records.ts";
import { Calendar } from "./calendar.tsx";
import {
  arcadeStreakOn,
  type Daily,
  describeStreak,
  finishedOn,
  readDailies,
  resultLine,
} from "./dailies.ts";
import "./today.css";

/** Every game's daily, for today or for an earlier day. */
export function TodayScreen({
  day: asked,
}: {
  readonly day: number | undefined;
}): ComponentChildren {
  const { store, catalogue } = useArcade();
  const dailies = useStored(store, () => readDailies(store, catalogue.manifests)) ?? [];
  const [day, setDay] = useState(Math.min(asked ?? today(), today()));
  const [isSharing, setSharing] = useState(false);
  useEffect(() => focusFirst(), [dailies.length]);

  const isToday = day === today();
  const finished = finishedOn(dailies, day);
  const streak = describeStreak(arcadeStreakOn(dailies, day));
  const scores = finished.map(
    ({ manifest, results }) => [manifest.title, results[day]?.score ?? 0] as const,
  );
  const line = [resultLine(day, scores), streak, linkTo(dayAddress(day))]
    .filter(Boolean)
    .join(" · ");
  const leave = (): void => replaceAddress(HOME_ADDRESS);

  return (
    <DialogScreen title={isToday ? "Today" : formatDay(day)} shape="wide" onClose={leave}>
      <p class="streak" role="status">
        {isToday
          ? streak || "Finish any one to begin a streak."
          : "A past day can be played, and is not ranked."}
      </p>
      <div class="today">
        <nav aria-label="Dailies">
          {dailies.map((daily) => (
            <DailyTile key={daily.manifest.id} daily={daily} day={day} />
          ))}
        </nav>
        <Calendar dailies={dailies} chosen={day} onChoose={setDay} />
      </div>
      <div class="actions">
        <Button onPress={leave}>Arcade</Button>
        <Button isDisabled={finished.length === 0} onPress={() => setSharing(true)}>
          Share the day
        </Button>
      </div>
      {isSharing && (
        <ShareDialog
          forms={[{ label: "Your results", text: line, rows: 3 }]}
          onClose={() => setSharing(false)}
        />
      )}
    </DialogScreen>
  );
}

function DailyTile({
  daily,
  day,
}: {
  readonly daily: Daily;
  readonly day: number;
}): ComponentChildren {
  const { manifest, mode, results } = daily;
  const [result, isToday] = [results[day], day === today()];
  const notes = [
    manifest.title,
    result && `Done: ${formatPoints(result.score)}`,
    isToday && describeStreak(streakOn(results, day)),
  ];
  return (
    <GameTile
      manifest={manifest}
      href={playAddress(manifest.id, mode.id) + (isToday ? "" : `&day=${day}`)}
      title={mode.title}
      note={notes.filter(Boolean).join(" · ")}
      isDone={result !== undefined}
    />
  );
}
