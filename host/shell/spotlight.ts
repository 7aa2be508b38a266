import { formatHash } from "../sim/hash.ts";
import { type Replay, writeReplay } from "../sim/replay.ts";
import type { Rules } from "../sim/rules.ts";

export interface Status {
  readonly game: string | null;
  readonly tick: number;
  readonly paused: boolean;
  readonly hash: string | null;
}

interface Subject {
  readonly played: { readonly rules: Rules; readonly state: unknown; readonly tick: number };
  readonly isPaused: () => boolean;
  readonly replay: () => Replay;
}

/** Answers `window.gridcade` about the game or replay on screen. Attract screens do not count. */
export class Spotlight {
  /** Whether a game is taking the keys and pads, which are otherwise the menus'. */
  isPlaying = false;
  /** A replay can open over the game that it came from; the last is the one in view. */
  private subjects: Subject[] = [];

  show(subject: Subject, signal: AbortSignal): void {
    this.subjects.push(subject);
    signal.addEventListener("abort", () => {
      this.subjects = this.subjects.filter((other) => other !== subject);
    });
  }

  status(): Status {
    const subject = this.subjects.at(-1);
    if (!subject) return { game: null, tick: 0, paused: false, hash: null };
    const { rules, state, tick } = subject.played;
    const hash = formatHash(rules.hash(state));
    return { game: rules.game, tick, paused: subject.isPaused(), hash };
  }

  replay(): string | null {
    const subject = this.subjects.at(-1);
    return subject ? writeReplay(subject.replay()) : null;
  }
}
