// One room in play: keeps its machinery, bot and sparks going, and points the camera.

import type { Frame, ViewHost } from "../../../../contract/view.ts";
import type { Brush } from "../../../../gfx/brush.ts";
import { clamp, lerp, overshoot } from "../../../../gfx/motion.ts";
import { chapterOf } from "../../rules/campaign.ts";
import type { GameEvent } from "../../rules/events.ts";
import { headOf } from "../../rules/moves.ts";
import type { Game } from "../../rules/state.ts";
import type { Station } from "../../rules/station.ts";
import { TUNING } from "../../rules/tuning.ts";
import { DECORS } from "../art/backdrop.ts";
import { SOUNDS, SWITCHES } from "../sound/cues.ts";
import { cellToFit, evenBelow, type Lens, lensOn, middleOf, type Window } from "./camera.ts";
import type { Point } from "../../../../gfx/shapes.ts";
import { Effects } from "./effects.ts";
import { paintHintRing, paintTag } from "./instruments.ts";
import { type Listener, Machinery } from "./machinery.ts";
import { Rig } from "./rig.ts";
import { Scene, type Scenery } from "./scene.ts";

/** In CSS pixels. A level that would need smaller cells than this to fit is followed about instead. */
const SMALLEST_CELL = 32;
/** Of the window's shorter side, how many cells are seen when following. */
const CELLS_SEEN = { play: 10, attract: 7.5 };
/** Of the window's height, for the name plate above and the buttons below. */
const MARGIN = 0.085;

export class Room implements Listener {
  readonly station: Station;
  readonly rig = new Rig();
  lens: Lens = { x: 0, y: 0, cellPixels: 1 };
  private readonly machinery: Machinery;
  private readonly effects = new Effects();
  private readonly scenery: Scenery;
  /** The room as it is played, and its map. */
  private readonly scenes: (Scene | undefined)[] = [];
  private focus: Point | null = null;
  private tagAge = 0;

  constructor(
    game: Game,
    private readonly host: ViewHost,
  ) {
    const isCustom = game.options.mode === "custom";
    this.station = game.mains.station;
    this.machinery = new Machinery(game);
    this.scenery = {
      decor: DECORS[isCustom ? game.seed % DECORS.length : chapterOf(game.level)],
      salt: game.level,
    };
  }

  onEvent(event: GameEvent, game: Game): void {
    this.rig.onEvent(event, game);
    this.effects.onEvent(event, game);
    if (event.type === "pressed" || event.type === "bumped") this.machinery.press(event.cell);
  }

  onReach(cell: number): void {
    this.effects.onReach(this.station, cell);
    this.host.speaker.play(SOUNDS.crackle, { pan: this.panOf(cell) });
  }

  onSwitch(cell: number, isOn: boolean): void {
    const sound = SWITCHES[this.station.level.tiles[cell].kind]?.[Number(isOn)];
    this.effects.onSwitch(this.station, cell, isOn);
    if (sound) this.host.speaker.play(sound, { pan: this.panOf(cell), isInTune: true });
  }

  draw(game: Game, frame: Frame, isMap: boolean, hinted: number | undefined): void {
    const { rig, machinery, effects, station } = this;
    const { context, width, height, seconds, reducedMotion } = frame;
    const pose = rig.advance(game, frame.between, seconds);
    machinery.advance(game, rig.foot.y - 1, seconds, this);
    effects.advance(seconds);

    const window = {
      width,
      height,
      margin: this.host.isAttract ? 0 : MARGIN * Math.min(width, height),
    };
    const cellPixels = this.cellFor(window, frame.pixelRatio, isMap);
    const goal = { x: rig.foot.x, y: rig.foot.y - 1.5 };
    const { x, y } = this.focus ?? goal;
    const pull = clamp(seconds * 6);
    this.focus = { x: lerp(x, goal.x, pull), y: lerp(y, goal.y, pull) };
    this.lens = lensOn(station.level, window, cellPixels, this.focus);

    const former = this.scenes[Number(isMap)];
    const scene =
      former?.cellPixels === cellPixels
        ? former
        : new Scene(station, cellPixels, isMap ? null : this.scenery, this.scenes[0]);
    this.scenes[Number(isMap)] = scene;
    const jolt = reducedMotion ? 0 : Math.round(effects.shake.y * cellPixels);
    scene.draw(
      context,
      { ...this.lens, y: this.lens.y + jolt },
      { game, machinery, foot: rig.foot, pose, isStill: reducedMotion },
      (brush) => {
        if (!reducedMotion) effects.draw(context, scene.sheets, cellPixels);
        this.drawTag(brush, game, seconds);
        if (hinted !== undefined)
          this.atCell(brush, hinted, 1, () =>
            paintHintRing(brush, reducedMotion ? 0 : machinery.now),
          );
      },
    );
  }

  private cellFor(window: Window, pixelRatio: number, isMap: boolean): number {
    const whole = cellToFit(this.station.level, window);
    if (isMap || (whole >= SMALLEST_CELL * pixelRatio && !this.host.isAttract)) return whole;
    const close =
      Math.min(window.width, window.height) / CELLS_SEEN[this.host.isAttract ? "attract" : "play"];
    return Math.max(whole, evenBelow(close));
  }

  private drawTag(brush: Brush, game: Game, seconds: number): void {
    const { situation, body } = game;
    const head = headOf(this.station, situation);
    const socket = this.station.sockets.indexOf(head);
    const isLingering = socket >= 0 && Math.abs(body.speedX) < TUNING.topSpeed && body.speedY === 0;
    this.tagAge = isLingering ? this.tagAge + seconds : 0;
    if (this.tagAge === 0) return;
    // On a diagonal, where it hides no wire that comes to the socket.
    const angle = middleOf(this.station.level, head).x < this.station.level.width / 2 ? -2.2 : 2.2;
    this.atCell(brush, head, overshoot(this.tagAge * 7), () =>
      paintTag(brush, situation.setting.panels[socket], this.machinery.current.shown[head], angle),
    );
  }

  private atCell(brush: Brush, cell: number, scale: number, paint: () => void): void {
    const { cellPixels } = this.lens;
    const { x, y } = middleOf(this.station.level, cell);
    brush.at({ x: x * cellPixels, y: y * cellPixels, scale: (scale * cellPixels) / 100 }, paint);
  }

  private panOf(cell: number): number {
    return clamp((middleOf(this.station.level, cell).x - this.rig.foot.x) / 20, -0.7, 0.7);
  }
}
