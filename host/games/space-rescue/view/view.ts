import type { Frame, View, ViewHost } from "../../../contract/view.ts";
import type { Command } from "../rules/commands.ts";
import type { GameEvent } from "../rules/events.ts";
import { isAlarmed, type Run } from "../rules/state.ts";
import { Crew } from "./hands/crew.tsx";
import { Effects } from "./scene/effects.ts";
import { Scene } from "./scene/scene.ts";
import { playEvent } from "./sound/cues.ts";
import { ALARMED_SONG, DRIFTING_SONG } from "./sound/music.ts";

/** After a level, the engines burn for this long. */
const BURN_TICKS = 100;

export class RescueView implements View<Run, Command, GameEvent> {
  private effects = new Effects();
  private readonly crew: Crew | null;
  private scene: Scene | null = null;

  constructor(private readonly host: ViewHost) {
    this.crew = host.live && new Crew(host.live);
  }

  commands(run: Run): Command[] {
    return this.crew?.commands(run, this.scene?.layout) ?? [];
  }

  beforeTick(): void {
    // Wires go from cell to cell, so there is nothing to draw in between.
  }

  onEvent(event: GameEvent, run: Run): void {
    this.effects.onEvent(event, run);
    this.crew?.onEvent(event, run);
    playEvent(this.host.speaker, event, run);
  }

  reset(): void {
    this.effects = new Effects();
  }

  draw(run: Run, frame: Frame): void {
    const { live, speaker, isAttract } = this.host;
    const { phase } = run;
    if (this.scene?.width !== frame.width || this.scene.height !== frame.height) {
      this.scene = new Scene(frame.width, frame.height, !isAttract);
    }
    const isBurning =
      phase === "homecoming" ||
      phase === "won" ||
      (phase === "cleared" && run.phaseTicks < BURN_TICKS);
    this.effects.advance(frame.seconds, isBurning);
    speaker.setSong(
      phase === "failed" || phase === "lost" ? null : isAlarmed(run) ? ALARMED_SONG : DRIFTING_SONG,
    );
    this.scene.draw(run, this.effects, frame, live?.isPaused() ?? false, (brush, lattice) =>
      this.crew?.drawCursor(brush, lattice, run),
    );
    this.crew?.showConsole(run, this.scene.layout, frame.pixelRatio);
  }

  dispose(): void {
    this.crew?.dispose();
  }
}
