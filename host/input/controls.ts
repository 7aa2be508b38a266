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
}

export type Controls<Action extends string = string> = Readonly<Record<Action, Binding>>;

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

/** One player's share of the keyboard, or one gamepad. */
export interface Device {
  readonly kind: "keys" | "pad";
  readonly index: number;
}

/** Every device, for someone who plays alone. */
export function allDevices(controls: Controls): Device[] {
  const keySets = Math.max(0, ...Object.values(controls).map(({ keys }) => keys.length));
  const several = (kind: Device["kind"], length: number): Device[] =>
    Array.from({ length }, (_, index) => ({ kind, index }));
  return [...several("keys", keySets), ...several("pad", MAX_PADS)];
}

const SYMBOLS: Partial<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  Equal: "+",
  Minus: "−",
  ShiftLeft: "Shift",
  ShiftRight: "Shift",
  [MOUSE.left]: "Click",
  [MOUSE.right]: "Right click",
};

export function keyLabel(code: string): string {
  return SYMBOLS[code] ?? code.replace(/^(Key|Digit)/, "");
}

export function padLabel(button: number): string {
  if (button >= PAD.up) return "Stick";
  return ["A", "B", "X", "Y", "LB", "RB", "LT", "RT"].at(button) ?? `Button ${button}`;
}

/** The name of what to press on a device, for a prompt. */
export function promptFor(binding: Binding, { kind, index }: Device): string {
  return kind === "pad" ? padLabel(binding.pad[0]) : keyLabel(binding.keys[index][0]);
}
