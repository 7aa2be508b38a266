// "Night Shift": 24 bars in D minor, eight steps to a bar, in the form A A' B. Each sector plays it
// on its own instruments, the bosses have a tune of their own, and at dawn it turns to the major.

import { following, type Instrument, type Song, type Track } from "../../../../audio/song.ts";
import { clang } from "./effects.ts";

const lead: Instrument = (hertz, seconds) =>
  [1, 1.006].map((detune) => ({
    wave: "sawtooth",
    pitch: [hertz * detune],
    gain: 0.043,
    attack: 0.01,
    hold: seconds * 0.6,
    decay: 0.2,
    lowpass: 2100,
  }));

const horn: Instrument = (hertz, seconds) =>
  [0.5, 0.752].map((ratio) => ({
    wave: "sawtooth",
    pitch: [hertz * ratio],
    gain: 0.058,
    attack: 0.04,
    hold: seconds * 0.7,
    decay: 0.25,
    lowpass: 1200,
  }));

const glass: Instrument = (hertz) =>
  [0, 0.3].flatMap((delay) => [
    { wave: "triangle", pitch: [hertz], gain: 0.17 - delay * 0.38, delay, decay: 0.6 },
    { wave: "sine", pitch: [hertz * 3], gain: 0.04 - delay * 0.1, delay, decay: 0.2 },
  ]);

const piston: Instrument = (hertz, seconds) => [
  { wave: "sawtooth", pitch: [hertz], gain: 0.14, hold: seconds * 0.35, decay: 0.14, lowpass: 520 },
  { wave: "sine", pitch: [hertz], gain: 0.14, hold: seconds * 0.4, decay: 0.1 },
];

const relay: Instrument = (hertz) => [
  { wave: "square", pitch: [hertz], gain: 0.022, decay: 0.11, lowpass: 2200 },
];

const drone: Instrument = (hertz, seconds) => [
  {
    wave: "triangle",
    pitch: [hertz],
    gain: 0.075,
    attack: seconds * 0.3,
    hold: seconds * 0.5,
    decay: 0.7,
  },
];

const press: Instrument = () => [{ wave: "sine", pitch: [150, 40], gain: 0.32, decay: 0.18 }];
const snare: Instrument = () => [
  { wave: "noise", pitch: [2200], gain: 0.19, decay: 0.14 },
  { wave: "triangle", pitch: [220, 150], gain: 0.086, decay: 0.08 },
];
const steam: Instrument = () => [{ wave: "noise", pitch: [9000], gain: 0.05, decay: 0.05 }];
const anvil: Instrument = () => clang(1175, 0.036, 0.35);

/** The root, its octave, and three notes of the chord. */
const CHORDS = {
  Dm: ["D2", "D3", "D4", "F4", "A4"],
  Bb: ["Bb1", "Bb2", "D4", "F4", "Bb4"],
  C: ["C2", "C3", "E4", "G4", "C5"],
  Gm: ["G1", "G2", "D4", "G4", "Bb4"],
  F: ["F2", "F3", "C4", "F4", "A4"],
  A: ["A1", "A2", "C#4", "E4", "A4"],
  Eb: ["Eb2", "Eb3", "Eb4", "G4", "Bb4"],
  D: ["D2", "D3", "D4", "F#4", "A4"],
  Bm: ["B1", "B2", "D4", "F#4", "B4"],
  G: ["G1", "G2", "D4", "G4", "B4"],
} as const;

/** Plays a one-bar pattern over each chord, in which a digit is a place in the chord. */
function over(changes: string, instrument: Instrument, pattern: string): Track {
  return following(CHORDS, changes, instrument, (chord) =>
    pattern.replace(/\d/g, (place) => chord[Number(place)]),
  );
}

const CHANGES = "Dm Dm Bb C Dm Dm Gm A  Dm Dm Bb C Dm F Gm A  Bb Bb F F Gm Gm A A";
const TUNE = `
  D5 .  .  D5 F5 .  D5 .  | A5 -  -  G5 F5 .  E5 .  | F5 -  -  .  D5 .  .  .  | E5 .  G5 .  E5 .  C5 .  |
  D5 .  .  D5 F5 .  D5 .  | A5 -  -  C6 A5 .  G5 .  | G5 -  -  F5 D5 .  F5 .  | E5 -  -  -  .  .  .  .  |
  D5 .  .  D5 F5 .  D5 .  | A5 -  -  G5 F5 .  E5 .  | F5 -  -  G5 Bb5 - -  .  | G5 .  E5 .  G5 .  C6 .  |
  D6 -  -  C6 A5 .  F5 .  | A5 -  -  G5 F5 .  C5 .  | D5 .  G5 .  Bb5 . A5 G5 | A5 -  -  -  .  .  .  .  |
  F5 -  -  -  -  -  D5 -  | Bb4 - -  -  .  .  .  .  | C5 -  -  -  F5 -  G5 -  | A5 -  -  -  .  .  .  .  |
  Bb5 - -  -  A5 -  G5 -  | D5 -  -  -  .  .  .  .  | E5 -  -  -  G5 -  F5 -  | E5 -  C#5 - A4 -  .  .  |`;

export const ASSEMBLY_SONG: Song = {
  stepsPerMinute: 256,
  tracks: [
    { instrument: lead, steps: TUNE },
    over(CHANGES, piston, "0 . 1 0 . 0 1 0"),
    over(CHANGES, relay, ". 4 . 3 . 4 2 ."),
    { instrument: press, steps: "x . . x x . . ." },
    { instrument: snare, steps: ". . x . . . x . | . . x . . . x x" },
    { instrument: steam, steps: ". x" },
  ],
};

export const FOUNDRY_SONG: Song = {
  stepsPerMinute: 232,
  tracks: [
    { instrument: horn, steps: TUNE },
    over(CHANGES, piston, "0 0 . 0 0 . 1 0"),
    { instrument: press, steps: "x x . . . x . ." },
    { instrument: snare, steps: ". . . . x . . ." },
    { instrument: anvil, steps: ". . x . . . x x | . . x . . . x ." },
    { instrument: steam, steps: "x" },
  ],
};

export const CORE_SONG: Song = {
  stepsPerMinute: 288,
  tracks: [
    { instrument: glass, steps: TUNE },
    over(CHANGES, piston, "0 1 0 1 0 1 0 1"),
    over(CHANGES, relay, "2 3 4 3 2 4 3 4"),
    { instrument: press, steps: "x ." },
    { instrument: snare, steps: ". . x ." },
    { instrument: steam, steps: ". x" },
  ],
};

/** Without drums: for the menu, the lift and a floor that has been cleared. */
export const IDLE_SONG: Song = {
  stepsPerMinute: 200,
  tracks: [
    { instrument: glass, steps: TUNE },
    over(CHANGES, drone, "1+2+3+4 - - - - - - -"),
    over(CHANGES, piston, "0 - . . . . 0 ."),
  ],
};

const DAWN_CHANGES = "D D Bm A D D G A  D D Bm A D Bm G A  Bm Bm D D G G A A";

export const DAWN_SONG: Song = {
  stepsPerMinute: 176,
  tracks: [
    { instrument: glass, steps: TUNE.replace(/([FC])(\d)/g, "$1#$2").replaceAll("Bb", "B") },
    over(DAWN_CHANGES, drone, "1+2+3+4 - - - - - - -"),
  ],
};

const BOSS_CHANGES = "Dm Dm Eb Dm Dm Dm Eb A  Dm Dm Eb Dm Dm Dm Eb A  Gm Gm Dm Dm Bb Bb A A";
const BOSS_CALL = `
  D5 D5 .  D5 A5 -  G#5 A5 | .  F5 .  D5 F5 .  D5 .  | Eb5 Eb5 . Eb5 Bb5 - G5 . | A5 -  -  F5 D5 -  .  .  |
  D5 D5 .  D5 A5 -  G#5 A5 | .  D6 .  C6 A5 .  F5 .  | G5 .  Bb5 . Eb6 - D6 .  | C#6 - A5 -  E5 -  C#5 - |`;
const BOSS_ANSWER = `
  G5 -  -  -  Bb5 - D6 -  | C6 -  Bb5 - A5 -  G5 -  | A5 -  -  -  F5 -  D5 -  | A5 -  -  -  -  -  .  .  |
  Bb5 - -  -  D6 -  F6 -  | E6 -  D6 -  C6 -  Bb5 - | A5 .  A5 .  C#6 . C#6 . | E6 -  -  -  .  .  .  .  |`;

function bossSong(stepsPerMinute: number, ...more: Track[]): Song {
  return {
    stepsPerMinute,
    tracks: [
      { instrument: lead, steps: BOSS_CALL + BOSS_CALL + BOSS_ANSWER },
      over(BOSS_CHANGES, piston, "0 0 1 0 0 1 0 1"),
      { instrument: press, steps: "x . x . x . x x" },
      { instrument: snare, steps: ". . x ." },
      { instrument: steam, steps: "x" },
      ...more,
    ],
  };
}

export const BOSS_SONG = bossSong(312);
export const LAST_STAND_SONG = bossSong(352, over(BOSS_CHANGES, relay, "4 3 2 3 4 3 2 3"), {
  instrument: anvil,
  steps: ". x . .",
});
