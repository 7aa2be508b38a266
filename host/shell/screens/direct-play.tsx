import type { ComponentChildren } from "preact";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useArcade } from "../arcade.ts";
import type { Game } from "../catalogue.ts";
import { modeOf } from "../modes.ts";
import { goTo, menuAddress, type Route } from "../routes.ts";
import { Play } from "./play.tsx";

interface DirectPlayProps {
  readonly game: Game;
  readonly route: Extract<Route, { screen: "play" }>;
}

/** A game started by its page address, with no menus. */
export function DirectPlay({ game, route }: DirectPlayProps): ComponentChildren {
  const { id } = game.manifest;
  const mode = modeOf(game.manifest, route.mode);
  const { store } = useArcade();
  const launch = useLoaded(async () => {
    const standard = game.front.launch(mode.id, route.level, route.board);
    const fresh = { ...standard, seed: route.seed ?? standard.seed };
    return (await game.front.resume?.(fresh, { store, rules: game.logic.rules })) ?? fresh;
  }, []);
  if (!launch) return null;
  return <Play game={game} mode={mode} launch={launch} onQuit={() => goTo(menuAddress(id))} />;
}
