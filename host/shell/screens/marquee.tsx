import type { ComponentChildren } from "preact";
import type { Brush } from "../../gfx/brush.ts";
import { Picture } from "../../ui/picture.tsx";
import type { Game } from "../catalogue.ts";

const STAGE = { width: 400, height: 150 };

/** A game's name, with its cast standing on top. */
export function Marquee({ game: { manifest, front } }: { readonly game: Game }): ComponentChildren {
  const paint = (brush: Brush): void => {
    brush.at({ x: STAGE.width / 2, y: STAGE.height - 8 }, () => front.paintMascots?.(brush));
  };
  return (
    <header>
      {front.paintMascots && <Picture {...STAGE} shows={[front]} paint={paint} />}
      <h1 class="marquee">{manifest.title}</h1>
    </header>
  );
}
