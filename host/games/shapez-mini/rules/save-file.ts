import * as v from "valibot";
import { formatHash, hashData } from "../../../sim/hash.ts";
import { InputError } from "../../../sim/input-error.ts";
import { JsonDocument } from "../../../sim/json-document.ts";
import type { Schema } from "../../../sim/rules.ts";
import { integer } from "../../../sim/schemas.ts";
import { type Save, saveOutlineSchema } from "./save.ts";

const FORMAT = "gridcade-shapez-mini-save";
const VERSION = 1;
const MAX_MEGABYTES = 32;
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

/** Call before reading a file, so that a huge one is refused unread. */
export function checkSaveSize(bytes: number): void {
  if (bytes > MAX_MEGABYTES * 1024 * 1024) {
    throw new InputError(`a saved factory may be at most ${MAX_MEGABYTES} MB`);
  }
}

/** Throws `InputError` for any fault. `fullSchema` is that of the game's rules. */
export function readSaveFile(text: string, fullSchema: Schema<unknown>): NamedSave {
  checkSaveSize(text.length);
  const document = new JsonDocument(text);
  if (!v.is(v.object({ format: v.literal(FORMAT) }), document.data)) {
    throw new InputError("this is not a saved Shapez mini factory", 1);
  }
  const { version } = document.check(v.object({ version: integer(1) }), document.data);
  if (version > VERSION) {
    throw document.errorAt(["version"], "it comes from a newer Gridcade; update to open it");
  }
  const contentSchema = v.object({ name: nameSchema, save: saveOutlineSchema, seal: v.string() });
  const { name, save, seal } = document.check(contentSchema, document.data);
  if (seal !== sealOf(save)) {
    throw document.errorAt(["seal"], "the file is damaged: its seal does not match its content");
  }
  document.check(fullSchema, save, ["save"]);
  return { name, save };
}

/** Nearly any damage to packed text leaves other valid text, which only a checksum can tell. */
function sealOf(save: Save): string {
  return formatHash(hashData(save));
}
