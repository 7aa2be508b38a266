import type { ComponentChildren } from "preact";
import { Button } from "../../../../ui/button.tsx";
import { type Track, TRACKS, TUNING } from "../../rules/tuning.ts";
import { canAfford, priceOf, stockOf } from "../../rules/upgrades.ts";
import { Meter, Pips } from "../hud/gauges.tsx";
import type { DeskProps } from "../hud/hud.tsx";
import { BuildingPicture, ItemPicture } from "../hud/pictures.tsx";
import { BUILDINGS, rateWords, TRACK_WORDS } from "../words.ts";
import { Panel } from "./panel.tsx";

export function Upgrades({ desk }: DeskProps): ComponentChildren {
  return (
    <Panel desk={desk} title="Upgrades">
      <p>
        {desk.factory.options.isSandbox
          ? "In the sandbox they are free."
          : "They are paid for from the hub's store, so keep your old lines running."}
      </p>
      <ul class="ledger for-sale">
        {TRACKS.map((track) => (
          <Upgrade key={track} desk={desk} track={track} />
        ))}
      </ul>
    </Panel>
  );
}

function Upgrade({ desk, track }: DeskProps & { readonly track: Track }): ComponentChildren {
  const { factory } = desk;
  const { tiers } = factory;
  const [name, emblem, covers] = TRACK_WORDS[track];
  const price = priceOf(factory, track);
  const next = price && ` → ${rateWords({ ...tiers, [track]: tiers[track] + 1 }, emblem)}`;
  return (
    <li>
      <BuildingPicture kind={emblem} />
      <div>
        <b>
          {name}
          <Pips
            lit={TUNING.tierTicks.map((_, tier) => tier <= tiers[track])}
            label={`Tier ${tiers[track] + 1}`}
          />
        </b>
        <small>{covers}</small>
        <small>
          {BUILDINGS[emblem][0]}: {rateWords(tiers, emblem)}
          {next}
        </small>
      </div>
      {price?.map(({ key, count }) => (
        <span key={key} class="price" title={key}>
          <ItemPicture item={key} />
          <Meter stock={stockOf(factory, key)} wanted={count} />
        </span>
      ))}
      <Button
        isDisabled={!canAfford(factory, track)}
        onPress={() => desk.send({ do: "upgrade", track })}
      >
        {price ? "Upgrade" : "Top tier"}
      </Button>
    </li>
  );
}
