import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { focusFirst } from "../../ui/focus.ts";
import { liveryOf } from "../../ui/livery.ts";
import { useArcade } from "../arcade.ts";
import { useObserved } from "../observable.ts";
import type { Viewing } from "../replay-files.ts";
import { BENCHMARK_ADDRESS, goTo, playAddress } from "../routes.ts";
import { Cabinet } from "./cabinet.tsx";
import { Logo } from "./logo.tsx";
import { OpenReplay } from "./open-replay.tsx";
import { ReplayViewer } from "./replay-viewer.tsx";
import { SettingsDialog } from "./settings-dialog.tsx";

export function Home(): ComponentChildren {
  const { catalogue, updates, notices } = useArcade();
  const hasUpdate = useObserved(updates.waiting) !== null;
  const update = async (): Promise<void> => {
    if (!(await updates.apply()))
      notices.add("Close Gridcade's other tabs first, so that no game is interrupted.");
  };
  const [isSetting, setSetting] = useState(false);
  const [viewing, setViewing] = useState<Viewing | null>(null);
  useEffect(() => focusFirst(), [viewing]);

  if (viewing) return <ReplayViewer {...viewing} onClose={() => setViewing(null)} />;
  return (
    <main class="screen room home">
      <Logo />
      <nav class="cabinets" aria-label="Games" style={{ "--count": catalogue.manifests.length }}>
        {catalogue.manifests.map((manifest) => (
          <Cabinet key={manifest.id} manifest={manifest} />
        ))}
      </nav>
      <footer class="row">
        {catalogue.manifests.flatMap(({ id, title, modes, livery }) =>
          modes
            .filter(({ isDaily }) => isDaily)
            .map((mode) => (
              <a key={id} class="daily" href={playAddress(id, mode.id)} style={liveryOf(livery)}>
                <b>{new Date().getUTCDate()}</b>
                <span>
                  {mode.title}
                  <small>{title}</small>
                </span>
              </a>
            )),
        )}
        <OpenReplay onOpen={setViewing} />
        <Button onPress={() => goTo(BENCHMARK_ADDRESS)}>Benchmark</Button>
        <Button onPress={() => setSetting(true)}>Settings</Button>
        {hasUpdate && <Button onPress={() => void update()}>Update</Button>}
      </footer>
      {isSetting && <SettingsDialog onClose={() => setSetting(false)} />}
    </main>
  );
}
