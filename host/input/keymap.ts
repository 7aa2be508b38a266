// What the keys are called on this keyboard, and what the player has bound to them. Both hold for the whole page.

import { type Binding, type Controls, type Device, MOUSE, PAD } from "./controls.ts";

const SYMBOLS: Partial<Record<string, string>> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
  ShiftLeft: "Shift",
  ShiftRight: "Right Shift",
  [MOUSE.left]: "Click",
  [MOUSE.right]: "Right click",
};

/** The keys that layouts move about, row by row, and what some layouts print on them. */
const MOVABLE = [
  ...["Minus", "Equal"],
  ...[..."QWERTYUIOP"].map((letter) => `Key${letter}`),
  ...["BracketLeft", "BracketRight"],
  ...[..."ASDFGHJKL"].map((letter) => `Key${letter}`),
  ...["Semicolon", "Quote"],
  ...[..."ZXCVBNM"].map((letter) => `Key${letter}`),
  ...["Comma", "Period", "Slash"],
];
const LAYOUTS = {
  qwerty: "-=qwertyuiop[]asdfghjkl;'zxcvbnm,./",
  azerty: ")=azertyuiop^$qsdfghjklmùwxcvbn,;:!",
  qwertz: "ß´qwertzuiopü+asdfghjklöäyxcvbnm,.-",
  dvorak: "[]',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
  colemak: "-=qwfpgjluy;[]arstdhneio'zxcvbkm,./",
};

const printed = new Map<string, string>();
let likeliestLayout = LAYOUTS.qwerty;

/**
 * Only Chromium tells a page the layout. Elsewhere each key is learnt as it is pressed, and the rest
 * are taken from the first layout that fits those.
 */
export function learnKey(code: string, character: string): void {
  // A keyboard for another script has the Latin letters printed on it too.
  if (!MOVABLE.includes(code) || !/^[!-\u024f]$/.test(character)) return;
  printed.set(code, character.toLowerCase());
  const fits = (layout: string): boolean =>
    [...printed].every(
      ([key, letter]) => !key.startsWith("Key") || layout[MOVABLE.indexOf(key)] === letter,
    );
  likeliestLayout = Object.values(LAYOUTS).find(fits) ?? likeliestLayout;
}

export async function watchLayout(): Promise<void> {
  addEventListener(
    "keydown",
    ({ code, key, shiftKey, altKey, ctrlKey, metaKey }) => {
      if (!shiftKey && !altKey && !ctrlKey && !metaKey) learnKey(code, key);
    },
    { capture: true },
  );
  const { keyboard } = navigator as {
    keyboard?: { getLayoutMap?(): Promise<Map<string, string>> };
  };
  // It is refused in a frame.
  const layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
  layout?.forEach((character, code) => learnKey(code, character));
}

export function keyLabel(code: string): string {
  const character =
    printed.get(code) ?? (MOVABLE.includes(code) ? likeliestLayout[MOVABLE.indexOf(code)] : "");
  // The capital of ß is two letters.
  const capital = character.toUpperCase().length === 1 ? character.toUpperCase() : character;
  return capital || (SYMBOLS[code] ?? code.replace(/^Digit/, ""));
}

const PAD_NAMES = "A B X Y LB RB LT RT Back Start LS RS ↑ ↓ ← →".split(" ");

export const padButtonLabel = (button: number): string =>
  PAD_NAMES.at(button) ?? `Button ${button}`;

export function padLabel(button: number): string {
  return button >= PAD.up && button <= PAD.right ? "Stick" : padButtonLabel(button);
}

/** What a player has chosen in place of a binding's own: a key for each set, or null, and a button. */
export interface Rebinding {
  readonly keys: readonly (string | null)[];
  readonly pad: number | null;
}

export type Rebindings = Readonly<Partial<Record<string, Rebinding>>>;

const rebound = new WeakMap<Binding, Binding>();

export function rebind(controls: Controls, rebindings: Rebindings): void {
  for (const [action, binding] of Object.entries(controls)) {
    const { keys = [], pad = null } = rebindings[action] ?? {};
    rebound.set(binding, {
      ...binding,
      keys: binding.keys.map((codes, set) => [keys.at(set) ?? codes].flat()),
      pad: pad === null ? binding.pad : [pad],
    });
  }
}

/** A game's own binding, as the player has it. */
export const inForce = (binding: Binding): Binding => rebound.get(binding) ?? binding;

export function inputsOf(binding: Binding, { kind, index }: Device): readonly (string | number)[] {
  const { keys, pad } = inForce(binding);
  return kind === "pad" ? pad : (keys.at(index) ?? []);
}

/** The other actions that an action's keys or buttons on one device also do, for this player or another. */
export function conflictsOf(controls: Controls, action: string, device: Device): string[] {
  const own = inputsOf(controls[action], device);
  const sets = device.kind === "pad" ? [0] : controls[action].keys.keys();
  const clashes = [...sets].flatMap((index) =>
    Object.keys(controls).filter(
      (other) =>
        (other !== action || index !== device.index) &&
        inputsOf(controls[other], { ...device, index }).some((input) => own.includes(input)),
    ),
  );
  return [...new Set(clashes)];
}

/** The name of what to press on a device. Of several keys it is the first or, on a shared keyboard, the last. */
export function promptFor(binding: Binding, { kind, index }: Device, isShared = false): string {
  const { keys, pad, touch, label } = inForce(binding);
  if (kind === "touch") return touch ?? (padLabel(binding.pad[0]) === "Stick" ? "Stick" : label);
  if (kind === "pad") return pad.length > 0 ? padLabel(pad[0]) : "";
  return keyLabel(keys[index][isShared ? keys[index].length - 1 : 0]);
}
