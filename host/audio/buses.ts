/** Keeps music under the effects, which tell the player things. */
const MUSIC_LEVEL = 0.5;
/** Leaves room for the first instant of several blasts, which the compressor is too slow to catch. */
const MASTER_LEVEL = 0.75;

/** Slow motion: the muffler's cut-off, and what becomes of the effects' pitch and the song's speed. */
export const MUFFLED = { hertz: 650, tune: 0.7, tempo: 0.5, glideSeconds: 0.06 };

export interface Buses {
  readonly music: GainNode;
  readonly effects: GainNode;
  readonly muffler: BiquadFilterNode;
}

/** Music and effects, each with its volume, through one compressor. */
export function createBuses(context: BaseAudioContext): Buses {
  const compressor = new DynamicsCompressorNode(context, { threshold: -14, knee: 12, ratio: 10 });
  compressor.connect(new GainNode(context, { gain: MASTER_LEVEL })).connect(context.destination);
  // At half the sample rate, a low-pass filter lets everything through.
  const muffler = new BiquadFilterNode(context, { frequency: context.sampleRate / 2 });
  muffler.connect(compressor);
  const buses = { music: new GainNode(context), effects: new GainNode(context), muffler };
  buses.music.connect(new GainNode(context, { gain: MUSIC_LEVEL })).connect(muffler);
  buses.effects.connect(muffler);
  return buses;
}

/** Where one effect enters, placed from -1, left, to 1, right. */
export function effectInput({ effects }: Buses, pan: number): AudioNode {
  const panner = new StereoPannerNode(effects.context, { pan });
  panner.connect(effects);
  return panner;
}
