/** Something a player can do, and the physical keys and pad buttons that do it. */
export interface Binding {
  readonly label: string;
  /**
   * `KeyboardEvent.code`s, which name a key's position whatever the layout: one list for each
   * player who can share the keyboard. A shortcut is written `Ctrl+Z`, and works with Command too.
   */
  readonly keys: readonly (readonly string[])[];
  /** Buttons of the standard gamepad. The left stick doubles as the direction pad. */
  readonly pad: readonly number[];
  /** The word on its button, if it has one on a touch screen. */
  readonly touch?: string;
}

export type Controls<Action extends string = string> = Readonly<Record<Action, Binding>>;

/** A game's sticks and buttons on a touch screen. The first stick works whatever a pad's stick does. */
export interface TouchLayout {
  readonly buttons: readonly string[];
  readonly hasDiagonals: boolean;
  /** With this there is a second stick, which aims, and holds this action down while it is touched. */
  readonly aims?: string;
  /** A button that stays down from one tap to the next, where both thumbs are busy. */
  readonly latches?: string;
}

/** Mouse buttons, which are bound among the keys. */
export const MOUSE = { left: "MouseLeft", right: "MouseRight" };

export const PAD = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

export const MAX_PADS = 4;

/** One player's share of the keyboard, one gamepad, or the touch screen. */
export interface Device {
  readonly kind: "keys" | "pad" | "touch";
  readonly index: number;
}

export const TOUCH: Device = { kind: "touch", index: 0 };

/** Every key and pad, for someone who plays alone. */
export function allDevices(controls: Controls): Device[] {
  const keySets = Math.max(0, ...Object.values(controls).map(({ keys }) => keys.length));
  const several = (kind: Device["kind"], length: number): Device[] =>
    Array.from({ length }, (_, index) => ({ kind, index }));
  return [...several("keys", keySets), ...several("pad", MAX_PADS)];
}
