import type { ComponentChildren } from "preact";
import type { Brush } from "../gfx/brush.ts";
import type { Device } from "../input/controls.ts";
import type { Rules } from "../sim/rules.ts";
import type { Achievement } from "./achievement.ts";
import type { Format, Store } from "./storage.ts";
import type { Ponder, View, ViewHost } from "./view.ts";

/** How to begin a game. */
export interface Launch<Options = unknown> {
  readonly options: Options;
  /** Its mode, where that is not given in some other way. Without it, the first. */
  readonly mode?: string;
  /** The devices of each person, in order. Without it, one person has them all. */
  readonly players?: readonly (readonly Device[])[];
  /** For a daily puzzle and the like. Without it, the shell draws one. */
  readonly seed?: number;
  /** A checked save to resume. */
  readonly save?: unknown;
  /** For the view alone, such as the slot that it saves in. It is no part of a replay. */
  readonly memo?: unknown;
  /** For a play-test: leaving the game opens the mode's own screen again. */
  readonly returnsToSetup?: boolean;
}

/** What a game may use before play begins. */
export interface Backstage<State = unknown> {
  readonly store: Store;
  readonly rules: Rules<State>;
}

export interface SetupProps<Options = unknown, State = unknown> extends Backstage<State> {
  readonly ponder: Ponder;
  readonly onLaunch: (launch: Launch<Options>) => void;
  readonly onCancel: () => void;
}

/** The words of the results screen. */
export interface Summary {
  readonly headline: string;
  readonly facts: readonly (readonly [label: string, value: string])[];
  /** Whether the score is a person's, and so may enter the top five. */
  readonly isRanked: boolean;
  /** What to offer in place of playing again, as after a tutorial. */
  readonly sequel?: { readonly title: string; readonly launch: Launch };
}

/** All of a game that needs a screen: what its `view` folder exports. */
export interface Front<State = unknown, Command = unknown, Event = unknown, Options = unknown> {
  createView(host: ViewHost): View<State, Command, Event>;
  /**
   * Starts a mode with no questions, for a page address. `board` is a level that the address carries.
   * Throws `InputError` if either is bad.
   */
  launch(mode: string, level: number | undefined, board?: string): Launch<Options>;
  /** Gives a page address the saved game that it began, if there is one, so a reload loses nothing. */
  resume?(launch: Launch<Options>, backstage: Backstage<State>): Promise<Launch<Options>>;
  /** The mode's own screen before play (seats, levels, save slots, an editor), or null for none. */
  setup(mode: string, props: SetupProps<Options, State>): ComponentChildren;
  /** For a game whose first mode has a screen of its own: how to go on from where the player is, at one press. */
  carryOn?(backstage: Backstage<State>): Promise<Launch<Options>>;
  /** A few words for its cabinet on how far the player has got, or null if they have not begun. */
  progress?(store: Store): Promise<string | null>;
  readonly achievements?: readonly Achievement<State, Event>[];
  /** Paints its cast for its menu, standing on the origin: 200 units each way, and 140 up. */
  paintMascots?(brush: Brush): void;
  /** Shown above the table of controls, which the shell makes from the manifest. */
  howToPlay(): ComponentChildren;
  summarise(state: State): Summary;
  /** The formats of its own records, for a backup to be checked against. Any that is named by its key takes `key`. */
  formats(key: string, rules: Rules<State>): readonly Format<unknown>[];
}
