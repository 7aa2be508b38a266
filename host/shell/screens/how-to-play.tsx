import type { ComponentChildren } from "preact";
import { type Controls, keyLabel, padLabel } from "../../input/controls.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import type { Game } from "../catalogue.ts";

interface HowToPlayProps {
  readonly game: Game;
  readonly onClose: () => void;
}

export function HowToPlay({ game, onClose }: HowToPlayProps): ComponentChildren {
  return (
    <Dialog title="How to play" shape="wide" onClose={onClose}>
      {game.front.howToPlay()}
      <ControlsTable controls={game.manifest.controls} />
      <Button isMain onPress={onClose}>
        Got it
      </Button>
    </Dialog>
  );
}

/** Actions that share a label, such as the four of moving, share a column. */
function ControlsTable({ controls }: { readonly controls: Controls }): ComponentChildren {
  const bindings = Object.values(controls);
  const labels = [...new Set(bindings.map(({ label }) => label))];
  const keySets = bindings[0]?.keys ?? [];
  const row = (
    device: string,
    namesOf: (binding: Controls[string]) => string[],
  ): ComponentChildren => (
    <tr key={device}>
      <th scope="row">{device}</th>
      {labels.map((label) => {
        const names = new Set(bindings.filter((each) => each.label === label).flatMap(namesOf));
        return (
          <td key={label}>
            {[...names].map((name) => (
              <kbd key={name}>{name}</kbd>
            ))}
          </td>
        );
      })}
    </tr>
  );

  return (
    <table class="controls">
      <thead>
        <tr>
          <td>
            <kbd>Esc</kbd> pauses
          </td>
          {labels.map((label) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {keySets.map((_, set) => row(`Keys ${set + 1}`, ({ keys }) => keys[set].map(keyLabel)))}
        {row("Gamepad", ({ pad }) => pad.map(padLabel))}
      </tbody>
    </table>
  );
}
