import * as v from "valibot";
import { COLOURS } from "../../../../kernels/keys.ts";
import { readableText } from "../../../../sim/formats/readable.ts";
import { integer } from "../../../../sim/formats/schemas.ts";
import { createRandom, pick, shuffled } from "../../../../sim/state/random.ts";
import { CATALOGUE } from "./catalogue.ts";
import { MAX_CODE_LENGTH, readContract, writeContract } from "./code.ts";
import type { Contract } from "./contract.ts";

/** A daily is never one of the first contracts, which only teach. */
const DAILIES = CATALOGUE.slice(4, 24);
const OUTLINES = "CRSW";

/** A number in the catalogue, from 1; the day's; or the code of a player's own. */
export const contractChoiceSchema = v.union([
  integer(1, CATALOGUE.length),
  v.literal("daily"),
  readableText(readContract, MAX_CODE_LENGTH, [writeContract(CATALOGUE[1].contract)]),
]);

export function contractOf(
  choice: number | string | null | undefined,
  seed: number,
): Contract | null {
  if (typeof choice === "number") return CATALOGUE[choice - 1].contract;
  if (choice === "daily") return dailyOf(seed).contract;
  return choice ? readContract(choice) : null;
}

/**
 * One of the catalogue's, with its outlines and primary colours changed round. No machine tells one
 * outline or primary from another, so the par still holds. `restyle` does the same to any key.
 */
export function dailyOf(seed: number): {
  contract: Contract;
  number: number;
  restyle: (key: string) => string;
} {
  const random = createRandom(seed);
  const entry = pick(random, DAILIES);
  const outlines = shuffled(random, [...OUTLINES]);
  const primaries = shuffled(random, [1, 2, 4]);
  const recolour = (bits: number): number =>
    primaries.reduce((sum, primary, place) => sum + ((bits >> place) & 1) * primary, 0);
  const restyle = (key: string): string =>
    key
      .replace(/[A-Z]/g, (outline) => outlines[OUTLINES.indexOf(outline)])
      .replace(/[a-z]/g, (colour) => COLOURS[recolour(COLOURS.indexOf(colour))]);
  const ports = entry.contract.ports.map((port) => ({ ...port, key: restyle(port.key) }));
  return { contract: { ...entry.contract, ports }, number: CATALOGUE.indexOf(entry) + 1, restyle };
}
