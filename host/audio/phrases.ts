import { hertzOf } from "./song.ts";
import type { Layer, Sound } from "./voice.ts";

export const click = (hertz: number, gain: number): Layer => ({
  wave: "noise",
  pitch: [hertz],
  gain,
  decay: 0.03,
});

/** Notes like a toy piano's, `gap` seconds apart. The last rings on. */
export function chime(notes: string, gap: number, gain = 0.2): Sound {
  return notes.split(" ").flatMap((note, index, all): Layer[] => {
    const delay = index * gap;
    const decay = index === all.length - 1 ? 0.7 : 0.25;
    return [
      { wave: "triangle", pitch: [hertzOf(note)], gain, delay, decay },
      { wave: "sine", pitch: [hertzOf(note) * 4], gain: gain * 0.25, delay, decay: decay / 3 },
    ];
  });
}
