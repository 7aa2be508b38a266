// One room in play: advances its animations and effects, places the camera, and draws it.

import type { Frame, ViewContext } from "../../../../contract/view.ts";
import { Brush } from "../../../../gfx/brush.ts";
import type { Camera } from "../../../../gfx/camera.ts";
import { clamp, lerp, overshoot } from "../../../../gfx/motion.ts";
import { RAMPS } from "../../../../gfx/palette.ts";
import { box } from "../../../../gfx/shapes.ts";
import { isTouching } from "../../../../input/touching.ts";
import type { Point } from "../../../../point.ts";
import { cornerButtonsSize } from "../../../../ui/page/corner-buttons.ts";
import type { Layout } from "../../rules/layout.ts";
import { cellBeside } from "../../rules/level/level.ts";
import { SIDES } from "../../rules/level/tiles.ts";
import { headOf, socketAt } from "../../rules/puzzle.ts";
import type { Game, GameEvent } from "../../rules/state.ts";
import type { Scenery } from "../art/backdrop.ts";
import { paintTag, type TagContent } from "../art/markers.ts";
import { contactsAt } from "../art/masonry.ts";
import { BotAnimation } from "../effects/bot-animation.ts";
import { Effects } from "../effects/effects.ts";
import type { FriendMotion } from "../effects/friend-animation.ts";
import { MachineAnimations, type PowerListener } from "../effects/machine-animations.ts";
import { FRIEND_SOUNDS, SOUNDS, SWITCH_SOUNDS } from "../sound/effects.ts";
import { type CameraMode, middleOf, placeCameras } from "./camera.ts";
import { drawHintArrow, drawMarks, type Marks } from "./marks.ts";
import { type DrawState, RoomPainter } from "./room-painter.ts";
import { sceneryOf } from "./scenery.ts";

export class Scene implements PowerListener {
  readonly layout: Layout;
  readonly bot = new BotAnimation();
  camera: Camera = { origin: { x: 0, y: 0 }, scale: 1 };
  /** Where the small map is, if the window has one. */
  inset: Camera | null = null;
  private readonly machines: MachineAnimations;
  private readonly effects = new Effects();
  private readonly scenery: Scenery;
  /** One for the room as it is played, and one for its map. */
  private readonly painters: (RoomPainter | undefined)[] = [];
  private focus: Point | null = null;
  private tagAge = 0;

  constructor(
    game: Game,
    private readonly viewContext: ViewContext,
  ) {
    this.layout = game.layout;
    this.machines = new MachineAnimations(game);
    this.scenery = sceneryOf(game);
  }

  /** Whether the room's machine is in its lower half, and so a card should keep to the upper. */
  get isMachineLow(): boolean {
    const { machine } = this.scenery;
    return machine !== null && machine.foot.y - machine.size / 2 > this.layout.level.height / 2;
  }

  onEvent(event: GameEvent, game: Game): void {
    this.bot.onEvent(event, game);
    this.effects.onEvent(event, game);
    this.machines.onEvent(event, game);
  }

  onReach(cell: number): void {
    this.effects.onReach(this.layout, cell);
    this.viewContext.speaker.play(SOUNDS.crackle, { pan: this.panOf(cell) });
  }

  onFriendPress(cell: number): void {
    this.viewContext.speaker.play(SOUNDS.pressed, { pan: this.panOf(cell), isInTune: true });
  }

  onFriendMotion(motion: FriendMotion, cell: number): void {
    this.viewContext.speaker.play(FRIEND_SOUNDS[motion], { pan: this.panOf(cell), isInTune: true });
  }

  onDock(cell: number): void {
    this.viewContext.speaker.play(SOUNDS.docked, { pan: this.panOf(cell) });
  }

  onSwitch(cell: number, isOn: boolean): void {
    const sound = SWITCH_SOUNDS[this.layout.level.tiles[cell].kind]?.[Number(isOn)];
    this.effects.onSwitch(this.layout, cell, isOn);
    if (sound) this.viewContext.speaker.play(sound, { pan: this.panOf(cell), isInTune: true });
  }

  draw(game: Game, frame: Frame, isMap: boolean, marks: Marks | null): void {
    const { bot, machines, effects, layout } = this;
    const { context, seconds, reducedMotion } = frame;
    const pose = bot.advance(game, frame.between, seconds);
    machines.advance(game, bot.foot.y - 1, seconds, this);
    effects.advance(seconds);

    const goal = { x: bot.foot.x, y: bot.foot.y - 1.5 };
    const { x, y } = this.focus ?? goal;
    const pull = clamp(seconds * 6);
    this.focus = { x: lerp(x, goal.x, pull), y: lerp(y, goal.y, pull) };
    const mode: CameraMode = isMap ? "map" : this.viewContext.isAttract ? "attract" : "play";
    const hasButtonsOnTop = this.viewContext.play !== null && isTouching();
    const buttonRow = hasButtonsOnTop ? cornerButtonsSize(false).height * frame.pixelRatio : 0;
    const { camera, inset } = placeCameras(layout.level, frame, mode, this.focus, buttonRow);
    this.inset = inset;
    const { origin, scale: cellPixels } = (this.camera = camera);

    const painter = this.painterOf(cellPixels, isMap);
    const state = { game, machines, foot: bot.foot, pose, isStill: reducedMotion };
    const time = reducedMotion ? 0 : machines.now;
    const jolt = reducedMotion ? 0 : Math.round(effects.shake.y * cellPixels);
    painter.draw(context, { x: origin.x, y: origin.y + jolt }, state, (brush) => {
      if (!reducedMotion) effects.draw(context, painter.sheets, cellPixels);
      this.drawTag(brush, game, seconds);
      if (marks) drawMarks(brush, game, marks, cellPixels, time);
    });
    if (inset) this.drawInset(new Brush(context), inset, state, marks);
    const hinted = marks?.hinted ?? null;
    if (hinted !== null) drawHintArrow(new Brush(context), layout.level, hinted, camera, time);
  }

  private painterOf(cellPixels: number, isMap: boolean): RoomPainter {
    const { painters, layout } = this;
    const former = painters[Number(isMap)];
    if (former?.cellPixels === cellPixels) return former;
    const scenery = isMap ? null : this.scenery;
    return (painters[Number(isMap)] = new RoomPainter(layout, cellPixels, scenery, painters[0]));
  }

  /** The whole room as a small blueprint, pinned over the scenery. */
  private drawInset(brush: Brush, camera: Camera, state: DrawState, marks: Marks | null): void {
    const { origin, scale: cellPixels } = camera;
    const { width, height } = this.layout.level;
    const sheet = box(origin.x, origin.y, width * cellPixels, height * cellPixels, cellPixels / 2);
    brush.cord(sheet, RAMPS.sea.light, cellPixels / 3, cellPixels / 8);
    const drawOver = (): void => {
      if (marks) drawMarks(brush, state.game, marks, cellPixels, 0);
    };
    brush.within(sheet, () =>
      this.painterOf(cellPixels, true).draw(brush.context, origin, state, drawOver),
    );
  }

  private drawTag(brush: Brush, game: Game, seconds: number): void {
    const { puzzle, body, tuning } = game;
    const head = headOf(this.layout, puzzle);
    const socket = socketAt(this.layout, puzzle.parts, head);
    const isLingering =
      socket >= 0 &&
      Math.abs(body.speedX) < tuning.topSpeed &&
      body.speedY === 0 &&
      !puzzle.isFinished;
    this.tagAge = isLingering ? this.tagAge + seconds : 0;
    if (this.tagAge === 0) return;
    // On a diagonal, where it hides no wire that comes to the socket.
    const angle = middleOf(this.layout.level, head).x < this.layout.level.width / 2 ? -2.2 : 2.2;
    const content = {
      panel: puzzle.parts.panels[socket],
      live: this.machines.current.shown[head],
      wires: this.wiresTo(head),
    };
    brush.at(this.atCell(head, overshoot(this.tagAge * 7), this.camera), () =>
      paintTag(brush, content, angle),
    );
  }

  private wiresTo(cell: number): TagContent["wires"] {
    const { level } = this.layout;
    if (level.tiles[cell].kind === "store") return null;
    const fed = SIDES.filter(
      ({ facing, dx, dy }) => this.machines.current.shown[cellBeside(level, cell, dx, dy)] & facing,
    );
    return {
      contacts: contactsAt(level, cell % level.width, Math.floor(cell / level.width)),
      fed: fed.reduce((arms, { arm }) => arms | arm, 0),
    };
  }

  /** The transform for painting about the middle of a cell, at some share of full size. */
  private atCell(cell: number, size: number, { scale }: Camera): Point & { scale: number } {
    const { x, y } = middleOf(this.layout.level, cell);
    return { x: x * scale, y: y * scale, scale: (size * scale) / 100 };
  }

  private panOf(cell: number): number {
    return clamp((middleOf(this.layout.level, cell).x - this.bot.foot.x) / 20, -0.7, 0.7);
  }
}
