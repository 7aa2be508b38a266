// Draws the items of a survey. The context is in pixels, with the map's corner at its origin.

import type { Context } from "../../../../gfx/brush.ts";
import {
  type BuildingSurvey,
  buildingOf,
  cellOf,
  cellsOf,
  type ItemSurvey,
  TILE,
} from "../../rules/pieces.ts";
import { MAP_SIDE } from "../../rules/tuning.ts";
import { mainDyeOf } from "../art/items.ts";
import type { Stamps } from "./stamps.ts";

/** From afar, items are dots above the first count, and are themselves again below the second. */
const CROWD = { from: 1500, until: 1100 };
const DOT_SHARE = 0.3;

export function drawItems(context: Context, stamps: Stamps, { rows, keys }: ItemSurvey): void {
  const scale = stamps.tile / TILE;
  for (let row = 0; row < rows.length; row += 3) {
    stamps.item(keys[rows[row + 2]]).draw(context, 0, rows[row] * scale, rows[row + 1] * scale);
  }
}

/** Items over buildings that are already drawn, so those under machines have to be left out. */
export class DistantCargo {
  private isCrowded = false;
  private readonly covered = new Uint8Array(MAP_SIDE * MAP_SIDE);
  private readonly colours = new Map<string, string>();

  draw(context: Context, stamps: Stamps, buildings: BuildingSurvey, items: ItemSurvey): void {
    const rows = this.uncovered(buildings, items.rows);
    this.isCrowded = rows.length / 3 > (this.isCrowded ? CROWD.until : CROWD.from);
    if (this.isCrowded) this.drawDots(context, stamps.tile, { ...items, rows });
    else drawItems(context, stamps, { ...items, rows });
  }

  private uncovered(buildings: BuildingSurvey, rows: Int32Array): Int32Array {
    const { covered } = this;
    covered.fill(0);
    for (let index = 0; index < buildings.count; index++) {
      if (buildings.kind(index) === "belt") continue;
      const machine = buildingOf(buildings.x(index), buildings.y(index), buildings.form(index));
      for (const cell of cellsOf(machine)) covered[cellOf(cell)] = 1;
    }
    let kept = 0;
    for (let row = 0; row < rows.length; row += 3) {
      if (covered[Math.floor(rows[row + 1] / TILE) * MAP_SIDE + Math.floor(rows[row] / TILE)])
        continue;
      for (let column = 0; column < 3; column++) rows[kept++] = rows[row + column];
    }
    return rows.subarray(0, kept);
  }

  private drawDots(context: Context, tile: number, { rows, keys }: ItemSurvey): void {
    const scale = tile / TILE;
    const size = Math.round(tile * DOT_SHARE);
    for (let row = 0, last = 0; row < rows.length; row += 3) {
      if (rows[row + 2] !== last) context.fillStyle = this.colourOf(keys[(last = rows[row + 2])]);
      const [x, y] = [rows[row] * scale - size / 2, rows[row + 1] * scale - size / 2];
      context.fillRect(Math.round(x), Math.round(y), size, size);
    }
  }

  private colourOf(key: string): string {
    const colour = this.colours.get(key) ?? mainDyeOf(key).shade;
    this.colours.set(key, colour);
    return colour;
  }
}
