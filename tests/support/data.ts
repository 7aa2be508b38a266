import { readFileSync } from "node:fs";
import { join } from "node:path";
import { announceSkip } from "./skip.ts";

const FOLDER = process.env.GRIDCADE_DATA;

/** The text of a file of outside test data, or null, with a warning, if there is none. */
export function outsideData(path) {
  if (FOLDER) return readFileSync(join(FOLDER, path), "utf8");
  announceSkip(`GRIDCADE_DATA is not set, so ${path} is not tested.`, {});
  return null;
}
