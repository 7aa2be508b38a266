import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { InputError } from "../../sim/input-error.ts";
import type { Game } from "../catalogue.ts";
import { goTo, menuAddress, type Route } from "../routes.ts";
import { Play } from "./play.tsx";

interface DirectPlayProps {
  readonly game: Game;
  readonly route: Extract<Route, { screen: "play" }>;
}

/** A game started by its page address, with no menus. */
export function DirectPlay({ game, route }: DirectPlayProps): ComponentChildren {
  const { id, modes, title } = game.manifest;
  const mode = modes.find((each) => each.id === (route.mode ?? modes[0].id));
  if (!mode) throw new InputError(`${title} has no mode called ${JSON.stringify(route.mode)}`);

  const launch = useMemo(() => {
    const standard = game.front.launch(mode.id, route.level);
    return { ...standard, seed: route.seed ?? standard.seed };
  }, []);
  return <Play game={game} mode={mode} launch={launch} onQuit={() => goTo(menuAddress(id))} />;
}
