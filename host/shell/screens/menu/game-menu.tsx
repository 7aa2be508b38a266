import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Launch } from "../../../contract/game-ui.ts";
import { type Mode, modeOf } from "../../../contract/manifest.ts";
import type { Brush } from "../../../gfx/brush.ts";
import { onlineAddress } from "../../../net/links.ts";
import { useKey } from "../../../ui/hooks/events.ts";
import { useStored } from "../../../ui/hooks/loading.ts";
import { focusFirst } from "../../../ui/page/focus.ts";
import { openGameId } from "../../../ui/page/history.ts";
import { useOverflowMarks } from "../../../ui/page/overflow.ts";
import { themeOf } from "../../../ui/theme.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { Picture } from "../../../ui/widgets/picture.tsx";
import { useArcade } from "../../app/arcade.ts";
import type { Game } from "../../app/catalogue.ts";
import { goTo, HOME_ADDRESS } from "../../app/routes.ts";
import type { Request } from "../../saves/opening.ts";
import { Attract } from "../attract.tsx";
import { Play } from "../play/play.tsx";
import { SettingsDialog } from "../settings/settings-dialog.tsx";
import { AchievementsDialog } from "./achievements-dialog.tsx";
import { HowToPlay } from "./how-to-play.tsx";
import { SavedGamesDialog, titleOf } from "./saved-games-dialog.tsx";
import { ScoresDialog } from "./score-table.tsx";

interface GameMenuProps {
  readonly game: Game;
  readonly mode: string | undefined;
}

export function GameMenu({ game, mode }: GameMenuProps): ComponentChildren {
  useArcade().catalogue.lastVisited = game.manifest.id;
  const [request, setRequest] = useState((): Request | null => {
    const id = openGameId();
    return id ? { kind: "saved", id } : null;
  });
  const [reopened, setReopened] = useState(
    game.manifest.modes.find(({ id }) => id === mode) ?? null,
  );
  const play = (next: Request): void => {
    setRequest(next);
    setReopened(next.kind === "new" && next.launch.returnsToSetup ? next.mode : null);
  };
  return request ? (
    <Play game={game} request={request} returnsTo={reopened} onQuit={() => setRequest(null)} />
  ) : (
    <Menu game={game} reopened={reopened} onPlay={play} />
  );
}

interface MenuProps {
  readonly game: Game;
  /** The mode whose own screen is open to begin with. */
  readonly reopened: Mode | null;
  readonly onPlay: (request: Request) => void;
}

function Menu({ game, reopened, onPlay }: MenuProps): ComponentChildren {
  const { manifest, logic, ui, saves, runTask } = game;
  const { store } = useArcade();
  const stored = useStored(store, () => Promise.all([saves.list(), ui.firstGame?.(store)]));
  const [games = [], next] = stored ?? [];
  const latest = games.find(({ removedAt }) => removedAt === null);
  const panel = useRef<HTMLElement>(null);
  const [dialog, setDialog] = useState<ComponentChildren>(null);
  const close = (): void => setDialog(null);
  useKey("Escape", () => goTo(HOME_ADDRESS));
  useOverflowMarks(panel);

  const begin = (mode: Mode, launch: Launch): void => onPlay({ kind: "new", mode, launch });
  const onContinue = (id: string): void => onPlay({ kind: "saved", id });
  const choose = (mode: Mode): void => {
    const onLaunch = (launch: Launch): void => begin(mode, launch);
    const { rules } = logic;
    const props = { store, saves, rules, runTask, onLaunch, onContinue, onCancel: close };
    const setup = ui.setup(mode.id, props);
    if (setup === null) onLaunch(ui.launch(mode.id, undefined));
    else setDialog(setup);
  };
  useEffect(() => {
    if (!stored) return;
    focusFirst();
    if (reopened) choose(reopened);
  }, [stored !== undefined]);

  const opener = (title: string, content: ComponentChildren): ComponentChildren => (
    <Button onPress={() => setDialog(content)}>{title}</Button>
  );
  const lead = latest
    ? {
        title: "Continue",
        note: `${titleOf(manifest, latest)}: ${latest.caption}`,
        onPress: () => onContinue(latest.id),
      }
    : next && {
        title: "Play",
        note: next.caption,
        onPress: () => begin(modeOf(manifest, next.launch.mode), next.launch),
      };

  return (
    <main class="screen game-menu" style={themeOf(manifest.theme)}>
      <div class="backdrop">
        <Attract game={game} hasMusic />
      </div>
      <section ref={panel} class="panel" aria-busy={!stored}>
        <Marquee game={game} />
        <p>{manifest.tagline}</p>
        <div class="modes">
          {lead && (
            <Button isMain note={lead.note} onPress={lead.onPress}>
              {lead.title}
            </Button>
          )}
          {manifest.modes.map((mode, index) => (
            <Button
              key={mode.id}
              isMain={index === 0 && !lead}
              note={mode.blurb}
              onPress={() => choose(mode)}
            >
              {mode.title}
            </Button>
          ))}
          {manifest.onlineBlurb && (
            <Button note={manifest.onlineBlurb} onPress={() => goTo(onlineAddress(manifest.id))}>
              Online
            </Button>
          )}
        </div>
        <div class="extras">
          {opener("How to play", <HowToPlay game={game} onClose={close} />)}
          {!manifest.goesOnFromSaves &&
            opener("Top five", <ScoresDialog manifest={manifest} onClose={close} />)}
          {opener("Settings", <SettingsDialog manifest={manifest} onClose={close} />)}
          {ui.achievements &&
            opener("Achievements", <AchievementsDialog game={game} onClose={close} />)}
          {Object.entries(ui.extras?.(store, close) ?? {}).map((extra) => opener(...extra))}
          {games.length > 0 &&
            opener("Saved games", <SavedGamesDialog {...{ game, onContinue }} onClose={close} />)}
          <Button onPress={() => goTo(HOME_ADDRESS)}>Arcade</Button>
        </div>
      </section>
      {dialog}
    </main>
  );
}

const STAGE = { width: 400, height: 150 };

/** A game's name, with its cast standing on top. */
function Marquee({ game: { manifest, ui } }: { readonly game: Game }): ComponentChildren {
  const paint = (brush: Brush): void => {
    brush.at({ x: STAGE.width / 2, y: STAGE.height - 8 }, () => ui.paintMascots?.(brush));
  };
  return (
    <header>
      {ui.paintMascots && <Picture {...STAGE} shows={[ui]} paint={paint} />}
      <h1 class="marquee">{manifest.title}</h1>
    </header>
  );
}
