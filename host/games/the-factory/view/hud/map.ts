import { PAPER, RAMPS } from "../../../../gfx/palette.ts";
import { box, oval, union } from "../../../../gfx/shapes.ts";
import { isPresent } from "../../rules/enemies/bestiary.ts";
import type { Point } from "../../rules/geometry.ts";
import type { Floor, Run } from "../../rules/state.ts";
import { STOREYS } from "../../rules/storeys.ts";
import {
  cellsWhere,
  centreOf,
  heightOf,
  isDoor,
  isSolid,
  isSwitch,
  liftOf,
  PIT,
} from "../../rules/terrain.ts";
import { TILE } from "../../rules/units.ts";
import { type Figure, pointing } from "../art/figure.ts";
import { label, pointer } from "../art/signs.ts";
import type { Easel } from "../scene/easel.ts";
import { degreesOf } from "../scene/space.ts";
import { plaque } from "./gauges.ts";

const { coal, steel, aqua, cherry, lime, sun } = RAMPS;
const ROOM = { x: 156, y: 84 };
/** With no more enemies than this left, arrows point to those that are out of sight. */
const STRAGGLERS = 3;
const ARROW_INSET = 120;

const switchesOf = (floor: Floor): Point[] =>
  cellsWhere(floor, isSwitch).map((cell) => centreOf(floor, cell));

/** The plan of the floor in a corner, with everyone on it. */
export class FloorMap {
  private chart: { readonly tiles: string; readonly figure: Figure } | null = null;

  draw(easel: Easel, { floor, hero, phase }: Run, size: Point): void {
    const cell = Math.min(ROOM.x / floor.width, ROOM.y / heightOf(floor));
    const corner = { x: size.x - ROOM.x - 42, y: size.y - ROOM.y - 56 };
    const x = corner.x + 14 + (ROOM.x - floor.width * cell) / 2;
    const y = corner.y + 31 + (ROOM.y - heightOf(floor) * cell) / 2;
    if (this.chart?.tiles !== floor.tiles)
      this.chart = { tiles: floor.tiles, figure: chartOf(floor, cell) };
    easel.draw(plaque(ROOM.x + 28, ROOM.y + 40), corner.x, corner.y);
    easel.draw(this.chart.figure, x, y);
    easel.draw(
      label(floor.number === 0 ? "Ground floor" : `Floor ${floor.number}`, 19, PAPER, "left"),
      corner.x + 18,
      corner.y + 18,
    );
    easel.sketch((brush) => {
      const dots = (places: readonly Point[], radius: number, colour: string): void =>
        brush.flat(
          union(
            ...places.map((place) =>
              oval(x + (place.x * cell) / TILE, y + (place.y * cell) / TILE, radius),
            ),
          ),
          colour,
          1,
        );
      dots([liftOf(floor)], 4, phase === "fight" ? steel.light : lime.base);
      dots([...floor.pickups, ...switchesOf(floor)], 2.2, sun.base);
      dots(floor.enemies.filter(isPresent), 2.6, cherry.base);
      dots([hero], 3.4, PAPER);
    });
    const waves = STOREYS[floor.number].squads.length;
    if (waves === 0 || phase !== "fight") return;
    const wave = label(`Wave ${waves - floor.reserves.length}/${waves}`, 17, cherry.light, "right");
    easel.draw(wave, corner.x + ROOM.x + 12, corner.y + 18);
  }
}

function chartOf(floor: Floor, cell: number): Figure {
  const area = (test: (tile: string) => boolean): Path2D =>
    union(
      ...cellsWhere(floor, test).map((index) =>
        box((index % floor.width) * cell, Math.floor(index / floor.width) * cell, cell, cell),
      ),
    );
  return {
    bounds: { left: 2, top: 2, right: ROOM.x + 2, bottom: ROOM.y + 2 },
    paint(brush) {
      brush.flat(
        area((tile) => !isSolid(tile)),
        steel.base,
        1.5,
      );
      brush.fill(
        area((tile) => tile === PIT),
        coal.deep,
      );
      brush.fill(area(isDoor), aqua.base);
    },
  };
}

/** Arrows to wherever the hero should go next. `screenOf` gives a place in the HUD's units. */
export function drawBearings(
  easel: Easel,
  { floor, hero, phase }: Run,
  size: Point,
  screenOf: (place: Point) => Point,
  seconds: number,
): void {
  const from = screenOf(hero);
  const point = (place: Point, colour: string, isAlways: boolean): void => {
    const { x, y } = screenOf(place);
    const bounce = Math.abs(Math.sin(seconds * 5)) * 12;
    if (x > 0 && y > 0 && x < size.x && y < size.y) {
      if (isAlways) easel.draw(pointing(pointer(colour), 90), x, y - 52 - bounce);
      return;
    }
    const [east, south] = [x - from.x, y - from.y];
    const share = (ARROW_INSET + bounce) / Math.hypot(east, south);
    easel.draw(
      pointing(pointer(colour), degreesOf(east, south)),
      from.x + east * share,
      from.y + south * share,
      0.7,
    );
  };
  const enemies = floor.enemies.filter(isPresent);
  const isQuiet = floor.enemies.every(({ mind, act }) => mind !== "hunting" && act !== "arriving");
  if (phase === "cleared") point(liftOf(floor), lime.base, true);
  if (isQuiet) for (const place of switchesOf(floor)) point(place, aqua.base, true);
  if (enemies.length <= STRAGGLERS && floor.number > 0)
    for (const enemy of enemies) point(enemy, cherry.base, false);
}
