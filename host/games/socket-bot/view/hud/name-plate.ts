import type { Frame } from "../../../../contract/view.ts";
import type { Brush } from "../../../../gfx/brush.ts";
import { Layer, SizeCache } from "../../../../gfx/layer.ts";
import { INK, RAMPS } from "../../../../gfx/palette.ts";
import { box } from "../../../../gfx/shapes.ts";
import { cornerButtonsSize } from "../../../../ui/page/corner-buttons.ts";
import { medalFor } from "../../rules/campaign.ts";
import type { Game } from "../../rules/state.ts";
import { paintMedal } from "../art/icons.ts";
import { captionOf, titleOf } from "../words.ts";

const PLATE = { width: 430, height: 62 };
/** In CSS pixels. In a smaller window, the plate keeps the size that it has in this one. */
const SMALLEST_WINDOW = 750;

/** The room's name, the count of moves and par, in the top left corner. */
export class NamePlate {
  private readonly layer = new SizeCache<Layer>();

  draw(game: Game, frame: Frame): void {
    const layer = this.layer.get(frame, () => new Layer(PLATE.width, PLATE.height, scaleIn(frame)));
    const at = { x: PLATE.width / 2 + 4, y: PLATE.height / 2 + 4 };
    layer.draw(frame.context, at, [game.layout, game.level, game.moves], (brush) =>
      paintPlate(brush, game),
    );
  }
}

function scaleIn({ width, height, pixelRatio }: Frame): number {
  const wanted = Math.max(width, height, SMALLEST_WINDOW * pixelRatio) / 1200;
  return Math.min(wanted, (width - cornerButtonsSize(false).width * pixelRatio) / PLATE.width);
}

/** An enamel plate with a mechanical counter. The origin is its middle. */
function paintPlate(brush: Brush, game: Game): void {
  const { tuning, moves, layout } = game;
  const { par } = layout.level;
  const title = titleOf(game);
  const place = captionOf(game);
  const label = { colour: INK, align: "left", outline: 0 } as const;
  const caption = { ...label, colour: RAMPS.mint.shade, size: brush.legible(13) };
  const [left, right] = [6 - PLATE.width / 2, PLATE.width / 2 - 6];
  const counter = right - (par === null ? 66 : 158);
  const room = counter - left - 30;
  brush.solid(box(left, -26, right - left, 52, 12), RAMPS.cream, { depth: 4, outline: 2.5 });
  brush.text(place, left + 14, -13, { ...caption, room });
  const size = brush.legible(Math.min(23, (23 * room) / brush.textWidth(title, 23)));
  brush.text(title, left + 14, 7, { ...label, size, room });

  for (const [index, digit] of [...String(Math.min(moves, 99)).padStart(2, "0")].entries()) {
    const x = counter + 13 + index * 27;
    brush.solid(box(x - 12, -19, 24, 36, 5), RAMPS.coal, { depth: 3, outline: 1.5 });
    brush.text(digit, x, -1, { size: 27, colour: RAMPS.sun.base, outline: 0 });
  }
  if (par === null) return;
  brush.text("moves", counter + 61, -12, caption);
  brush.text(`par ${par}`, counter + 61, 6, { ...label, size: brush.legible(18) });
  brush.at({ x: right - 24, scale: 0.42 }, () => paintMedal(brush, medalFor(tuning, moves, par)));
}
