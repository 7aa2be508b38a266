import * as v from "valibot";
import { integer } from "../../../sim/schemas.ts";

export const BUTTON = { left: 1, right: 2, up: 4, down: 8 } as const;
export const buttonsSchema = integer(0, 15);

export const commandSchema = v.variant("do", [
  /** The directions that are down from now on, as `BUTTON` bits. */
  v.object({ do: v.literal("hold"), buttons: buttonsSchema }),
  v.object({ do: v.picklist(["use", "undo", "restart", "next"]) }),
]);

export type Command = v.InferOutput<typeof commandSchema>;
