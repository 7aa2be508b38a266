import type { ComponentChildren } from "preact";
import { isTouching } from "../../../../input/touching.ts";
import { openingLevel } from "../../rules/levels.ts";
import { isOpen } from "../../rules/state.ts";
import { DRAWERS } from "../desk/toolbox.ts";
import { BUILDINGS, keyOf } from "../words.ts";
import { Pips } from "./gauges.tsx";
import type { DeskProps } from "./hud.tsx";
import { BuildingPicture } from "./pictures.tsx";

export function Toolbar({ desk }: DeskProps): ComponentChildren {
  const { factory, hand, advice } = desk;
  const held = hand.tool.type === "building" ? hand.tool.kind : null;
  return (
    <div class="tray drawers" role="toolbar" aria-label="Buildings">
      {DRAWERS.map(({ action, kinds }) => {
        const kind = kinds.find((each) => each === held) ?? kinds[0];
        const open = kinds.filter((each) => isOpen(factory, each));
        return (
          <button
            key={action}
            type="button"
            class={advice?.action === action ? "drawer beckons" : "drawer"}
            aria-label={BUILDINGS[kind][0]}
            aria-pressed={kind === held}
            disabled={open.length === 0}
            onClick={() => desk.act(action)}
          >
            <BuildingPicture kind={kind} />
            <b>
              {open.length === 0 ? `Level ${openingLevel(kind)}` : !isTouching() && keyOf(action)}
              {open.length > 1 && (
                <Pips lit={open.map((each) => each === kind)} label={`${open.length} variants`} />
              )}
            </b>
            <span class="tip">{BUILDINGS[kind][0]}</span>
          </button>
        );
      })}
    </div>
  );
}
