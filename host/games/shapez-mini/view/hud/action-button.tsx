import type { ComponentChildren } from "preact";
import { type Action, CONTROLS } from "../../controls.ts";
import type { HudProps } from "./props.ts";

/** Strokes on a grid of 24. */
const ICONS: Partial<Record<Action, string>> = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  erase: "m14 4 7 7-9 9H8l-5-5zM8.5 9.5l7 7M12 20h9",
  select: "M4 8V4h4m8 0h4v4m0 8v4h-4m-8 0H4v-4M12 4h.01M12 20h.01M4 12h.01M20 12h.01",
  pipette: "m12 6 6 6m-4-4 3.5-3.5a1.5 1.5 0 0 1 2 2L16 10m-3-2-8 8-1 4 4-1 8-8",
  paste: "M9 5H5v16h14V5h-4M9 3h6v4H9zm0 9h6m-6 4h6",
  hub: "M4 4h16v16H4zm8 4.5a3.5 3.5 0 1 0 .01 0",
  map: "m3 6 6-2 6 2 6-2v14l-6 2-6-2-6 2zm6-2v14m6-12v14",
  upgrades: "m5 12 7-7 7 7M5 20l7-7 7 7",
  graphs: "M4 4v16h17M8 15l4-5 3 3 5-7",
  wires: "M3 17h6V7h6v10h6M3 17h.01M21 17h.01",
  blueprints: "M6 3h9l5 5v13H6zm4 9h6v5h-6zm4-9v5h6",
  halt: "M6 6h12v12H6z",
  hurry: "m4 6 7 6-7 6zm9 0 7 6-7 6z",
};

/** A finger cannot hover for a tip, so each icon has a word under it. These are for the labels that are too long. */
const SHORT_NAMES: Partial<Record<Action, string>> = { hub: "Hub", halt: "Stop", hurry: "Fast" };

const PLAY_ICON = "m7 5 12 7-12 7z";

interface ActionButtonProps extends HudProps {
  readonly action: Action;
  readonly isOn?: boolean;
  readonly isDisabled?: boolean;
  /** Whether it has a mark, to say that its panel has something new. */
  readonly hasNews?: boolean;
}

/** The button for a key: an icon if it has one, and otherwise its name. */
export function ActionButton({
  game,
  action,
  isOn,
  isDisabled,
  hasNews,
}: ActionButtonProps): ComponentChildren {
  const { label } = CONTROLS[action];
  const isStopped = action === "halt" && isOn;
  const icon = isStopped ? PLAY_ICON : ICONS[action];
  return (
    <button
      type="button"
      class={`${icon ? "icon-button" : "chip"}${hasNews ? " news" : ""}`}
      aria-label={icon && label}
      aria-pressed={isOn}
      disabled={isDisabled}
      onClick={() => game.input.perform(game.factory, action)}
    >
      {icon && (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={icon} />
        </svg>
      )}
      <span class={icon && "tip"}>
        <kbd>{game.input.promptOf(action)}</kbd> {label}
      </span>
      {icon && <small class="name">{isStopped ? "Run" : (SHORT_NAMES[action] ?? label)}</small>}
    </button>
  );
}
