// What the player has bound to each action. It holds for the whole page.

import type { Binding, Controls, Device } from "./controls.ts";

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
