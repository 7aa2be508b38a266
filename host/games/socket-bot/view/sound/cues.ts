import type { Speaker } from "../../../../audio/mixer.ts";
import type { Song } from "../../../../audio/song.ts";
import type { Sound } from "../../../../audio/voice.ts";
import { chapterOf } from "../../rules/campaign.ts";
import type { GameEvent } from "../../rules/events.ts";
import type { Game } from "../../rules/state.ts";
import { PHASES, SOUNDS } from "./effects.ts";
import { CHAPTER_SONGS, STUCK_SONG } from "./music.ts";

function soundOf(event: GameEvent): Sound | undefined {
  if (event.type === "phaseBegan") return PHASES[event.phase === "won" ? "cleared" : event.phase];
  if (event.type === "swapped") return event.placed ? SOUNDS.placed : SOUNDS.taken;
  if (event.type === "stretched") return event.rise > 0 ? SOUNDS.raised : SOUNDS.lowered;
  return SOUNDS[event.type === "bumped" ? event.into : event.type];
}

export function songFor({ phase, level }: Game, isStuck: boolean): Song | null {
  if (phase === "ending") return null;
  return isStuck ? STUCK_SONG : CHAPTER_SONGS[chapterOf(level)];
}

export function playEvent(speaker: Speaker, event: GameEvent): void {
  const sound = soundOf(event);
  if (sound)
    speaker.play(sound, {
      isInTune: ["phaseBegan", "collected", "pressed", "arrived"].includes(event.type),
    });
}
