import * as v from "valibot";
import { boardSchema, cellSchema } from "./board.ts";
import { wireSchema } from "./state.ts";

/** Boards and hints come as data, so that a replay needs neither the generator nor the solver. */
export const commandSchema = v.variant("do", [
  v.object({ do: v.literal("load"), board: boardSchema }),
  /** With `cutsTails`, crossing a wire takes only what lies beyond, and only while it is crossed. */
  v.object({ do: v.literal("grab"), cell: cellSchema, cutsTails: v.boolean() }),
  v.object({ do: v.literal("move"), cell: cellSchema }),
  v.object({ do: v.literal("hint"), wire: wireSchema }),
  v.object({ do: v.picklist(["release", "undo", "redo", "restart", "next"]) }),
]);

export type Command = v.InferOutput<typeof commandSchema>;
