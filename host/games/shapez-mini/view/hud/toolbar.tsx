import type { ComponentChildren } from "preact";
import { isTouching } from "../../../../input/touching.ts";
import { isOpen } from "../../rules/state.ts";
import { openingLevel } from "../../rules/tuning.ts";
import { hasWireTools } from "../input/tools.ts";
import { BUILDINGS, keyOf } from "../words.ts";
import { ActionButton } from "./action-button.tsx";
import { Pips } from "./gauges.tsx";
import { BuildingPicture } from "./pictures.tsx";
import type { HudProps } from "./props.ts";

/** A name without the word that tells one variant from another. */
const shortened = (name: string): string =>
  name.replace(/^(Quad|Back|Half|Patient|Belt) (.)| gate$| exit$/, (_, __, first = "") =>
    String(first).toUpperCase(),
  );

export function Toolbar({ game }: HudProps): ComponentChildren {
  const { factory, input, hud } = game;
  const { tools } = input;
  const held = tools.tool.type === "building" ? tools.tool.kind : null;
  return (
    <div class="tray tool-slots" role="toolbar" aria-label="Buildings">
      {hasWireTools(factory) && <ActionButton game={game} action="wires" isOn={tools.isOnWires} />}
      {tools.slots.map(({ action, kinds }) => {
        const open = kinds.filter((each) => isOpen(factory, each));
        const kind = open.find((each) => each === held) ?? open.at(0) ?? kinds[0];
        const [name] = BUILDINGS[kind];
        if (factory.contract && open.length === 0) return null;
        return (
          <button
            key={action}
            type="button"
            class={hud.lesson?.action === action ? "tool-slot suggested" : "tool-slot"}
            aria-label={open.length === 0 || isTouching() ? name : `${name}, ${keyOf(action)}`}
            aria-pressed={kind === held}
            disabled={open.length === 0}
            onClick={() => input.perform(factory, action)}
          >
            <BuildingPicture kind={kind} />
            <b>
              {open.length === 0
                ? `Level ${openingLevel(factory.tuning, kind)}`
                : isTouching()
                  ? shortened(name)
                  : keyOf(action)}
              {open.length > 1 && (
                <Pips lit={open.map((each) => each === kind)} label={`${open.length} variants`} />
              )}
            </b>
            <span class="tip">{name}</span>
          </button>
        );
      })}
    </div>
  );
}
