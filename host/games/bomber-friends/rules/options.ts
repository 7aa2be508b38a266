import * as v from "valibot";
import type { Schema } from "../../../sim/rules.ts";
import { integer, list } from "../../../sim/schemas.ts";
import { ARENA_IDS, type ArenaId } from "./arenas.ts";
import { RUNGS } from "./ladder.ts";

export const SEATS = 4;
export const BOT_LEVELS = ["easy", "normal", "hard"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];
export type Occupant = "human" | BotLevel | "empty";

export interface MatchOptions {
  /** A match goes on until a side has won enough rounds; a `round` is one, whatever its result. */
  readonly kind: "match" | "round";
  readonly seats: readonly Occupant[];
  /** Each seat's team, 0 or 1, or null for a free-for-all. */
  readonly teams: readonly number[] | null;
  /** A tour moves to the next arena after each round. */
  readonly arena: ArenaId | "tour";
}

export interface LadderOptions {
  readonly kind: "ladder";
  readonly firstRung: number;
}

export type Options = MatchOptions | LadderOptions;

/** A side is a team, or a seat in a free-for-all. */
export function sideOf(options: Options, seat: number): number {
  return options.kind === "ladder" ? seat : (options.teams?.[seat] ?? seat);
}

export function hasTwoSides(options: MatchOptions): boolean {
  const sides = options.seats.flatMap((who, seat) =>
    who === "empty" ? [] : [sideOf(options, seat)],
  );
  return new Set(sides).size >= 2;
}

export const optionsSchema: Schema<Options> = v.pipe(
  v.variant("kind", [
    v.object({
      kind: v.picklist(["match", "round"]),
      seats: list(v.picklist(["human", ...BOT_LEVELS, "empty"]), SEATS),
      teams: v.nullable(list(integer(0, 1), SEATS)),
      arena: v.picklist([...ARENA_IDS, "tour"]),
    }),
    v.object({ kind: v.literal("ladder"), firstRung: integer(0, RUNGS.length - 1) }),
  ]),
  v.check((options) => options.kind === "ladder" || hasTwoSides(options), "it needs two sides"),
);
