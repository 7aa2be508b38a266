import { arrange, type Song } from "./song.ts";
import { playSound, type Sound } from "./voice.ts";

/** Loops a song on the audio clock, so that slow frames do not disturb its time. */
export class Sequencer {
  private readonly tracks: Sound[][];
  private step = 0;
  private nextStepTime = 0;

  constructor(readonly song: Song) {
    this.tracks = arrange(song);
  }

  /** Schedules each step that starts before `until`. After a gap, it carries on where it stopped. */
  scheduleUntil(output: AudioNode, until: number, tempo = 1): void {
    this.nextStepTime = Math.max(this.nextStepTime, output.context.currentTime);
    for (; this.nextStepTime < until; this.step++) {
      for (const steps of this.tracks) {
        playSound(output, steps[this.step % steps.length], this.nextStepTime);
      }
      this.nextStepTime += 60 / (this.song.stepsPerMinute * tempo);
    }
  }
}
