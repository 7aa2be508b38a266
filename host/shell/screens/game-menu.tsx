import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Launch } from "../../contract/front.ts";
import type { Mode } from "../../contract/manifest.ts";
import { refusalOf } from "../../sim/input-error.ts";
import { Button } from "../../ui/button.tsx";
import { focusFirst } from "../../ui/focus.ts";
import { liveryOf } from "../../ui/livery.ts";
import { useKey } from "../../ui/use-key.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useArcade } from "../arcade.ts";
import type { Game } from "../catalogue.ts";
import { modeOf } from "../modes.ts";
import { useBackPastPlay } from "../play/back-button.ts";
import { goTo, HOME_ADDRESS } from "../routes.ts";
import { AchievementsDialog } from "./achievements-dialog.tsx";
import { Attract } from "./attract.tsx";
import { HowToPlay } from "./how-to-play.tsx";
import { Marquee } from "./marquee.tsx";
import { Play } from "./play.tsx";
import { ScoresDialog } from "./score-table.tsx";
import { SettingsDialog } from "./settings-dialog.tsx";

export function GameMenu({ game }: { readonly game: Game }): ComponentChildren {
  const [playing, setPlaying] = useState<{ mode: Mode; launch: Launch } | null>(null);
  const [reopened, setReopened] = useState<Mode | null>(null);
  const play = (mode: Mode, launch: Launch): void => {
    setPlaying({ mode, launch });
    setReopened(launch.returnsToSetup ? mode : null);
  };
  return playing ? (
    <Play game={game} {...playing} onQuit={() => setPlaying(null)} />
  ) : (
    <Menu game={game} reopened={reopened} onPlay={play} />
  );
}

interface MenuProps {
  readonly game: Game;
  /** The mode whose own screen is open to begin with. */
  readonly reopened: Mode | null;
  readonly onPlay: (mode: Mode, launch: Launch) => void;
}

function Menu({ game, reopened, onPlay }: MenuProps): ComponentChildren {
  const { manifest, logic, front, ponder } = game;
  const { store, notices } = useArcade();
  const progress = useLoaded(async () => front.progress?.(store), []);
  const [dialog, setDialog] = useState<ComponentChildren>(null);
  const close = (): void => setDialog(null);
  useKey("Escape", () => goTo(HOME_ADDRESS));
  useBackPastPlay();

  const choose = (mode: Mode): void => {
    const onLaunch = (launch: Launch): void => onPlay(mode, launch);
    const setup = front.setup(mode.id, {
      store,
      rules: logic.rules,
      ponder,
      onLaunch,
      onCancel: close,
    });
    if (setup === null) onLaunch(front.launch(mode.id, undefined));
    else setDialog(setup);
  };
  const carryOn = (): void =>
    void front.carryOn?.({ store, rules: logic.rules }).then(
      (launch) => onPlay(modeOf(manifest, launch.mode), launch),
      (error: unknown) => notices.add(refusalOf(error, manifest.title)),
    );
  useEffect(() => {
    focusFirst();
    if (reopened) choose(reopened);
  }, []);

  return (
    <main class="screen game-menu" style={liveryOf(manifest.livery)}>
      <div class="backdrop">
        <Attract game={game} hasMusic />
      </div>
      <section class="panel">
        <Marquee game={game} />
        <p>{manifest.tagline}</p>
        <div class="modes">
          {front.carryOn && (
            <Button isMain note={progress ?? "From the beginning"} onPress={carryOn}>
              Play
            </Button>
          )}
          {manifest.modes.map((mode, index) => (
            <Button
              key={mode.id}
              isMain={index === 0 && !front.carryOn}
              note={mode.blurb}
              onPress={() => choose(mode)}
            >
              {mode.title}
            </Button>
          ))}
        </div>
        <div class="extras">
          <Button onPress={() => setDialog(<HowToPlay game={game} onClose={close} />)}>
            How to play
          </Button>
          {!manifest.goesOnFromSaves && (
            <Button onPress={() => setDialog(<ScoresDialog manifest={manifest} onClose={close} />)}>
              Top five
            </Button>
          )}
          <Button onPress={() => setDialog(<SettingsDialog manifest={manifest} onClose={close} />)}>
            Settings
          </Button>
          {front.achievements && (
            <Button onPress={() => setDialog(<AchievementsDialog game={game} onClose={close} />)}>
              Achievements
            </Button>
          )}
          <Button onPress={() => goTo(HOME_ADDRESS)}>Arcade</Button>
        </div>
      </section>
      {dialog}
    </main>
  );
}
