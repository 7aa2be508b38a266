/** One layer of a sound: a tone or a band of noise under an envelope. Times are in seconds. */
export interface Layer {
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** Hertz: the tone's pitch or the middle of the noise. A second value is glided to. */
  readonly pitch: readonly [from: number, to?: number];
  readonly gain: number;
  readonly delay?: number;
  readonly attack?: number;
  readonly hold?: number;
  readonly decay: number;
  /** Hertz above which a tone is muffled. */
  readonly lowpass?: number;
}

export type Sound = readonly Layer[];

/** An exponential ramp cannot reach zero. */
const SILENT = 0.0005;
const NOISE_SECONDS = 2;
const ATTACK_SECONDS = 0.003;

const noiseBuffers = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Schedules a sound at a time on the audio clock. `tune` multiplies its pitches. */
export function playSound(output: AudioNode, sound: Sound, time: number, tune = 1): void {
  for (const layer of sound) playLayer(output, layer, time + (layer.delay ?? 0), tune);
}

/** From when a sound is played until its last layer has died away. */
export function secondsOf(sound: Sound): number {
  return Math.max(
    ...sound.map(
      ({ delay = 0, attack = ATTACK_SECONDS, hold = 0, decay }) => delay + attack + hold + decay,
    ),
  );
}

function playLayer(output: AudioNode, layer: Layer, start: number, tune: number): void {
  const { context } = output;
  const { gain, attack = ATTACK_SECONDS, hold = 0, decay, pitch } = layer;
  const end = start + attack + hold + decay;

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(gain, start + attack);
  envelope.gain.setValueAtTime(gain, start + attack + hold);
  envelope.gain.exponentialRampToValueAtTime(SILENT, end);

  const { source, last, frequency } = createSource(context, layer);
  frequency.setValueAtTime(pitch[0] * tune, start);
  if (pitch[1] !== undefined) frequency.exponentialRampToValueAtTime(pitch[1] * tune, end);

  last.connect(envelope).connect(output);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}

interface Source {
  readonly source: AudioScheduledSourceNode;
  readonly last: AudioNode;
  readonly frequency: AudioParam;
}

function createSource(context: BaseAudioContext, { wave, lowpass }: Layer): Source {
  if (wave === "noise") {
    const source = new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true });
    const band = new BiquadFilterNode(context, { type: "bandpass", Q: 0.8 });
    return { source, last: source.connect(band), frequency: band.frequency };
  }
  const source = new OscillatorNode(context, { type: wave });
  const muffler = lowpass && new BiquadFilterNode(context, { type: "lowpass", frequency: lowpass });
  return { source, last: muffler ? source.connect(muffler) : source, frequency: source.frequency };
}

function noiseOf(context: BaseAudioContext): AudioBuffer {
  const known = noiseBuffers.get(context);
  if (known) return known;
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: sampleRate * NOISE_SECONDS, sampleRate });
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  noiseBuffers.set(context, buffer);
  return buffer;
}
