import * as v from "valibot";
import { InputError } from "../../../sim/formats/input-error.ts";
import { tryReading } from "../../../sim/formats/readable.ts";
import { integer, list } from "../../../sim/formats/schemas.ts";
import { BOT_LEVELS, type BotLevel } from "../../../sim/game/online.ts";
import type { Schema } from "../../../sim/game/rules.ts";
import { STAGES } from "./adventure/stages.ts";
import { ARENA_IDS, type ArenaId, mapOfCode } from "./arenas.ts";
import { whyUnplayable } from "./drawn/checks.ts";
import { MAX_CODE_LENGTH, readCode } from "./drawn/formats.ts";
import { type HouseRules, houseRulesSchema } from "./house-rules.ts";

export const SEATS = 8;
/** A match that uses none of the later seats may list only these. */
export const FIRST_SEATS = 4;
export { BOT_LEVELS, type BotLevel };
/** A guest is a bot that someone else has written. Its commands come from outside, like a person's. */
export const PLAYERS = ["human", "guest", ...BOT_LEVELS] as const;
export type Occupant = (typeof PLAYERS)[number] | "empty";

export interface MatchOptions extends Partial<HouseRules> {
  /** A match goes on until a side has won enough rounds; a `round` is one, whatever its result. */
  readonly kind: "match" | "round";
  readonly seats: readonly Occupant[];
  /** Each seat's team, 0 or 1, or null for a free-for-all. */
  readonly teams: readonly number[] | null;
  /** A tour moves to the next arena after each round. */
  readonly arena: ArenaId | "tour" | "drawn";
  /** The code of the drawn arena. */
  readonly drawing?: string;
  readonly skipsHitStop?: boolean;
}

interface LadderOptions {
  readonly kind: "ladder";
  readonly firstRung: number;
}

export interface AdventureOptions {
  readonly kind: "adventure";
  /** From 0. */
  readonly firstStage: number;
  /** One or two are not empty. */
  readonly seats: readonly Occupant[];
  readonly skipsHitStop?: boolean;
}

export type Options = MatchOptions | LadderOptions | AdventureOptions;

export const isBattle = (options: Options): options is MatchOptions =>
  options.kind === "match" || options.kind === "round";

/** A side is a team, or a seat in a free-for-all. The adventure's players are all on the first. */
export function sideOf(options: Options, seat: number): number {
  if (options.kind === "adventure") return 0;
  return options.kind === "ladder" ? seat : (options.teams?.at(seat) ?? seat);
}

export function seatCountOf(options: Options): number {
  return options.kind === "ladder" ? FIRST_SEATS : options.seats.length;
}

export const playersIn = ({ seats }: Pick<MatchOptions, "seats">): number =>
  seats.filter((who) => who !== "empty").length;

/** How many can play in the arena of a code: none, if it is bad. */
export function startsIn(code = ""): number {
  const drawing = tryReading(readCode, code);
  return drawing instanceof InputError || whyUnplayable(drawing)
    ? 0
    : mapOfCode(code).starts.length;
}

export const hasEnoughStarts = (options: MatchOptions): boolean =>
  options.arena !== "drawn" || playersIn(options) <= startsIn(options.drawing);

export function hasTwoSides(options: MatchOptions): boolean {
  const sides = options.seats.flatMap((who, seat) =>
    who === "empty" ? [] : [sideOf(options, seat)],
  );
  return new Set(sides).size >= 2;
}

export const arenaEntries = {
  arena: v.picklist([...ARENA_IDS, "tour", "drawn"]),
  drawing: v.optional(v.pipe(v.string(), v.maxLength(MAX_CODE_LENGTH))),
};

const seats = list(v.picklist([...PLAYERS, "empty"]), FIRST_SEATS, SEATS);
const skipsHitStop = v.optional(v.boolean());

export const optionsSchema: Schema<Options> = v.pipe(
  v.variant("kind", [
    v.object({
      kind: v.picklist(["match", "round"]),
      seats,
      teams: v.nullable(list(integer(0, 1), FIRST_SEATS, SEATS)),
      ...arenaEntries,
      ...v.partial(houseRulesSchema).entries,
      skipsHitStop,
    }),
    v.object({ kind: v.literal("ladder"), firstRung: integer(0, 9) }),
    v.object({
      kind: v.literal("adventure"),
      firstStage: integer(0, STAGES.length - 1),
      seats: v.pipe(
        seats,
        v.check((all) => [1, 2].includes(playersIn({ seats: all })), "it is for one or two"),
      ),
      skipsHitStop,
    }),
  ]),
  v.check((options) => !isBattle(options) || hasTwoSides(options), "it needs two sides"),
  v.check(
    (options) =>
      !isBattle(options) || (options.teams ?? options.seats).length >= options.seats.length,
    "a seat has no team",
  ),
  v.check(
    (options) => !isBattle(options) || hasEnoughStarts(options),
    "its arena is damaged, or has too few starts",
  ),
);
