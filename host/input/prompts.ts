import type { Binding, Controls, Device } from "./controls.ts";
import { keyLabel, padLabel } from "./key-names.ts";
import { inForce } from "./rebinding.ts";

/** The name of what to press on a device. Of several keys it is the first or, on a shared keyboard, the last. */
export function promptFor(binding: Binding, { kind, index }: Device, isShared = false): string {
  const { keys, pad, touch, label } = inForce(binding);
  if (kind === "touch") return touch ?? (padLabel(binding.pad[0]) === "Stick" ? "Stick" : label);
  if (kind === "pad") return pad.length > 0 ? padLabel(pad[0]) : "";
  return keyLabel(keys[index][isShared ? keys[index].length - 1 : 0]);
}

/**
 * Puts keys in square brackets for the actions that a line names in braces, as in `{fire} shoots`.
 * `{move}` stands for the four directions.
 */
export function spellKeys(
  line: string,
  controls: Controls,
  device: Device,
  isShared = false,
): string {
  return line.replace(/\{(\w+)\}/g, (_, name: string) => {
    const actions = name === "move" ? ["up", "left", "down", "right"] : [name];
    const keys = actions.map((action) => `[${promptFor(controls[action], device, isShared)}]`);
    return [...new Set(keys)].join("");
  });
}
