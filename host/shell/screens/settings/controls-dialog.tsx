import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Manifest } from "../../../contract/manifest.ts";
import { type Controls, type Device, MOUSE } from "../../../input/controls.ts";
import { keyLabel, padButtonLabel } from "../../../input/prompts.ts";
import { conflictsOf, inputsOf, rebind, type Rebindings } from "../../../input/rebinding.ts";
import { Dialog } from "../../../ui/dialogs/dialog.tsx";
import { Button } from "../../../ui/widgets/button.tsx";
import { useArcade } from "../../app/arcade.ts";
import { rebindingsOf } from "../../storage/game-records.ts";
import { capturePress } from "./capture-press.ts";

interface BindingSlot {
  readonly action: string;
  readonly device: Device;
}

/** Actions that share a label, such as the four of moving, are told apart by their ids. */
function nameOf(controls: Controls, action: string): string {
  const { label } = controls[action];
  const isShared = Object.values(controls).filter((each) => each.label === label).length > 1;
  const words = action
    .replace(/[A-Z\d]/g, " $&")
    .toLowerCase()
    .replace(`${label.toLowerCase()} `, "");
  return isShared ? `${label}: ${words}` : label;
}

interface ControlsDialogProps {
  readonly manifest: Manifest;
  readonly onClose: () => void;
}

export function ControlsDialog({
  manifest: { id, controls },
  onClose,
}: ControlsDialogProps): ComponentChildren {
  const { store, activeGame } = useArcade();
  const [waiting, setWaiting] = useState<BindingSlot | null>(null);
  const [, setRebindings] = useState<Rebindings>({});
  const bindings = Object.values(controls);
  const keySets = bindings[0].keys.map((_, index): Device => ({ kind: "keys", index }));
  const devices: Device[] = bindings.some(({ pad }) => pad.length > 0)
    ? [...keySets, { kind: "pad", index: 0 }]
    : keySets;
  const titleOf = ({ kind, index }: Device): string =>
    kind === "pad" ? "Gamepad" : keySets.length > 1 ? `Keys ${index + 1}` : "Keys";

  const change = async (edit: (stored: Rebindings) => Rebindings): Promise<void> => {
    const rebindings = await store.update(rebindingsOf(id), edit);
    rebind(controls, rebindings);
    setRebindings(rebindings);
  };
  useLayoutEffect(() => {
    if (!waiting) return undefined;
    const { action, device } = waiting;
    const takesMouse = bindings.some(({ keys }) => keys.flat().includes(MOUSE.left));
    activeGame.isPlaying = true;
    const stop = capturePress(device, takesMouse, (input) => {
      setWaiting(null);
      if (input === null) return;
      void change((stored) => {
        const { keys = keySets.map(() => null), pad = null } = stored[action] ?? {};
        return {
          ...stored,
          [action]:
            typeof input === "number"
              ? { keys, pad: input }
              : { keys: keys.with(device.index, input), pad },
        };
      });
    });
    return () => {
      stop();
      activeGame.isPlaying = false;
    };
  }, [waiting]);

  const cell = (action: string, device: Device): ComponentChildren => {
    const isWaiting = waiting?.action === action && titleOf(waiting.device) === titleOf(device);
    const names = inputsOf(controls[action], device).map((input) =>
      typeof input === "number" ? padButtonLabel(input) : keyLabel(input),
    );
    const conflicts = conflictsOf(controls, action, device).map((other) => nameOf(controls, other));
    const shown = isWaiting ? "Press one…" : names.join(" or ") || "None";
    return (
      <td key={titleOf(device)}>
        <button
          type="button"
          class="button"
          data-waiting={isWaiting ? "" : undefined}
          aria-label={`${nameOf(controls, action)}, ${titleOf(device)}: ${shown}`}
          onClick={() => setWaiting({ action, device })}
        >
          {shown}
        </button>
        {conflicts.length > 0 && (
          <small class="objection" role="alert">
            Also does {conflicts.join(", ")}
          </small>
        )}
      </td>
    );
  };

  return (
    <Dialog title="Controls" shape="wide" onClose={onClose}>
      <p role="status">
        {waiting
          ? "Press the new key or button. Escape keeps the old one."
          : "Choose any of these to change it."}
      </p>
      <table class="bindings">
        <thead>
          <tr>
            <th scope="col">Action</th>
            {devices.map((device) => (
              <th key={titleOf(device)} scope="col">
                {titleOf(device)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {Object.keys(controls).map((action) => (
            <tr key={action}>
              <th scope="row">{nameOf(controls, action)}</th>
              {devices.map((device) => cell(action, device))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="pairs">
        <Button onPress={() => void change(() => ({}))}>Reset all</Button>
        <Button onPress={onClose}>Done</Button>
      </div>
    </Dialog>
  );
}
