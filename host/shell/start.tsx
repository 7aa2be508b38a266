import { render } from "preact";
import { Mixer } from "../audio/mixer.ts";
import type { Manifest } from "../contract/manifest.ts";
import { INK, PAPER, RAMPS } from "../gfx/palette.ts";
import type { Kernels } from "../kernels/kernels.ts";
import { type Arcade, ArcadeContext } from "./arcade.ts";
import { Catalogue } from "./catalogue.ts";
import { steerMenus } from "./menu-input.ts";
import { connectSound } from "./menu-sounds.ts";
import { Observable } from "./observable.ts";
import { Preferences } from "./preferences.ts";
import { App } from "./screens/app.tsx";
import { Spotlight, type Status } from "./spotlight.ts";
import { Database } from "./storage/database.ts";

/** What the page offers as `window.gridcade`. */
export interface PageInterface {
  status(): Status;
  replay(): string | null;
}

export function startArcade(
  root: HTMLElement,
  games: readonly Manifest[],
  loadKernels: () => Promise<Kernels>,
  workers: Readonly<Record<"ponder" | "benchmark", () => Worker>>,
): PageInterface {
  const notices = new Observable<readonly string[]>([]);
  const store = new Database(
    (message) => (notices.value = [...new Set([...notices.value, message])]),
  );
  const mixer = new Mixer();
  const spotlight = new Spotlight();
  const arcade: Arcade = {
    catalogue: new Catalogue(games, loadKernels, workers.ponder),
    preferences: new Preferences(store, mixer),
    store,
    mixer,
    spotlight,
    notices,
    startBenchmark: workers.benchmark,
  };

  sharePalette(document.documentElement.style);
  connectSound(mixer);
  steerMenus(spotlight);
  render(
    <ArcadeContext.Provider value={arcade}>
      <App />
    </ArcadeContext.Provider>,
    root,
  );
  return Object.freeze({ status: () => spotlight.status(), replay: () => spotlight.replay() });
}

/** The style sheets use the canvas's palette, as `--ink` or `--cherry-shade`. */
function sharePalette(style: CSSStyleDeclaration): void {
  style.setProperty("--ink", INK);
  style.setProperty("--paper", PAPER);
  for (const [name, ramp] of Object.entries(RAMPS)) {
    for (const tone of ["deep", "shade", "base", "light"] as const) {
      style.setProperty(`--${name}-${tone}`, ramp[tone]);
    }
  }
}
