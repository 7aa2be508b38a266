import * as v from "valibot";
import { KINDS } from "../../../kernels/conveyor/buildings.ts";
import type { Schema } from "../../../sim/rules.ts";
import { integer, list } from "../../../sim/schemas.ts";
import type { Piece, Point } from "./pieces.ts";
import { MAP_SIDE, type Track, TRACKS, TUNING } from "./tuning.ts";

/** Building and erasing are each one step to undo, however much they cover. */
export type Command =
  | { readonly do: "build"; readonly pieces: readonly Piece[] }
  | { readonly do: "erase"; readonly cells: readonly Point[] }
  | { readonly do: "undo" | "redo" }
  | { readonly do: "upgrade"; readonly track: Track }
  | { readonly do: "run"; readonly speed: number };

const point = { x: integer(0, MAP_SIDE - 1), y: integer(0, MAP_SIDE - 1) };
const piece = v.object({
  ...point,
  kind: v.picklist(KINDS),
  facing: integer(0, 3),
  isFlipped: v.optional(v.boolean()),
});

export const commandSchema: Schema<Command> = v.variant("do", [
  v.object({ do: v.literal("build"), pieces: list(piece, 0, MAP_SIDE * MAP_SIDE) }),
  v.object({ do: v.literal("erase"), cells: list(v.object(point), 0, MAP_SIDE * MAP_SIDE) }),
  v.object({ do: v.picklist(["undo", "redo"]) }),
  v.object({ do: v.literal("upgrade"), track: v.picklist(TRACKS) }),
  v.object({ do: v.literal("run"), speed: v.picklist(TUNING.speeds) }),
]);
