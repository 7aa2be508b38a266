/** A feat that invites another way to play. It only watches, and is no part of the rules. */
export interface Achievement<State = unknown, Event = unknown> {
  /** It is stored, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly task: string;
  /** Makes a watcher for one game, which is shown each event after its tick and says whether that did it. */
  watch(): Watcher<State, Event>;
}

/** Written as a method, so that one game's watchers can stand among those of any game. */
export type Watcher<State, Event> = { judge(event: Event, state: State): boolean }["judge"];
