// What the relay and its clients agree on. docs/hosting.md lists these limits.

import { TICKS_PER_SECOND } from "../sim/game/rules.ts";

/** Raised whenever an older client could not play with a newer one. */
export const PROTOCOL = 1;

export const TICK_MS = 1000 / TICKS_PER_SECOND;
/** A client asks for the relay's tick this often, which also shows that it is still there. */
export const PULSE_MS = 250;
/** Peers compare hashes at each multiple of this. */
export const CHECK_TICKS = 60;
/** A peer predicts no further than this past the last confirmed tick. */
export const MAX_LEAD_TICKS = 45;

export const MAX_SEATS = 32;
export const MAX_PEOPLE_ON_A_DEVICE = 4;
/** A room holds as many devices as it has seats, and this many more. */
export const MAX_WATCHERS = 8;

export const MAX_MESSAGE_BYTES = 256 * 1024;
export const MAX_COMMANDS_A_TICK = 64;
/** In UTF-16 units. */
export const MAX_LENGTHS = { name: 16, command: 256, settings: 4096, save: 128 * 1024 };
