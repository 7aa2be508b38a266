import type { ComponentChildren } from "preact";
import type { RampName } from "../gfx/palette.ts";
import { BOT_LEVELS, type BotLevel } from "../sim/game/online.ts";
import { type Choice, choiceOf } from "./choice.ts";

export interface SeatLook {
  /** Of its character, and of a person who gives none. */
  readonly name: string;
  readonly theme: RampName;
  readonly picture: ComponentChildren;
  /** A bot plays it unless a person takes it. */
  readonly hasBot: boolean;
}

/** What a game gives the lobby. */
export interface OnlineUi<Settings = unknown> {
  readonly peopleOnADevice: number;
  /** All win or lose together, so the results are those of `GameUi.summarise`, and count no wins. */
  readonly isCooperative?: boolean;
  lookOf(seat: number, settings: Settings): SeatLook;
  /** Such as the bot in a seat that is not taken, or its team. */
  seatChoices(seat: number, isTaken: boolean, settings: Settings): readonly Choice<Settings>[];
  matchChoices(settings: Settings): readonly Choice<Settings>[];
  /** Further choices, which have a dialog of their own. */
  houseRules?(settings: Settings): readonly Choice<Settings>[];
  /** Why a match would not be what these settings ask for, or null. */
  objectionTo?(settings: Settings, isTaken: readonly boolean[]): string | null;
}

export interface RoomPerson {
  /** Empty if they gave none. */
  readonly name: string;
  /** To the relay and back. */
  readonly delayMs: number;
  /** A bot is playing for them. */
  readonly isAway: boolean;
}

/** What the view of an online match knows of its room. */
export interface RoomContext {
  /** The seats that are played on this device, in the order of `PlayContext.players`. A watcher has none. */
  readonly seats: readonly number[];
  personIn(seat: number): RoomPerson | null;
}

export const BOT_NAMES: Readonly<Record<BotLevel | "empty", string>> = {
  empty: "Empty",
  easy: "Easy bot",
  normal: "Normal bot",
  hard: "Hard bot",
};

/** For settings that say what is in each seat that no person has. */
export function botChoiceOf<Settings extends { readonly bots: readonly (BotLevel | "empty")[] }>(
  label: string,
  seat: number,
  settings: Settings,
): Choice<Settings> {
  const values = (["empty", ...BOT_LEVELS] as const).map((bot) => [bot, BOT_NAMES[bot]] as const);
  return choiceOf(label, settings.bots[seat], values, (bot) => ({
    ...settings,
    bots: settings.bots.with(seat, bot),
  }));
}

export const describeDelay = ({ delayMs, isAway }: RoomPerson): string =>
  isAway ? "Away: a bot" : `${delayMs} ms`;
