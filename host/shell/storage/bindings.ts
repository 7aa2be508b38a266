import * as v from "valibot";
import type { Format } from "../../contract/storage.ts";
import type { Rebindings } from "../../input/rebinding.ts";
import { integer } from "../../sim/schemas.ts";

const code = v.pipe(v.string(), v.regex(/^[\w+]{1,40}$/));

/** The keys and buttons that a player has changed in one game, by action. */
export function rebindingsOf(game: string): Format<Rebindings> {
  return {
    key: `${game}/controls`,
    title: "controls",
    migrations: [],
    schema: v.record(
      v.string(),
      v.object({ keys: v.array(v.nullable(code)), pad: v.nullable(integer(0, 255)) }),
    ),
    initial: {},
  };
}
