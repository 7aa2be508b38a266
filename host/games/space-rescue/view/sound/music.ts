// "Slow Orbit": 24 bars in A minor, eight steps to a bar, in the form A B A'.

import { following, type Instrument, type Song, type Track } from "../../../../audio/song.ts";

const theremin: Instrument = (hertz, seconds) => [
  {
    wave: "sine",
    pitch: [hertz * 0.995, hertz],
    gain: 0.16,
    attack: 0.07,
    hold: seconds * 0.6,
    decay: 0.5,
  },
  {
    wave: "triangle",
    pitch: [hertz * 1.004],
    gain: 0.042,
    attack: 0.1,
    hold: seconds * 0.5,
    decay: 0.6,
  },
];

const pad: Instrument = (hertz, seconds) => [
  {
    wave: "sawtooth",
    pitch: [hertz],
    gain: 0.026,
    attack: seconds * 0.3,
    hold: seconds * 0.5,
    decay: 0.9,
    lowpass: 900,
  },
];

const pulse: Instrument = (hertz) => [
  { wave: "sine", pitch: [hertz], gain: 0.29, decay: 0.36 },
  { wave: "square", pitch: [hertz], gain: 0.048, decay: 0.16, lowpass: 500 },
];

const blip: Instrument = (hertz) =>
  [0, 0.21].map((delay) => ({
    wave: "triangle",
    pitch: [hertz * 2],
    gain: delay ? 0.014 : 0.042,
    delay,
    decay: 0.14,
  }));
const thump: Instrument = () => [{ wave: "sine", pitch: [120, 42], gain: 0.36, decay: 0.18 }];
const hiss: Instrument = () => [{ wave: "noise", pitch: [7500], gain: 0.06, decay: 0.05 }];

const TUNE = `
  A4 - E5 - -  -  D5 C5 | B4 - -  - .  . .  .  | A4 - F5 - -  - E5 D5 | E5 - - - .  . .  . |
  G4 - E5 - -  -  D5 C5 | D5 - -  - G5 - -  -  | F5 - E5 - D5 - C5 -  | B4 - - - .  . .  . |
  .  . .  . A5 -  G5 -  | E5 - -  - -  - .  .  | .  . .  . G5 - E5 -  | D5 - - - -  - .  . |
  .  . F5 - A5 -  C6 -  | B5 - -  - G5 - -  -  | A5 - F5 - D5 - F5 -  | E5 - - - -  - .  . |
  A4 - E5 - -  -  D5 C5 | B4 - -  - G4 - B4 -  | C5 - A5 - -  - G5 F5 | E5 - - - .  . .  . |
  D5 - F5 - -  -  E5 D5 | B4 - -  - E5 - -  -  | A4 - -  - -  - -  -  | .  . . . .  . .  . |`;

/** The bass note, then the chord. */
const CHORDS: Readonly<Record<string, readonly string[]>> = {
  Am: ["A1", "A3", "C4", "E4"],
  Em: ["E2", "G3", "B3", "E4"],
  F: ["F1", "A3", "C4", "F4"],
  C: ["C2", "G3", "C4", "E4"],
  G: ["G1", "G3", "B3", "D4"],
  Dm: ["D2", "A3", "D4", "F4"],
};
const CHANGES = "Am Em F C C G Dm Em  F C Am G F G Dm Em  Am Em F C Dm Em Am Am";

const follow = (instrument: Instrument, bar: (notes: readonly string[]) => string): Track =>
  following(CHORDS, CHANGES, instrument, bar);

export const DRIFTING_SONG: Song = {
  stepsPerMinute: 190,
  tracks: [
    { instrument: theremin, steps: TUNE },
    follow(pad, ([, ...chord]) => `${chord.join("+")} - - - - - - -`),
    follow(pulse, ([root]) => `${root} . . ${root} . . ${root} .`),
    follow(blip, ([, low, middle, high]) => `. . ${high} . ${middle} . . ${low}`),
  ],
};

/** For the last ten seconds. */
export const ALARMED_SONG: Song = {
  stepsPerMinute: 330,
  tracks: [
    follow(pulse, ([root]) => `${root} `.repeat(8)),
    follow(blip, ([, low, middle, high]) => `${low} ${middle} ${high} ${middle} `.repeat(2)),
    { instrument: thump, steps: "x . . ." },
    { instrument: hiss, steps: ". . x x" },
  ],
};
