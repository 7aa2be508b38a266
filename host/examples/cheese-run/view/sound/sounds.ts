import { chime, click } from "../../../../audio/phrases.ts";
import type { Instrument, Song } from "../../../../audio/song.ts";
import type { Sound } from "../../../../audio/voice.ts";
import type { GameEvent } from "../../rules/state.ts";

export const SOUNDS: Record<GameEvent, Sound> = {
  ate: [click(2400, 0.2), ...chime("E5 A5 C6", 0.05)],
  caught: [click(900, 0.4), ...chime("E4 Eb4 D4 A3", 0.14, 0.28)],
};

const pluck: Instrument = (hertz) => [{ wave: "triangle", pitch: [hertz], gain: 0.4, decay: 0.5 }];

export const SONG: Song = {
  stepsPerMinute: 260,
  tracks: [
    {
      instrument: pluck,
      steps:
        "A4 . C5 . E5 Eb5 E5 . | . . D5 C5 B4 . E4 . | A4 . C5 . F5 E5 D5 . | C5 . B4 . A4 . . .",
    },
    { instrument: pluck, steps: "A2 . E3 . A2 . E3 . | E2 . B2 . E2 . G#2 ." },
  ],
};
