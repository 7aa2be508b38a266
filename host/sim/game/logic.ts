import { InputError } from "../formats/input-error.ts";
import type { Player, SeatCommand } from "./commands.ts";
import type { OnlineRules } from "./online.ts";
import type { Rules } from "./rules.ts";

/** Stands for a bot that someone else has written. A demo's player leaves its seat alone. */
export const GUEST_BOT = "guest";

/** How a game talks to bots that other people have written. */
export interface Guests<State = unknown, Command = unknown> {
  /** Plain data on what a seat's player would see, or null while there is nothing for them to do. */
  observe(state: State, seat: number): object | null;
  /** The commands for a bot's answer, or null if it is nonsense. */
  commandsFor(state: State, seat: number, answer: unknown): readonly SeatCommand<Command>[] | null;
  /** A bot is made afresh whenever this changes. */
  roundOf(state: State): number;
  /** The answer that stands still. */
  readonly idle: unknown;
}

/** What `gridcade sim` or an attract screen asks for. A game ignores what does not apply to it. */
export interface DemoRequest {
  readonly seed: number;
  readonly level?: number;
  readonly difficulty?: string;
  /** Each is a level's name or, for a game with `Logic.guests`, `GUEST_BOT`. */
  readonly bots?: readonly string[];
  /** A game refuses one that its bot does not play. */
  readonly mode?: string;
  /** Numbered from 1. */
  readonly heroes?: readonly number[];
  /** Asks for something worth watching from its first seconds. */
  readonly isAttract?: boolean;
}

/** What `gridcade make` asks for. */
export interface MakeRequest {
  readonly seed: number;
  readonly kind?: string;
  readonly size?: number;
  readonly difficulty?: string;
}

/** Every version of a game's rules. They share one shape of state, so one view shows them all. */
export interface RuleVersions<Version = Rules> {
  /** The latest version, which every new game uses. */
  readonly rules: Version;
  /** The earlier versions, for the replays and saved games that were made under them. */
  readonly formerRules: readonly Version[];
}

/** All of a game that needs no screen: what its `rules` folder exports. */
export interface Logic<
  State = unknown,
  Command = unknown,
  Event = unknown,
  Options = unknown,
  Tasks = object,
> extends RuleVersions<Rules<State, Command, Event, Options>> {
  /** Plays the seats that `options` give to the computer, beside the people in a live game. */
  opponents?(options: Options, seed: number): Player<State, Command>;
  readonly online?: OnlineRules<State, Command, Event, Options>;
  readonly guests?: Guests<State, Command>;
  /**
   * Slow functions, such as a solver, which the page calls in a worker. Each takes one argument,
   * and both it and the result are plain data.
   */
  readonly tasks?: Tasks;
  /**
   * A generated level, as the text that the game reads. Throws `InputError` for a request that it
   * cannot meet.
   */
  make?(request: MakeRequest): string;
  /** A game that plays itself. Throws `InputError` for a request that it cannot meet. */
  demo(request: DemoRequest): { options: Options; player: Player<State, Command> };
}

/** Makes the rules from each of a game's tables. The oldest table is first, and is version 1. */
export function ruleVersions<Table, Version>(
  tables: readonly Table[],
  createRules: (table: Table, version: number) => Version,
): RuleVersions<Version> {
  const all = tables.map((table, index) => createRules(table, index + 1));
  return { rules: all[all.length - 1], formerRules: all.slice(0, -1) };
}

/** Throws `InputError` for a version that this release does not have. */
export function rulesOfVersion({ rules, formerRules }: RuleVersions, version: number): Rules {
  const found = [rules, ...formerRules].find((each) => each.version === version);
  if (found) return found;
  throw new InputError(
    `rules version ${version} is unknown: it comes from a newer Gridcade; update to play it`,
  );
}
