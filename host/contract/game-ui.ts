import type { ComponentChildren } from "preact";
import type { Brush } from "../gfx/brush.ts";
import type { Device } from "../input/controls.ts";
import type { RuleVersions } from "../sim/game/logic.ts";
import type { Rules } from "../sim/game/rules.ts";
import type { OnlineUi } from "./online.ts";
import type { Notes, SavedGames, Saving } from "./saving.ts";
import type { Format, Store } from "./storage.ts";
import type { RunTask, TickListener, View, ViewContext } from "./view.ts";

/** How to begin a game. */
export interface Launch<Options = unknown, ViewData = unknown> {
  readonly options: Options;
  /** Its mode, where that is not given in some other way. Without it, the first. */
  readonly mode?: string;
  /** The devices of each person, in order. Without it, one person has them all. */
  readonly players?: readonly (readonly Device[])[];
  /** Without it, the shell draws one. */
  readonly seed?: number;
  /** For the view alone. It is saved with the game, and is no part of a replay. */
  readonly viewData?: ViewData;
  /** For a play-test: it replaces the last unasked, and leaving it opens the mode's own screen again. */
  readonly returnsToSetup?: boolean;
}

export interface SetupProps<
  Options = unknown,
  State = unknown,
  Tasks = object,
  ViewData = unknown,
> {
  readonly store: Store;
  readonly saves: SavedGames;
  readonly rules: Rules<State>;
  readonly runTask: RunTask<Tasks>;
  readonly onLaunch: (launch: Launch<Options, ViewData>) => void;
  /** Goes on with one of `saves`. */
  readonly onContinue: (id: string) => void;
  readonly onCancel: () => void;
}

/** The words of the results screen. */
export interface Summary {
  readonly headline: string;
  readonly facts: readonly (readonly [label: string, value: string])[];
  /** Whether the score is a person's, and so may enter the top five. */
  readonly isRanked: boolean;
  /** Shown beside the score in the top five, such as the difficulty. */
  readonly scoreNote?: string;
  /** What to offer in place of playing again, as after a tutorial. */
  readonly sequel?: { readonly title: string; readonly launch: Launch };
}

/** All of a game that needs a screen: what its `view` folder exports. */
export interface GameUi<
  State = unknown,
  Command = unknown,
  Event = unknown,
  Options = unknown,
  Tasks = object,
  ViewData = unknown,
> {
  createView(context: ViewContext<Tasks, ViewData>): View<State, Command, Event, ViewData>;
  /**
   * Starts a mode with no questions, for a page address. `board` is a level that the address carries,
   * and `seed` its seed, which must go on dealing what it did in earlier releases.
   * Throws `InputError` if either is bad.
   */
  launch(
    mode: string,
    level: number | undefined,
    board?: string,
    seed?: number,
  ): Launch<Options, ViewData>;
  /**
   * For a game with a seed: starts one with these options for a friend's challenge. Null if it
   * cannot be sent as one.
   */
  launchChallenge?(options: Options): Launch<Options, ViewData> | null;
  readonly online?: OnlineUi;
  /** Whether the menus would let this player begin so. If not, the game ranks, unlocks and earns nothing. */
  isReached?(options: Options, store: Store): Promise<boolean> | boolean;
  readonly saving: Saving<State, Event, ViewData>;
  /**
   * Stores what a game in play unlocks. The shell does not call it for a game that skipped ahead.
   * Online, only `seats` are this player's.
   */
  trackProgress?(store: Store, seats?: readonly number[]): TickListener<State, Event>;
  /** The mode's own screen before play (seats, levels, save slots, an editor), or null for none. */
  setup(mode: string, props: SetupProps<Options, State, Tasks, ViewData>): ComponentChildren;
  /** Further dialogs for its menu, by the words on their buttons. */
  extras?(store: Store, onClose: () => void): Readonly<Record<string, ComponentChildren>>;
  /** For a game whose first mode has a screen of its own: what Play begins, while no game is saved. */
  firstGame?(store: Store): Promise<{ readonly launch: Launch<Options>; readonly caption: string }>;
  /** A few words for its cabinet on how far the player has got, or null if they have not begun. */
  progress?(store: Store): Promise<string | null>;
  /** For the summary of a backup: how many things the player has made, by what one is called. */
  countCreations?(store: Store): Promise<Record<string, number>>;
  readonly achievements?: readonly Achievement<State, Event>[];
  /** Paints its characters for its menu, standing on the origin: 200 units each way, and 140 up. */
  paintMascots?(brush: Brush): void;
  /** Shown above the table of controls, which the shell makes from the manifest. */
  howToPlay(): ComponentChildren;
  summarise(state: State): Summary;
  /**
   * The formats of its own records, for a backup to be checked against. `key` is that of the record
   * being checked, for a format whose keys vary.
   */
  formats(key: string, versions: RuleVersions): readonly Format<unknown>[];
}

/** A feat that invites another way to play. It only watches, and is no part of the rules. */
export interface Achievement<State = unknown, Event = unknown> {
  /** It is stored, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly task: string;
  /**
   * Sees each event of a game after its tick, and says whether it earns the achievement. Online,
   * only `seats` are this player's.
   */
  isDoneBy(event: Event, state: State, notes: Notes, seats?: readonly number[]): boolean;
}
