import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Manifest } from "../../contract/manifest.ts";
import { Button } from "../../ui/button.tsx";
import { focusFirst } from "../../ui/focus.ts";
import { liveryOf } from "../../ui/livery.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useArcade } from "../arcade.ts";
import { useObserved } from "../observable.ts";
import type { Viewing } from "../replay-files.ts";
import { BENCHMARK_ADDRESS, goTo, menuAddress } from "../routes.ts";
import { Attract } from "./attract.tsx";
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
      <nav class="cabinets" aria-label="Games">
        {catalogue.manifests.map((manifest) => (
          <Cabinet key={manifest.id} manifest={manifest} />
        ))}
      </nav>
      <footer class="row">
        <OpenReplay onOpen={setViewing} />
        <Button onPress={() => goTo(BENCHMARK_ADDRESS)}>Benchmark</Button>
        <Button onPress={() => setSetting(true)}>Settings</Button>
        {hasUpdate && <Button onPress={() => void update()}>Update</Button>}
      </footer>
      {isSetting && <SettingsDialog onClose={() => setSetting(false)} />}
    </main>
  );
}

function Cabinet({ manifest }: { readonly manifest: Manifest }): ComponentChildren {
  const { catalogue } = useArcade();
  // Effects run after the first paint. A game that fails to load says so when it is chosen.
  const game = useLoaded(() => catalogue.load(manifest.id).catch(() => undefined), []);
  return (
    <a class="cabinet" href={menuAddress(manifest.id)} style={liveryOf(manifest.livery)}>
      <strong class="marquee">{manifest.title}</strong>
      <span class="monitor">{game && <Attract game={game} />}</span>
      <span class="deck" aria-hidden="true">
        <i class="stick" />
        <b>Play</b>
        <i />
        <i />
      </span>
      <span class="plate">{manifest.tagline}</span>
    </a>
  );
}
