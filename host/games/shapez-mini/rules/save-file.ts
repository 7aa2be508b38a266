import * as v from "valibot";
import { sealOf } from "../../../sim/hash.ts";
import { JsonDocument } from "../../../sim/json-document.ts";
import type { Schema } from "../../../sim/rules.ts";
import { sizeLimit } from "../../../sim/text.ts";
import { type Save, saveOutlineSchema } from "./save.ts";

const FORMAT = "gridcade-shapez-mini-save";
const VERSION = 1;
export const MAX_NAME_LENGTH = 40;

export const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

export interface NamedSave {
  readonly name: string;
  readonly save: Save;
}

export function writeSaveFile({ name, save }: NamedSave): string {
  const file = { format: FORMAT, version: VERSION, name, save, seal: sealOf(save) };
  return `${JSON.stringify(file, null, 1)}\n`;
}

export const checkSaveSize = sizeLimit("a saved factory", 32, "MB");

/** Throws `InputError` for any fault. `fullSchema` is that of the game's rules. */
export function readSaveFile(text: string, fullSchema: Schema<unknown>): NamedSave {
  checkSaveSize(text.length);
  const document = new JsonDocument(text);
  document.checkFormat("a saved Shapez mini factory", FORMAT, VERSION);
  const contentSchema = v.object({ name: nameSchema, save: saveOutlineSchema, seal: v.string() });
  const { name, save, seal } = document.check(contentSchema, document.data);
  // Nearly any damage to packed text leaves other valid text, which only a checksum can tell.
  document.checkSeal(seal, save);
  document.check(fullSchema, save, ["save"]);
  return { name, save };
}
