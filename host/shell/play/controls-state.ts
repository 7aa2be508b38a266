import { signal } from "@preact/signals";
import type { Manifest } from "../../contract/manifest.ts";
import type { View } from "../../contract/view.ts";
import { Input } from "../../input/input.ts";

/** A game's input, alone or online, and what the touch controls need to know of it. */
export class ControlsState {
  /** Once the game is running. */
  readonly input = signal<Input | null>(null);
  readonly hidesTouchControls = signal(false);
  readonly spentAction = signal<string | null>(null);

  constructor(readonly manifest: Manifest) {}

  listenOn(canvas: HTMLCanvasElement, signal: AbortSignal): Input {
    const { controls, takesPinches } = this.manifest;
    return (this.input.value = new Input(controls, canvas, signal, takesPinches));
  }

  afterFrame({ input }: View, state: unknown): void {
    this.hidesTouchControls.value = input?.hidesTouchControls?.(state) ?? false;
    this.spentAction.value = input?.spentAction?.(state) ?? null;
  }
}
