import type { ComponentChildren } from "preact";
import { Button } from "../../../../ui/button.tsx";
import { refuseFocus } from "../../../../ui/focus.ts";
import { CONTROLS } from "../../index.ts";
import { TUNING } from "../../rules/tuning.ts";
import { HOUSING, type Layout, type Point } from "../layout.ts";

export const SWITCHES = ["undo", "redo", "restart", "hint"] as const;
export type Switch = (typeof SWITCHES)[number];

export interface ConsoleProps {
  readonly layout: Layout;
  readonly pixelRatio: number;
  readonly announcement: string;
  readonly advice: string;
  readonly cutsTails: boolean;
  /** For the device in use. */
  readonly prompts: Readonly<Record<Switch | "grab", string>>;
  /** The button on the card between levels, and how far it is below the middle of the board. */
  readonly next: { readonly label: string; readonly drop: number } | null;
  readonly isEnabled: Readonly<Record<Switch, boolean>>;
  readonly onPress: (action: Switch | "next") => void;
  readonly onCutsTails: (cutsTails: boolean) => void;
}

/** The real buttons on the painted console. */
export function Console(props: ConsoleProps): ComponentChildren {
  const {
    layout,
    pixelRatio,
    announcement,
    advice,
    cutsTails,
    prompts,
    next,
    isEnabled,
    onPress,
    onCutsTails,
  } = props;
  const { panel, monitor } = layout;
  const unit = layout.scale / pixelRatio;
  const at = ({ x, y }: Point, drop: number): Record<string, string> => ({
    "--x": `${x * unit}px`,
    "--y": `${(y + drop) * unit}px`,
  });
  return (
    <div class="ship-console" onMouseDown={refuseFocus} style={{ "--unit": `${unit}px` }}>
      <p class="unseen" role="status">
        {announcement}
      </p>
      {advice && (
        <p key={advice} class="radio" style={at(panel, -HOUSING / 2 + 2)}>
          {advice}
        </p>
      )}
      <div class="switches" style={at(monitor, 122)}>
        {SWITCHES.map((action) => (
          <button
            key={action}
            type="button"
            disabled={!isEnabled[action]}
            onClick={() => onPress(action)}
          >
            {CONTROLS[action].label}
            <small>
              {[prompts[action], action === "hint" && `(−${TUNING.hintCost})`]
                .filter(Boolean)
                .join(" ")}
            </small>
          </button>
        ))}
        <button
          type="button"
          class="tails"
          role="switch"
          aria-checked={cutsTails}
          onClick={() => onCutsTails(!cutsTails)}
        >
          Crossing cuts only the tail
        </button>
      </div>
      {next && (
        <div class="onward" style={at(panel, next.drop)}>
          <Button isMain onPress={() => onPress("next")}>
            {next.label} <kbd>{prompts.grab}</kbd>
          </Button>
        </div>
      )}
    </div>
  );
}
