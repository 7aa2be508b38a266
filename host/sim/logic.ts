import type { Player, Rules } from "./rules.ts";

/** What `gridcade sim` or an attract screen asks for. A game ignores what does not apply to it. */
export interface DemoRequest {
  readonly seed: number;
  readonly level?: number;
  readonly difficulty?: string;
  readonly bots?: readonly string[];
  /** Asks for something worth watching from its first seconds. */
  readonly isAttract?: boolean;
}

/** All of a game that needs no screen: what its `rules` folder exports. */
export interface Logic<State = unknown, Command = unknown, Event = unknown, Options = unknown> {
  readonly rules: Rules<State, Command, Event, Options>;
  /** The rules of earlier releases, kept so that their replays still play. */
  readonly formerRules: readonly Rules[];
  /** Plays the seats that `options` give to the computer, beside the people in a live game. */
  opponents?(options: Options, seed: number): Player<State, Command>;
  /** Slow work, such as making or solving a puzzle, which the page runs in a worker. Both are data. */
  ponder?(question: unknown): unknown;
  /** A game that plays itself. Throws `InputError` for a request that it cannot meet. */
  demo(request: DemoRequest): { options: Options; player: Player<State, Command> };
}
