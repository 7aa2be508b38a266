import { useEffect, useState } from "preact/hooks";
import type { Mode } from "../../contract/manifest.ts";
import { useArcade } from "../arcade.ts";
import type { Game } from "../catalogue.ts";
import type { LiveGame } from "../play/live-game.ts";
import { type Score, scoresOf, withName, withScore } from "../storage/scores.ts";

export interface Ranking {
  readonly scores: readonly Score[];
  /** The time of this game's own entry. */
  readonly time: number;
  readonly rename: (name: string) => void;
}

/** Enters a finished game's score at once, under the last name used, so that leaving loses nothing. */
export function useRanking(
  { manifest, front }: Game,
  mode: Mode,
  { session, slowest }: LiveGame,
): Ranking {
  const { store, preferences } = useArcade();
  const [time] = useState(Date.now);
  const [scores, setScores] = useState<readonly Score[]>([]);
  const format = scoresOf(manifest.id, mode.id);

  useEffect(() => {
    if (mode.isUnranked) return;
    const { score } = session.rules.verdict(session.state);
    const assist = slowest < 1 ? { speed: Math.round(slowest * 100) } : {};
    const entry = { name: preferences.settings.value.playerName, score, time, ...assist };
    const table =
      score > 0 && front.summarise(session.state).isRanked
        ? store.update(format, (stored) => withScore(stored, entry))
        : store.read(format);
    void table.then(setScores);
  }, []);

  const rename = (name: string): void => {
    setScores(withName(scores, time, name));
    if (name.trim() !== "") preferences.change({ playerName: name });
    void store.update(format, (stored) => withName(stored, time, name));
  };
  return { scores, time, rename };
}
