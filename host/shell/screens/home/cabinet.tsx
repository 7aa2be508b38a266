import type { ComponentChildren } from "preact";
import type { Manifest } from "../../../contract/manifest.ts";
import { useElapsed } from "../../../ui/hooks/events.ts";
import { useLoaded } from "../../../ui/hooks/loading.ts";
import { themeOf } from "../../../ui/theme.ts";
import { useArcade } from "../../app/arcade.ts";
import { menuAddress } from "../../app/routes.ts";
import { Attract } from "../attract.tsx";
import { Body } from "./bodies/body.tsx";
import { castPictureOf, stillPictureOf } from "./pictures.ts";
import type { Progress } from "./progress.ts";

/** A cabinet has finished widening by then, and one that the pointer only crosses loads nothing. */
const SETTLING_MS = 300;

interface CabinetProps {
  readonly manifest: Manifest;
  readonly progress: Progress | undefined;
  readonly isChosen: boolean;
  readonly onChoose: () => void;
}

export function Cabinet({
  manifest,
  progress,
  isChosen,
  onChoose,
}: CabinetProps): ComponentChildren {
  const { id, title, tagline, theme, cabinet } = manifest;
  const { lines = [], latest, earned = 0, achievements = 0 } = progress ?? {};
  return (
    <a
      class={`cabinet ${cabinet}${isChosen ? " wide" : ""}`}
      href={menuAddress(id)}
      data-first={isChosen ? "" : undefined}
      style={themeOf(theme)}
      onPointerMove={({ pointerType, buttons }) =>
        pointerType === "mouse" && buttons === 0 && onChoose()
      }
      onFocus={({ currentTarget }) => currentTarget.matches(":active") || onChoose()}
    >
      <Body manifest={manifest} />
      <img class="cast" src={castPictureOf(id)} alt="" draggable={false} />
      <strong class="sign">{title}</strong>
      <span class="monitor">
        <img src={stillPictureOf(id)} alt="" draggable={false} />
        {isChosen && <LiveMonitor id={id} />}
      </span>
      <span class="deck" aria-hidden="true">
        <b>{latest && isChosen ? "Continue" : "Play"}</b>
      </span>
      <span class="plate">
        {(lines.length + earned > 0 ? lines : [tagline]).map((line) => (
          <span key={line}>{line}</span>
        ))}
        {earned > 0 && (
          <span role="img" aria-label={`${earned} of ${achievements} achievements`}>
            <i class="star earned" /> {earned} of {achievements}
          </span>
        )}
      </span>
    </a>
  );
}

function LiveMonitor({ id }: { readonly id: string }): ComponentChildren {
  const { catalogue } = useArcade();
  const isSettled = useElapsed(SETTLING_MS);
  // A game that fails to load says so when it is opened.
  const game = useLoaded(
    async () => (isSettled ? await catalogue.load(id).catch(() => undefined) : undefined),
    [isSettled],
  );
  return game && <Attract game={game} />;
}
