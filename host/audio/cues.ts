import type { PlayOptions } from "./mixer.ts";
import type { Sound } from "./voice.ts";

/** A sound, and how to play it. */
export interface Cue extends PlayOptions {
  readonly sound: Sound;
}

type Choice = Sound | Cue | null | undefined;

/** For every type of event: its sound, null for none, or a function that chooses. */
export type CueTable<State, Event extends { readonly type: string }> = {
  readonly [Type in Event["type"]]:
    | Choice
    | ((event: Event & { readonly type: Type }, state: State) => Choice);
};

/** A cue for a tune or a chord, whose pitch must not vary. */
export const inTune = (sound: Sound | null | undefined): Cue | null =>
  sound ? { sound, isInTune: true } : null;

export function cueIn<State, Event extends { readonly type: string }>(
  table: CueTable<State, Event>,
  event: Event,
  state: State,
): Cue | null {
  const entry: Choice | ((event: Event, state: State) => Choice) =
    table[event.type as Event["type"]];
  const choice = typeof entry === "function" ? entry(event, state) : entry;
  if (!choice) return null;
  return "sound" in choice ? choice : { sound: choice };
}
