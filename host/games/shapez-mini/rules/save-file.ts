import * as v from "valibot";
import { JsonDocument } from "../../../sim/formats/json-document.ts";
import { sizeLimit } from "../../../sim/formats/text.ts";
import { integer } from "../../../sim/formats/schemas.ts";
import type { Schema } from "../../../sim/game/rules.ts";
import { checksumOf } from "../../../sim/state/hash.ts";
import { type Save, saveOutlineSchema } from "./save.ts";
import { TUNINGS } from "./tuning.ts";

const FORMAT = "gridcade-shapez-mini-save";
const VERSION = 2;
const MAX_NAME_LENGTH = 40;

export const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

interface NamedSave {
  readonly name: string;
  readonly save: Save;
  readonly rulesVersion: number;
}

export function writeSaveFile({
  name,
  save,
  rulesVersion = TUNINGS.length,
}: Omit<NamedSave, "rulesVersion"> & Partial<NamedSave>): string {
  const file = {
    format: FORMAT,
    version: VERSION,
    name,
    rulesVersion,
    save,
    seal: checksumOf([rulesVersion, save]),
  };
  return `${JSON.stringify(file, null, 1)}\n`;
}

export const checkSaveSize = sizeLimit("a saved factory", 32, "MB");

/**
 * Throws `InputError` for any fault. `fullSchema` is that of any version of the game's rules, since
 * all have one stored form.
 */
export function readSaveFile(text: string, fullSchema: Schema<unknown>): NamedSave {
  checkSaveSize(text.length);
  const document = new JsonDocument(text);
  document.checkFormat("a saved Shapez mini factory", FORMAT, VERSION);
  const { version } = document.check(v.object({ version: integer(1) }), document.data);
  // A file of version 1 names no version of the rules, and its seal is of the save alone.
  const { rulesVersion } =
    version === 1
      ? { rulesVersion: 1 }
      : document.check(v.object({ rulesVersion: integer(1) }), document.data);
  // Newer rules may store other fields, which would look like damage below.
  if (rulesVersion > TUNINGS.length)
    throw document.errorAt(["rulesVersion"], "it comes from a newer Gridcade; update to open it");

  const contentSchema = v.object({ name: nameSchema, save: saveOutlineSchema, seal: v.string() });
  const { name, save, seal } = document.check(contentSchema, document.data);
  // Nearly any damage to packed text leaves other valid text, which only a checksum can tell.
  document.checkChecksum(seal, version === 1 ? save : [rulesVersion, save]);
  document.check(fullSchema, save, ["save"]);
  return { name, save, rulesVersion };
}
