import type { Manifest } from "../contract/manifest.ts";
import { bomberFriends } from "./bomber-friends/index.ts";
import { shapezMini } from "./shapez-mini/index.ts";
import { socketBot } from "./socket-bot/index.ts";
import { spaceRescue } from "./space-rescue/index.ts";
import { theFactory } from "./the-factory/index.ts";

/** Every game, in the order of the home screen. */
export const GAMES: readonly Manifest[] = [
  socketBot,
  theFactory,
  spaceRescue,
  bomberFriends,
  shapezMini,
];
