import { arrange, type Song } from "./song.ts";
import { playSound, type Sound } from "./voice.ts";

/** Loops a song on the audio clock, so that slow frames do not disturb its time. */
export class Sequencer {
  private readonly tracks: Sound[][];
  private step = 0;
  private nextStepTime = 0;

  /** A song that shares a track with the `former` is another arrangement of it, and takes over in step. */
  constructor(
    readonly song: Song,
    former: Sequencer | null = null,
  ) {
    this.tracks = arrange(song);
    if (!former?.song.tracks.some((track) => song.tracks.includes(track))) return;
    this.step = former.step;
    this.nextStepTime = former.nextStepTime;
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
