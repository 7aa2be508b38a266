import { Brush, type Context } from "../../../../gfx/brush.ts";
import { blend, faded, RAMPS } from "../../../../gfx/palette.ts";
import type { Point } from "../../../../gfx/shapes.ts";
import { around, SpriteSheet } from "../../../../gfx/sprite.ts";
import type { Game } from "../../rules/state.ts";
import type { Station } from "../../rules/station.ts";
import { type Decor, paintBackdrop, standAt, tonesOf } from "../art/backdrop.ts";
import { paintBot, type Pose } from "../art/bot.ts";
import { paintMasonry } from "../art/masonry.ts";
import { eachCell, type Region, widened } from "../art/plan.ts";
import { FAN, Haze, paintFan, turbine } from "../art/props.ts";
import { bakeSheets, type Sheets } from "../art/sheets.ts";
import { type Lens, regionSeen } from "./camera.ts";
import { Chunks } from "./chunks.ts";
import { Fittings } from "./fittings.ts";
import type { Machinery } from "./machinery.ts";

const FAN_FRAMES = 12;
const BLUEPRINT = blend(RAMPS.sea.deep, RAMPS.moss.deep, 0.35);

export interface Scenery {
  readonly decor: Decor;
  /** It shifts the props along, so that no two rooms are furnished alike. */
  readonly salt: number;
}

export interface Moment {
  readonly game: Game;
  readonly machinery: Machinery;
  readonly foot: Point;
  readonly pose: Pose;
  readonly isStill: boolean;
}

/** One level at one size of cell. Without scenery it is a blueprint, as the map and the editor show it. */
export class Scene {
  readonly sheets: Sheets;
  private readonly masonry: Chunks;
  private readonly backdrop: Chunks | null;
  private readonly fan: SpriteSheet | null;

  /** The sheets of a `former` scene are kept if they are of the same size. */
  constructor(
    readonly station: Station,
    readonly cellPixels: number,
    readonly scenery: Scenery | null,
    former?: Scene | null,
  ) {
    this.sheets = former?.cellPixels === cellPixels ? former.sheets : bakeSheets(cellPixels);
    this.masonry = new Chunks(cellPixels, false, (brush, region) =>
      paintMasonry(brush, station, region),
    );
    this.backdrop =
      scenery &&
      new Chunks(cellPixels, true, (brush, region) =>
        paintBackdrop(brush, station.level, scenery.decor, scenery.salt, region),
      );
    this.fan = scenery?.decor.near.includes(turbine)
      ? new SpriteSheet(cellPixels / 100, around(FAN.radius), FAN_FRAMES, (brush, frame) =>
          paintFan(new Haze(brush, tonesOf(scenery.decor, 1)), frame / FAN_FRAMES),
        )
      : null;
  }

  /** `drawOver` gets the context with its origin at the level's. */
  draw(context: Context, lens: Lens, moment: Moment, drawOver?: (brush: Brush) => void): void {
    const { cellPixels } = this;
    const { game, machinery, foot, pose, isStill } = moment;
    const time = isStill ? 0 : machinery.now;
    const region = regionSeen(lens, context.canvas.width, context.canvas.height);
    const fittings = new Fittings(context, this.sheets, cellPixels, game, machinery, time);
    const brush = new Brush(context);
    brush.at(lens, () => {
      if (this.backdrop) this.backdrop.draw(context, region);
      else this.drawGrid(context, region);
      this.drawFans(context, region, time);
      if (this.backdrop) fittings.drawLamplight();
      this.masonry.draw(context, region);
      fittings.drawWires(region);
      fittings.drawCars();
      fittings.drawDevices(widened(region, 1));
      brush.at({ x: foot.x * cellPixels, y: foot.y * cellPixels, scale: cellPixels / 100 }, () =>
        paintBot(brush, pose),
      );
      fittings.drawFields();
      drawOver?.(brush);
    });
  }

  private drawGrid(context: Context, { left, top, right, bottom }: Region): void {
    const { cellPixels } = this;
    const [x, y, width, height] = [left, top, right - left, bottom - top].map(
      (cells) => cells * cellPixels,
    );
    context.fillStyle = BLUEPRINT;
    context.fillRect(x, y, width, height);
    context.fillStyle = faded(RAMPS.sea.light, 0.14);
    for (let along = 0; along < width; along += cellPixels)
      context.fillRect(x + along, y, 1, height);
    for (let down = 0; down < height; down += cellPixels) context.fillRect(x, y + down, width, 1);
  }

  private drawFans(context: Context, region: Region, time: number): void {
    const { fan, scenery, station, cellPixels } = this;
    if (!fan || !scenery) return;
    eachCell(widened(region, 2), (x, y) => {
      if (standAt(station.level, scenery.decor, scenery.salt, x, y)?.prop !== turbine) return;
      fan.draw(
        context,
        time * 14 + Math.abs(x),
        (x + 0.5) * cellPixels,
        (y + 1 + FAN.y / 100) * cellPixels,
      );
    });
  }
}
