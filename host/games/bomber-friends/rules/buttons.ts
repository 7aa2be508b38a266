import * as v from "valibot";
import type { Schema } from "../../../sim/rules.ts";
import { integer } from "../../../sim/schemas.ts";
import { DIRECTIONS } from "./geometry.ts";
import { SEATS } from "./options.ts";
import type { Match } from "./state.ts";
import { TUNING } from "./tuning.ts";

/** Buttons are bits. The four directions are the lowest, and are their own buttons. */
export const BOMB = 16;
export const TRIGGER = 32;
export const ALL_BUTTONS = 63;

/** "From now on this seat holds these buttons." */
export type Command = readonly [seat: number, buttons: number];

export const commandSchema: Schema<Command> = v.strictTuple([
  integer(0, SEATS - 1),
  integer(0, ALL_BUTTONS),
]);

/** The commands, if any, that leave a seat holding exactly these buttons. */
export function hold(match: Match, seat: number, buttons: number): Command[] {
  return match.seats[seat].held === buttons ? [] : [[seat, buttons]];
}

export function readButtons(match: Match, commands: readonly Command[]): void {
  for (const [index, buttons] of commands) {
    const seat = match.seats[index];
    const pressed = buttons & ~seat.held;
    seat.held = buttons;
    seat.wish = DIRECTIONS.find((direction) => pressed & direction) ?? seat.wish;
    if (pressed & BOMB) seat.bombPressTicks = TUNING.pressBufferTicks;
    if (pressed & TRIGGER) seat.triggerPressed = true;
  }
}

export function agePresses(match: Match): void {
  for (const seat of match.seats) {
    if (seat.bombPressTicks > 0) seat.bombPressTicks--;
    seat.triggerPressed = false;
  }
}
