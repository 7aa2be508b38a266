import type { ComponentChildren } from "preact";
import type { Manifest } from "../../contract/manifest.ts";
import type { Store } from "../../contract/storage.ts";
import { liveryOf } from "../../ui/livery.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useArcade } from "../arcade.ts";
import type { Game } from "../catalogue.ts";
import { menuAddress } from "../routes.ts";
import { achievementsOf } from "../storage/achievements.ts";
import { scoresOf } from "../storage/scores.ts";
import { Attract } from "./attract.tsx";

interface Standing {
  readonly lines: readonly string[];
  /** For each achievement, whether it has been earned. */
  readonly stars: readonly boolean[];
}

async function standingIn(
  { manifest: { id, modes }, front }: Game,
  store: Store,
): Promise<Standing> {
  const [progress, earned, ...tables] = await Promise.all([
    front.progress?.(store),
    store.read(achievementsOf(id)),
    ...modes.map((mode) => store.read(scoresOf(id, mode.id))),
  ]);
  const best = Math.max(0, ...tables.flat().map(({ score }) => score));
  return {
    lines: [progress ?? "", best > 0 ? `Best ${best.toLocaleString("en")}` : ""].filter(Boolean),
    stars: front.achievements?.map((achievement) => earned.includes(achievement.id)) ?? [],
  };
}

export function Cabinet({ manifest }: { readonly manifest: Manifest }): ComponentChildren {
  const { catalogue, store } = useArcade();
  // Effects run after the first paint. A game that fails to load says so when it is chosen.
  const game = useLoaded(() => catalogue.load(manifest.id).catch(() => undefined), []);
  const { lines = [], stars = [] } =
    useLoaded(async () => game && standingIn(game, store), [game]) ?? {};
  return (
    <a class="cabinet" href={menuAddress(manifest.id)} style={liveryOf(manifest.livery)}>
      <strong class="marquee">{manifest.title}</strong>
      <span class="monitor">{game && <Attract game={game} />}</span>
      <span class="deck" aria-hidden="true">
        <i class="stick" />
        <b>Play</b>
        <i />
        <i />
      </span>
      <span class="plate">
        {(lines.length > 0 ? lines : [manifest.tagline]).map((line) => (
          <span key={line}>{line}</span>
        ))}
        <span
          class="stars"
          role="img"
          aria-label={`${stars.filter(Boolean).length} of ${stars.length} achievements`}
        >
          {stars.map((isEarned, index) => (
            <i key={index} class={isEarned ? "star earned" : "star"} />
          ))}
        </span>
      </span>
    </a>
  );
}
