// A contract as the text in a link: `VERSION.NUMBERS.CHECKSUM`. Its numbers are the plot's size, the
// par, and then lists, each after its length: the name, the machines, the walls and the ports.

import * as v from "valibot";
import { InputError } from "../../../../sim/formats/input-error.ts";
import { pack, unpack } from "../../../../sim/formats/packing.ts";
import { checksumOf } from "../../../../sim/state/hash.ts";
import {
  type Contract,
  contractSchema,
  faultOfContract,
  MEASURES,
  OPTIONAL_KINDS,
} from "./contract.ts";

const VERSION = 1;
export const MAX_CODE_LENGTH = 4000;
/** Whatever follows the checksum, such as a full stop, is no part of the link. */
const PARTS = /^(\d+)\.([\w-]*)(?:\.([0-9a-f]{8}))?/;

const listed = (rows: readonly (number | number[])[]): number[] => [rows.length, ...rows.flat()];
const spelt = (text: string): number[] =>
  listed(text.split("").map((letter) => letter.charCodeAt(0)));

export function writeContract({ name, width, height, walls, ports, kinds, par }: Contract): string {
  const packed = pack([
    ...[width, height, ...MEASURES.map((measure) => par?.[measure] ?? 0)],
    ...spelt(name),
    ...listed(OPTIONAL_KINDS.flatMap((kind, place) => (kinds.includes(kind) ? place : []))),
    ...listed(walls.map(({ x, y }) => [x + 1, y + 1])),
    ...listed(
      ports.map(({ x, y, isInlet, key }) => [x + 1, y + 1, Number(isInlet), ...spelt(key)]),
    ),
  ]);
  return [VERSION, packed, checksumOf(packed)].join(".");
}

/** Throws `InputError` for any fault. */
export function readContract(code: string): Contract {
  if (code.length > MAX_CODE_LENGTH)
    throw new InputError(`a contract's link may be at most ${MAX_CODE_LENGTH} characters long`);
  const parts = PARTS.exec(code.replace(/\s/g, ""));
  if (!parts) throw new InputError("this link is not to a Shapez mini contract");
  const [, version, packed, checksum] = parts;
  if (Number(version) > VERSION)
    throw new InputError("this contract comes from a newer Gridcade; update to play it");
  if (!checksum) throw new InputError("this contract's link is cut short: its end is missing");
  const isSealed = Number(version) === VERSION && checksum === checksumOf(packed);
  const read = v.safeParse(contractSchema, isSealed && fieldsOf(unpack(packed)));
  if (!read.success)
    throw new InputError("this contract's link is damaged: part of it has been changed or lost");
  const fault = faultOfContract(read.output);
  if (fault) throw new InputError(`this contract cannot be played: ${fault}`);
  return read.output;
}

/** Null unless the numbers run out just where the fields do. */
function fieldsOf(numbers: Int32Array): unknown {
  let at = 0;
  const next = (): number => numbers.at(at++) ?? NaN;
  const rows = <Row>(read: () => Row): Row[] =>
    Array.from({ length: Math.min(next(), numbers.length - at) }, read);
  const text = (): string => String.fromCharCode(...rows(next));
  const point = (): object => ({ x: next() - 1, y: next() - 1 });
  const [width, height, buildings, area, ticks] = Array.from({ length: 5 }, next);
  const fields = {
    width,
    height,
    par: ticks ? { buildings, area, ticks } : null,
    name: text(),
    kinds: ["belt", ...rows(() => OPTIONAL_KINDS.at(next()))],
    walls: rows(point),
    ports: rows(() => ({ ...point(), isInlet: next() === 1, key: text() })),
  };
  return at === numbers.length ? fields : null;
}
