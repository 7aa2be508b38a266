// The gallery, a page for development only: one game's sounds and sprite sheets, or the menus' sounds.

import { type ComponentChildren, render } from "preact";
import type { Manifest } from "../../host/contract/manifest.ts";
import { GAMES } from "../../host/games/registry.ts";
import { loadDisplayFont } from "../../host/gfx/brush.ts";
import { refusalOf } from "../../host/sim/input-error.ts";
import { parseWholeNumber } from "../../host/sim/whole-number.ts";
import { catalogueOf } from "./catalogues.ts";
import { Jukebox } from "./jukebox.tsx";
import { rehearse } from "./rehearsal.ts";
import { MENU_REPERTOIRE, repertoireOf } from "./repertoire.ts";
import { scenesOf } from "./scenes.ts";
import { Exhibit, Shelf } from "./shelf.tsx";

const REHEARSAL = { seed: 1, seconds: 30 };

const query = new URLSearchParams(location.search);
const numberOf = (name: string): number | undefined => parseWholeNumber(name, query.get(name));

function show(title: string, content: ComponentChildren): void {
  render(
    <>
      <nav>
        {GAMES.map((game) => (
          <a href={`?game=${game.id}`}>{game.title}</a>
        ))}
        <a href="?">Menus</a>
      </nav>
      <main>
        <h1>{title}</h1>
        {content}
      </main>
    </>,
    document.body,
  );
}

async function exhibitsOf(game: Manifest): Promise<ComponentChildren> {
  await loadDisplayFont();
  const repertoire = repertoireOf(game.id);
  const catalogue = [...catalogueOf(game.id), ...scenesOf(game.id)];
  const { sheets, heard } = await rehearse(game, {
    seed: numberOf("seed") ?? REHEARSAL.seed,
    level: numberOf("level"),
    seconds: numberOf("seconds") ?? REHEARSAL.seconds,
  });
  const known = new Set([...repertoire.songs.keys(), ...repertoire.effects.keys()]);
  const strays = [...heard].filter((piece) => !known.has(piece));
  return (
    <>
      {strays.length > 0 && (
        <p role="alert">Played, but not exported from view/sound: {JSON.stringify(strays)}</p>
      )}
      <Jukebox {...repertoire} />
      {catalogue.length > 0 && (
        <Shelf title="Catalogue">
          {catalogue.map(([sheet, name]) => (
            <Exhibit sheet={sheet} name={name} />
          ))}
        </Shelf>
      )}
      <Shelf title="Baked while the bot played">
        {sheets.map((sheet) => (
          <Exhibit sheet={sheet} />
        ))}
      </Shelf>
    </>
  );
}

const game = GAMES.find(({ id }) => id === query.get("game"));
if (game) {
  show(game.title, <p>The bot is playing…</p>);
  try {
    show(game.title, await exhibitsOf(game));
  } catch (error) {
    show(game.title, <p role="alert">{refusalOf(error, game.id)}</p>);
    throw error;
  }
} else {
  show("Menus", <Jukebox {...MENU_REPERTOIRE} />);
}
