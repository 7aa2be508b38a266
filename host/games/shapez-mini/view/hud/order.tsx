import type { ComponentChildren } from "preact";
import { LEVELS } from "../../rules/levels.ts";
import { stockOf } from "../../rules/upgrades.ts";
import { BUILDINGS, formatRate, keyOf, levelName } from "../words.ts";
import { Meter } from "./gauges.tsx";
import type { DeskProps } from "./hud.tsx";
import { BuildingPicture, ItemPicture } from "./pictures.tsx";

/** What the hub wants. Pressing it gives the recipe. */
export function Order({ desk }: DeskProps): ComponentChildren {
  const { factory, tally } = desk;
  const { key, count } = factory.goal;
  return (
    <button type="button" class="order" onClick={() => desk.act("shapes")}>
      <ItemPicture item={key} />
      <small>Level {factory.level}</small>
      <b>{levelName(factory.level)}</b>
      <Meter stock={stockOf(factory, key)} wanted={count} />
      <small>
        <span>
          <kbd>{keyOf("shapes")}</kbd> Recipe
        </span>
        <span>{formatRate(tally.rateOf(key))}</span>
      </small>
    </button>
  );
}

export function Reward({ desk, level }: DeskProps & { readonly level: number }): ComponentChildren {
  const kind = desk.factory.options.isSandbox ? undefined : LEVELS.at(level - 1)?.rewards.at(0);
  const dismiss = (): void => {
    desk.reward = null;
    desk.refresh();
  };
  return (
    <button type="button" class="reward" onClick={dismiss}>
      <h3>Level {level} complete!</h3>
      {kind ? <BuildingPicture kind={kind} /> : <ItemPicture item={desk.factory.goal.key} />}
      <span>
        <b>{kind ? `New: ${BUILDINGS[kind][0]}` : `Next: ${levelName(level + 1)}`}</b>
        {kind && BUILDINGS[kind][1]}
      </span>
    </button>
  );
}
