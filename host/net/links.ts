// Room codes, and the page addresses that make and enter rooms.

import { parseWholeNumber } from "../sim/formats/text.ts";
import type { RoomRequest } from "../sim/game/online.ts";

/** With no vowels, a code spells no word and has no letter that looks like a digit. */
export const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
export const CODE_LENGTH = 8;
export const CODE_PATTERN = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

export interface NewRoom extends RoomRequest {
  readonly game: string;
  readonly players: number | undefined;
}

export type Destination = NewRoom | { readonly code: string };

export const roomAddress = (code: string): string => `#/room/${code}`;
export const onlineAddress = (game: string): string => `#/online/${game}`;

export const formatCode = (code: string): string => `${code.slice(0, 4)} ${code.slice(4)}`;

/** As people type it: in either case, and with spaces or hyphens. */
export const readCode = (text: string): string => text.replace(/%20|[\s-]/g, "").toUpperCase();

/** Null for an address of another kind. Throws `InputError` for a bad number. */
export function destinationOf(hash: string): Destination | null {
  const [path, query] = hash.replace(/^#/, "").split("?");
  const [screen, name, ...rest] = path.split("/").filter(Boolean);
  if (!name || rest.length > 0) return null;
  if (screen === "room") return { code: readCode(name) };
  if (screen !== "online") return null;
  const fields = new URLSearchParams(query);
  const [players, rounds, level] = ["players", "rounds", "level"].map((field) =>
    parseWholeNumber(field, fields.get(field), undefined, 1),
  );
  const [mode, board] = ["mode", "board"].map((field) => fields.get(field) ?? undefined);
  return { game: name, players, rounds, level, mode, board };
}
