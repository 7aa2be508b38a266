import type { Frame, View, ViewHost } from "../../../contract/view.ts";
import { Brush } from "../../../gfx/brush.ts";
import { Fitted } from "../../../gfx/fitted.ts";
import { clamp } from "../../../gfx/motion.ts";
import type { Command } from "../rules/commands.ts";
import type { GameEvent } from "../rules/events.ts";
import type { Run } from "../rules/state.ts";
import { Crew } from "./hands/crew.tsx";
import { Effects } from "./scene/effects.ts";
import { Landing, LANDING_SECONDS } from "./scene/landing.ts";
import { ABOARD_SECONDS, isHomeward } from "./scene/outside.ts";
import { Scene } from "./scene/scene.ts";
import { playEvent, songFor } from "./sound/cues.ts";

/** After a level, the engines burn for this long. */
const BURN_TICKS = 100;
const DISSOLVE_SECONDS = 0.4;

export class RescueView implements View<Run, Command, GameEvent> {
  private effects = new Effects();
  private readonly crew: Crew | null;
  private readonly scene = new Fitted<Scene>();
  private readonly landing = new Fitted<Landing>();

  constructor(private readonly host: ViewHost) {
    this.crew = host.live && new Crew(host.live);
  }

  commands(run: Run): Command[] {
    return this.crew?.commands(run, this.scene.latest?.layout) ?? [];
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
    const { context, width, height } = frame;
    const { phase } = run;
    const isBurning =
      phase === "homecoming" ||
      phase === "won" ||
      (phase === "cleared" && run.phaseTicks < BURN_TICKS);
    this.effects.advance(frame.seconds, isBurning);
    speaker.setSong(songFor(run));

    const landed = isAttract ? -1 : this.secondsIntoLanding(run, frame);
    if (landed < DISSOLVE_SECONDS) {
      const { layout } = this.drawCockpit(run, frame);
      if (landed < 0) return this.crew?.showConsole(run, layout, frame.pixelRatio);
    }
    this.crew?.hideConsole();
    const landing = this.landing.to(frame, () => new Landing(width, height, live !== null));
    new Brush(context).at({ opacity: clamp(landed / DISSOLVE_SECONDS) }, () =>
      landing.draw(context, landed),
    );
  }

  private drawCockpit(run: Run, frame: Frame): Scene {
    const { crew, host } = this;
    const scene = this.scene.to(frame, () => new Scene(frame.width, frame.height, !host.isAttract));
    scene.draw(run, this.effects, frame, host.live?.isPaused() ?? false, (brush, lattice) => {
      crew?.drawCursor(brush, lattice, run);
      crew?.drawLesson(brush, lattice, run);
    });
    return scene;
  }

  /** Negative until it begins. With motion reduced, or after a seek, the ship is already down. */
  private secondsIntoLanding(run: Run, { reducedMotion }: Frame): number {
    const { now, homewardAt } = this.effects;
    if (!isHomeward(run)) return -1;
    return reducedMotion
      ? LANDING_SECONDS
      : Math.min(now - homewardAt - ABOARD_SECONDS, now + LANDING_SECONDS);
  }

  dispose(): void {
    this.crew?.dispose();
  }
}
