import * as v from "valibot";
import { isReadable } from "../../../../sim/formats/readable.ts";
import { Drafts } from "../../../../ui/editor/drafts.ts";
import { type Drawing, rowsOf } from "../../rules/arena-map.ts";
import { readDrawing, writeDrawing } from "../../rules/drawn/formats.ts";
import { LAYOUTS } from "../../rules/layouts.ts";
import { type MatchOptions, startsIn } from "../../rules/options.ts";
import { seatsOf } from "../../rules/requests.ts";
import { ARENA_WORDS } from "../words.ts";

export const FIRST_DRAFT = writeDrawing({ place: "garden", rows: rowsOf(LAYOUTS.garden.small) });

export const DRAFTS = new Drafts<Drawing, string>({
  key: "bomber-friends/draft",
  title: "BomberFriends arenas",
  schema: v.pipe(
    v.string(),
    v.check((text) => isReadable(readDrawing, text)),
  ),
  blank: FIRST_DRAFT,
  read: readDrawing,
  write: writeDrawing,
  nameOf: (drawing) =>
    writeDrawing(drawing) === FIRST_DRAFT
      ? null
      : `${ARENA_WORDS[drawing.place][0]}, ${drawing.rows[0].length}×${drawing.rows.length}`,
});

/** A person against a bot at each other start of a drawn arena. */
export function optionsToTry(drawing: string): MatchOptions {
  const bots = Array.from({ length: startsIn(drawing) - 1 }, (_, at) =>
    at % 3 === 0 ? "normal" : "easy",
  );
  const seats = seatsOf(["human", ...bots]);
  return { kind: "match", seats, teams: null, arena: "drawn", drawing, roundsToWin: 2 };
}
