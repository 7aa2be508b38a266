// The ground, kept in square sheets so that a frame only copies it. From a middle distance the
// buildings stand still, and are on the sheets too.

import { Brush, type Context } from "../../../../gfx/brush.ts";
import { createCanvas } from "../../../../gfx/sprite.ts";
import type { Area } from "../../rules/pieces.ts";
import type { Factory } from "../../rules/state.ts";
import { oreAt } from "../../rules/terrain.ts";
import { paintPaper, paintWashes, SQUARE } from "../art/paper.ts";
import { drawAtRest, drawBelts } from "./machinery.ts";
import { overlap } from "./overlap.ts";
import type { Stamps } from "./stamps.ts";

/** The work that one frame may spend on sheets: so much for each, and one for each building on it. */
const FRAME_BUDGET = 400;
const SHEET_COST = 90;
const ORE_OPACITY = 0.62;

interface Sheet {
  readonly area: Area;
  readonly brush: Brush;
  isStale: boolean;
}

export class Sheets {
  private readonly sheets = new Map<number, Sheet>();
  private readonly side: number;

  constructor(
    readonly stamps: Stamps,
    readonly hasBuildings: boolean,
  ) {
    this.side = hasBuildings ? 2 * SQUARE : SQUARE;
  }

  /** Buildings have come or gone in an area. Their shadows reach a little beyond it. */
  touch(edited: Area): void {
    if (!this.hasBuildings) return;
    for (const sheet of this.sheets.values()) sheet.isStale ||= overlap(sheet.area, edited, 1);
  }

  /** `standIn` draws the area of a sheet that has to wait for a later frame. */
  draw(context: Context, factory: Factory, shown: Area, standIn: (area: Area) => void): void {
    const { side } = this;
    const { tile } = this.stamps;
    let budget = FRAME_BUDGET;
    // While a zoom settles, sheets fall between pixels, and would show their seams.
    const size = side * tile + (context.getTransform().a === 1 ? 0 : 1.5);
    for (const area of this.squaresOver(shown)) {
      const sheet = this.sheets.get(idOf(area)) ?? (budget > 0 ? this.add(area, shown) : null);
      if (sheet?.isStale && budget > 0) budget -= this.paint(sheet, factory);
      if (sheet)
        context.drawImage(
          sheet.brush.context.canvas,
          area.left * tile,
          area.top * tile,
          size,
          size,
        );
      else standIn(area);
    }
  }

  /** Draws what it has of an area, scaled to another size of tile. */
  lend(context: Context, wanted: Area, tile: number): void {
    const own = this.stamps.tile;
    for (const area of this.squaresOver(wanted)) {
      const canvas = this.sheets.get(idOf(area))?.brush.context.canvas;
      const [left, top] = [Math.max(area.left, wanted.left), Math.max(area.top, wanted.top)];
      const side = Math.min(this.side, wanted.right - wanted.left);
      const [fromX, fromY] = [(left - area.left) * own, (top - area.top) * own];
      if (canvas)
        context.drawImage(
          canvas,
          fromX,
          fromY,
          side * own,
          side * own,
          left * tile,
          top * tile,
          side * tile,
          side * tile,
        );
    }
  }

  private *squaresOver(area: Area): Generator<Area> {
    const { side } = this;
    for (let top = area.top - (area.top % side); top < area.bottom; top += side) {
      for (let left = area.left - (area.left % side); left < area.right; left += side) {
        yield { left, top, right: left + side, bottom: top + side };
      }
    }
  }

  /** Takes the canvas of a sheet that is well out of view, if there is one. */
  private add(area: Area, shown: Area): Sheet {
    const [key, spare] =
      [...this.sheets].find(([, each]) => !overlap(each.area, shown, this.side)) ?? [];
    if (key !== undefined) this.sheets.delete(key);
    const pixels = this.side * this.stamps.tile;
    const sheet = {
      area,
      brush: spare?.brush ?? new Brush(createCanvas(pixels, pixels, true)),
      isStale: true,
    };
    this.sheets.set(idOf(area), sheet);
    return sheet;
  }

  /** Returns what it cost. */
  private paint(sheet: Sheet, { terrain, conveyor }: Factory): number {
    const { area, brush } = sheet;
    const { context } = brush;
    const { stamps } = this;
    const { tile } = stamps;
    const { standIns } = stamps.rack;
    context.setTransform(1, 0, 0, 1, -area.left * tile, -area.top * tile);
    paintPaper(brush, area, tile);
    brush.at({ scale: tile / 100 }, () => paintWashes(brush, terrain, area));
    context.globalAlpha = ORE_OPACITY;
    for (let y = area.top; y < area.bottom; y++) {
      for (let x = area.left; x < area.right; x++) {
        const ore = oreAt(terrain, { x, y });
        if (ore) stamps.ore(ore).draw(context, 0, (x + 0.5) * tile, (y + 0.5) * tile);
      }
    }
    context.globalAlpha = 1;

    const survey =
      this.hasBuildings &&
      conveyor.surveyBuildings({ ...area, left: area.left - 1, top: area.top - 1 });
    if (survey) {
      drawBelts(context, stamps, survey, 0);
      drawAtRest(context, stamps, survey);
    }
    // One that had to use scaled stamps is painted again.
    sheet.isStale = stamps.rack.standIns > standIns;
    return SHEET_COST + (survey ? survey.count : 0);
  }
}

const idOf = ({ left, top }: Area): number => (top << 16) | left;
