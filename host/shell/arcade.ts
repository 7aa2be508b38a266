import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Mixer } from "../audio/mixer.ts";
import type { Store } from "../contract/storage.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Observable } from "./observable.ts";
import type { Preferences } from "./preferences.ts";
import type { Spotlight } from "./spotlight.ts";

/** The parts of the shell that last as long as the page. */
export interface Arcade {
  readonly catalogue: Catalogue;
  readonly store: Store;
  readonly mixer: Mixer;
  readonly preferences: Preferences;
  readonly spotlight: Spotlight;
  readonly startBenchmark: () => Worker;
  /** Messages for the player, shown until dismissed. */
  readonly notices: Observable<readonly string[]>;
}

export const ArcadeContext = createContext<Arcade | null>(null);

export function useArcade(): Arcade {
  const arcade = useContext(ArcadeContext);
  if (!arcade) throw new Error("A screen was rendered outside the arcade.");
  return arcade;
}
