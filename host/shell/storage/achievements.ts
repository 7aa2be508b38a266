import * as v from "valibot";
import type { Format } from "../../contract/storage.ts";

/** The ids of what has been earned in one game. */
export function achievementsOf(game: string): Format<readonly string[]> {
  return {
    key: `${game}/achievements`,
    title: "achievements",
    migrations: [],
    schema: v.array(v.string()),
    initial: [],
  };
}
