// Renders sound offline through the mixer's own buses, with both volumes at their highest.

import { createBuses, effectInput, MUFFLED } from "../../host/audio/buses.ts";
import { Sequencer } from "../../host/audio/sequencer.ts";
import { arrange, type Song } from "../../host/audio/song.ts";
import { playSound, secondsOf, type Sound } from "../../host/audio/voice.ts";

export const SAMPLE_RATE = 48_000;
/** The compressor needs a moment to settle, and delays what passes through it. */
const LEAD_IN_SECONDS = 0.5;
const TAIL_SECONDS = 0.4;
/** A node costs time from when it is made, so notes are scheduled a little at a time, as in play. */
const BATCH_SECONDS = 0.5;

/** Once through the whole song. */
export function recordSong(song: Song): Promise<AudioBuffer> {
  const steps = Math.max(...arrange(song).map((track) => track.length));
  return record((steps * 60) / song.stepsPerMinute, [], { song });
}

interface Setting {
  readonly pan?: number;
  /** To play under the effects. */
  readonly song?: Song;
  readonly isMuffled?: boolean;
}

/** Effects that all start at the same instant. */
export function recordEffects(
  sounds: readonly Sound[],
  setting: Setting = {},
): Promise<AudioBuffer> {
  const seconds = LEAD_IN_SECONDS + Math.max(...sounds.map(secondsOf)) + TAIL_SECONDS;
  return record(seconds, sounds, setting);
}

function record(
  seconds: number,
  sounds: readonly Sound[],
  { pan = 0, song, isMuffled }: Setting,
): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(2, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const buses = createBuses(context);
  const { tune, tempo } = isMuffled ? MUFFLED : { tune: 1, tempo: 1 };
  if (isMuffled) buses.muffler.frequency.value = MUFFLED.hertz;
  for (const sound of sounds) playSound(effectInput(buses, pan), sound, LEAD_IN_SECONDS, tune);
  const sequencer = song && new Sequencer(song);
  for (let time = 0; sequencer && time < seconds - 0.01; time += BATCH_SECONDS) {
    void context.suspend(time).then(() => {
      // A little over, because a suspension is rounded up to a block of samples.
      sequencer.scheduleUntil(buses.music, time + BATCH_SECONDS + 0.01, tempo);
      return context.resume();
    });
  }
  return context.startRendering();
}
