import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Mixer } from "../../host/audio/mixer.ts";
import type { Song } from "../../host/audio/song.ts";
import type { Repertoire } from "./repertoire.ts";
import { Shelf } from "./shelf.tsx";

const mixer = new Mixer();
for (const gesture of ["keydown", "pointerdown"]) addEventListener(gesture, () => mixer.wake());

/** A button for each song and effect. */
export function Jukebox({ songs, effects }: Repertoire): ComponentChildren {
  const [playing, setPlaying] = useState<Song | null>(null);
  const toggle = (song: Song): void => {
    const next = song === playing ? null : song;
    mixer.setSong(next);
    setPlaying(next);
  };
  return (
    <>
      {songs.size > 0 && (
        <Shelf title="Songs">
          {[...songs].map(([song, name]) => (
            <button aria-pressed={song === playing} onClick={() => toggle(song)}>
              {name}
            </button>
          ))}
        </Shelf>
      )}
      <Shelf title="Effects">
        {[...effects].map(([sound, name]) => (
          <button onClick={() => mixer.play(sound, { isInTune: true })}>{name}</button>
        ))}
      </Shelf>
    </>
  );
}
