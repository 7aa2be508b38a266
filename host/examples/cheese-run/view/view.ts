import type { Frame, View, ViewHost } from "../../../contract/view.ts";
import { Brush } from "../../../gfx/brush.ts";
import { Fitted } from "../../../gfx/fitted.ts";
import { lerp } from "../../../gfx/motion.ts";
import { RAMPS } from "../../../gfx/palette.ts";
import type { SpriteSheet } from "../../../gfx/sprite.ts";
import { CONTROLS } from "../index.ts";
import { COLUMNS, ROWS, WALLS, WAYS } from "../rules/pantry.ts";
import { type Command, type GameEvent, type Raid, TUNING } from "../rules/state.ts";
import { bakeSheets, type Sheets } from "./art.ts";
import { SONG, SOUNDS } from "./sound/sounds.ts";

type Animal = "mouse" | "cat";
type Point = readonly [x: number, y: number];

/** The share of the way to its cell that an animal's picture goes each tick. */
const GLIDE = 0.25;

const pointOf = (cell: number): Point => [cell % COLUMNS, Math.floor(cell / COLUMNS)];
const partWay = (from: Point, to: Point, share: number): Point => [
  lerp(from[0], to[0], share),
  lerp(from[1], to[1], share),
];

export class PantryView implements View<Raid, Command, GameEvent> {
  private readonly sheets = new Fitted<Sheets>();
  /** The rules jump from cell to cell, and the pictures glide after. */
  private shown: Partial<Record<Animal, Point>> = {};

  constructor(private readonly host: ViewHost) {}

  commands(): Command[] {
    const { live } = this.host;
    const controller = live?.input.controller(CONTROLS, live.players[0]);
    return WAYS.filter((way) => controller?.wasPressed(way)).map((turn) => ({ turn }));
  }

  beforeTick(raid: Raid): void {
    this.shown = { mouse: this.placeOf(raid, "mouse", 1), cat: this.placeOf(raid, "cat", 1) };
  }

  onEvent(event: GameEvent): void {
    this.host.speaker.play(SOUNDS[event], { isInTune: true });
  }

  draw(raid: Raid, { context, width, height, between }: Frame): void {
    this.host.speaker.setSong(raid.outcome === "running" ? SONG : null);
    const tile = Math.floor(Math.min(width / COLUMNS, height / ROWS));
    const sheets = this.sheets.to({ width, height }, () => bakeSheets(tile));
    const [left, top] = [(width - (COLUMNS - 1) * tile) / 2, (height - (ROWS - 1) * tile) / 2];
    const put = (sheet: SpriteSheet, [x, y]: Point): void =>
      sheet.draw(context, 0, left + x * tile, top + y * tile);

    context.fillStyle = RAMPS.moss.base;
    context.fillRect(0, 0, width, height);
    WALLS.forEach((isWall, cell) => isWall && put(sheets.crate, pointOf(cell)));
    put(sheets.cheese, pointOf(raid.cheese));
    put(sheets.mouse, this.placeOf(raid, "mouse", between));
    put(sheets.cat, this.placeOf(raid, "cat", between));
    if (this.host.isAttract) return;
    const tally = `${raid.eaten} of ${TUNING.cheesesToWin}`;
    new Brush(context).text(tally, width / 2, top, { size: tile * 0.6 });
  }

  reset(): void {
    this.shown = {};
  }

  /** Where an animal is drawn, some share of a tick from now. */
  private placeOf(raid: Raid, animal: Animal, ticks: number): Point {
    const goal = pointOf(raid[animal]);
    return partWay(this.shown[animal] ?? goal, goal, GLIDE * ticks);
  }
}
