// What `gridcade make space-rescue` prints.

import { DIFFICULTIES, SIDES } from "../../../../kernels/circuit.ts";
import { InputError } from "../../../../sim/formats/input-error.ts";
import { parseChoice } from "../../../../sim/formats/text.ts";
import type { MakeRequest } from "../../../../sim/game/logic.ts";
import { KINDS } from "../board.ts";
import { writeRows } from "../formats/writer.ts";
import type { Tasks } from "../tasks.ts";

const LEAST_MIXED_SIDE = 7;

export function makeText(tasks: Tasks, request: MakeRequest): string {
  const { seed, kind = "plain", size = 7 } = request;
  const kinds = kind.split(",").map((name) => parseChoice("--kind", name, KINDS));
  const difficulty = parseChoice("--difficulty", request.difficulty ?? "normal", DIFFICULTIES);
  if (size < SIDES.least || size > SIDES.most)
    throw new InputError(`--size must be from ${SIDES.least} to ${SIDES.most}, not ${size}`);
  if (kinds.includes("hexes") && (kinds.includes("bridges") || kinds.includes("warps")))
    throw new InputError("a board of hexes can have no bridges or warps");
  if (new Set(kinds).size > 1 && size < LEAST_MIXED_SIDE)
    throw new InputError(`a board of several kinds needs a --size of ${LEAST_MIXED_SIDE} or more`);
  return writeRows(tasks.generate({ side: size, difficulty, seed, kinds }).board);
}
