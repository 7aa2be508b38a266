import { type Cue, cueIn, type CueTable, inTune } from "../../../../audio/cues.ts";
import type { Speaker } from "../../../../audio/mixer.ts";
import type { Song } from "../../../../audio/song.ts";
import type { Soundtrack } from "../../../../contract/view.ts";
import { oneOf } from "../../../../gfx/motion.ts";
import type { Kind } from "../../../../kernels/conveyor/buildings.ts";
import { TICKS_PER_SECOND } from "../../../../sim/game/rules.ts";
import { WANTED_COUNT } from "../../rules/contracts/contract.ts";
import { streaksOf } from "../../rules/contracts/run.ts";
import type { Factory, GameEvent } from "../../rules/state.ts";
import { progressOf } from "../../rules/upgrades.ts";
import { DELIVERIES, IMPACTS, SOUNDS } from "./effects.ts";
import { BUSY_SONG, HALTED_SONG, QUIET_SONG } from "./music.ts";

/** However much is going on, deliveries and machines are each heard no more often than this. */
const GAP_MS = { delivery: 330, impact: 190 };
/** The busy song plays for this long after a wanted shape arrives. */
const BUSY_TICKS = 8 * TICKS_PER_SECOND;

/** How near the order is to done, from 0 to just under 1. A contract is as near as its worst outlet. */
function shareDoneOf(factory: Factory): number {
  const { contract, goal } = factory;
  if (!contract) return progressOf(factory) / goal.count;
  return Math.min(...streaksOf(factory, contract), WANTED_COUNT - 1) / WANTED_COUNT;
}

export class ShapezMiniSoundtrack implements Soundtrack<Factory, GameEvent> {
  private readonly lastMs = { delivery: 0, impact: 0 };
  private deliveredAt = -Infinity;
  private readonly cues: CueTable<Factory, GameEvent> = {
    edited: ({ cause }) => SOUNDS[cause],
    progressed: (_event, factory) =>
      this.isDue("delivery") ? inTune(oneOf(DELIVERIES, shareDoneOf(factory))) : null,
    judged: ({ miss }) => (miss ? SOUNDS.refusal : inTune(SOUNDS.goodRound)),
    flipped: SOUNDS.flip,
    solved: inTune(SOUNDS.completed),
    speedSet: null,
    completed: inTune(SOUNDS.completed),
    upgraded: inTune(SOUNDS.upgraded),
  };

  constructor(private readonly speaker: Speaker) {}

  onEvent({ type }: GameEvent, { ticks }: Factory): void {
    if (type === "progressed") this.deliveredAt = ticks;
    // An edit starts a contract's clock again.
    if (ticks < this.deliveredAt) this.reset();
  }

  cueFor(event: GameEvent, factory: Factory): Cue | null {
    return cueIn(this.cues, event, factory);
  }

  /** A machine's cut or blow is not an event of the rules: the scene reports those that it draws. */
  playImpact(kind: Kind): void {
    const sound = IMPACTS[kind];
    if (sound && this.isDue("impact")) this.speaker.play(sound);
  }

  reset(): void {
    this.deliveredAt = -Infinity;
  }

  songFor({ speed, ticks }: Factory): Song {
    if (speed === 0) return HALTED_SONG;
    return ticks - this.deliveredAt < BUSY_TICKS ? BUSY_SONG : QUIET_SONG;
  }

  private isDue(cue: keyof typeof GAP_MS): boolean {
    const isDue = performance.now() - this.lastMs[cue] >= GAP_MS[cue];
    if (isDue) this.lastMs[cue] = performance.now();
    return isDue;
  }
}
