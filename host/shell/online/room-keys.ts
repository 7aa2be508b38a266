// The secret by which a relay knows this tab again. Each tab has its own, so two can be two players. The
// latest is also left for the browser's next tab, which takes over the place of one that was closed.

import { drawKey } from "../../net/room-client.ts";
import { quietly } from "../storage/quietly.ts";

const NAME = "gridcade-room-key";

/** For a browser that stores nothing. */
let unstored = drawKey();

const readKey = (storage: () => Storage): string | undefined =>
  quietly(() => /^[\da-f]{32}$/.exec(storage().getItem(NAME) ?? "")?.[0]);

export function readKeys(): { key: string; formerKey: string | undefined } {
  return { key: readKey(() => sessionStorage) ?? unstored, formerKey: readKey(() => localStorage) };
}

export function keepKey(key: string): void {
  unstored = key;
  quietly(() => sessionStorage.setItem(NAME, key));
  quietly(() => localStorage.setItem(NAME, key));
}
