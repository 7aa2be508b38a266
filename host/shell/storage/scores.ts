import * as v from "valibot";
import type { Format } from "../../contract/storage.ts";
import { integer, list } from "../../sim/schemas.ts";

export const TABLE_LENGTH = 5;
/** In UTF-16 units, as a text field counts them. */
export const MAX_NAME_LENGTH = 16;

export interface Score {
  readonly name: string;
  readonly score: number;
  /** When it was made, in milliseconds since 1970. It also tells entries apart. */
  readonly time: number;
  /** The lowest game speed that it was played at, as a percentage, if that was not full. */
  readonly speed?: number;
}

export const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

/** The top five of one mode of one game, best first. */
export function scoresOf(game: string, mode: string): Format<Score[]> {
  return {
    key: `${game}/scores/${mode}`,
    title: "high scores",
    migrations: [],
    schema: list(
      v.object({
        name: nameSchema,
        score: integer(0),
        time: integer(0),
        speed: v.optional(integer(1, 99)),
      }),
      0,
      TABLE_LENGTH,
    ),
    initial: [],
  };
}

/** Of equal scores, the earlier keeps its place. */
export function withScore(table: readonly Score[], entry: Score): Score[] {
  return [...table, entry].sort((one, other) => other.score - one.score).slice(0, TABLE_LENGTH);
}

export function withName(table: readonly Score[], time: number, name: string): Score[] {
  return table.map((entry) => (entry.time === time ? { ...entry, name } : entry));
}
