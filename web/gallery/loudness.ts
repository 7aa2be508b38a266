// Loudness in LUFS, after ITU-R BS.1770: the mean square of the K-weighted signal over 400 ms blocks.

import { SAMPLE_RATE } from "./recording.ts";

export interface Levels {
  /** The largest sample, in dB below full scale. At 0 it clips. */
  readonly peak: number;
  /** Of the loudest block: the measure for an effect. */
  readonly momentary: number;
  /** Of all the blocks but the quiet ones: the measure for a song. */
  readonly integrated: number;
}

/** A high shelf and then a high-pass, for 48 kHz. */
const K_WEIGHTING = [
  {
    feedforward: [1.53512485958697, -2.69169618940638, 1.19839281085285],
    feedback: [1, -1.69065929318241, 0.73248077421585],
  },
  { feedforward: [1, -2, 1], feedback: [1, -1.99004745483398, 0.99007225036621] },
];
const HOP_SAMPLES = SAMPLE_RATE / 10;
const HOPS_PER_BLOCK = 4;
const GATE = { absolute: -70, relative: -10 };

const lufsOf = (power: number): number => -0.691 + 10 * Math.log10(power);
const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
const channelsOf = (buffer: AudioBuffer): Float32Array[] =>
  Array.from({ length: buffer.numberOfChannels }, (_, channel) => buffer.getChannelData(channel));

export async function levelsOf(recording: AudioBuffer): Promise<Levels> {
  const blocks = blockPowersOf(await weighted(recording));
  const audible = blocks.filter((power) => lufsOf(power) > GATE.absolute);
  const floor = lufsOf(meanOf(audible)) + GATE.relative;
  return {
    peak: 20 * Math.log10(Math.max(...channelsOf(recording).map(peakOf))),
    momentary: lufsOf(Math.max(...blocks)),
    integrated: lufsOf(meanOf(audible.filter((power) => lufsOf(power) > floor))),
  };
}

function peakOf(samples: Float32Array): number {
  let peak = 0;
  for (let at = 0; at < samples.length; at++) peak = Math.max(peak, Math.abs(samples[at]));
  return peak;
}

function weighted(buffer: AudioBuffer): Promise<AudioBuffer> {
  const context = new OfflineAudioContext(buffer.numberOfChannels, buffer.length, SAMPLE_RATE);
  const source = new AudioBufferSourceNode(context, { buffer });
  const [shelf, highPass] = K_WEIGHTING.map((filter) => new IIRFilterNode(context, filter));
  source.connect(shelf).connect(highPass).connect(context.destination);
  source.start();
  return context.startRendering();
}

function blockPowersOf(buffer: AudioBuffer): number[] {
  const channels = channelsOf(buffer);
  const hops = Array.from({ length: Math.floor(buffer.length / HOP_SAMPLES) }, (_, hop) => {
    let sum = 0;
    for (const samples of channels) {
      for (let at = hop * HOP_SAMPLES; at < (hop + 1) * HOP_SAMPLES; at++) sum += samples[at] ** 2;
    }
    return sum / HOP_SAMPLES;
  });
  return hops
    .slice(HOPS_PER_BLOCK - 1)
    .map((_, first) => meanOf(hops.slice(first, first + HOPS_PER_BLOCK)));
}
