import type { PlayContext, PlayerInput } from "../../../../contract/view.ts";
import { toWorld } from "../../../../gfx/camera.ts";
import type { Device } from "../../../../input/controls.ts";
import type { Controller } from "../../../../input/input.ts";
import { promptFor } from "../../../../input/prompts.ts";
import type { Point } from "../../../../point.ts";
import { fromSeat, type SeatCommand } from "../../../../sim/game/commands.ts";
import { type Action, CONTROLS } from "../../controls.ts";
import { type Board, cellOf } from "../../rules/board.ts";
import { canAfford, type Command, type GameEvent, type Run } from "../../rules/state.ts";
import { awaitsNext } from "../../rules/step.ts";
import type { Tasks } from "../../rules/tasks.ts";
import { PREFERENCES } from "../saving.ts";
import type { Layout } from "../scene/layout.ts";
import { BoardLoader } from "./board-loader.ts";
import { BoardCamera } from "./camera.ts";
import { Hints } from "./hints.ts";
import { KeyInput } from "./keys.ts";
import { OwnGrip } from "./own-grip.ts";
import { PointerInput } from "./pointer.ts";

/** The actions that have a button on the console, as well as a key. */
export const SWITCHES = ["undo", "redo", "restart", "hint"] as const;
type Switch = (typeof SWITCHES)[number];

/** How much a zoom key changes the size: at a press, and on each tick that it is held. */
const ZOOM = { press: 1.25, held: 1.02 };

/** Turns the pointer, the keys and the console's buttons into commands, and loads each board. */
export class SpaceRescueInput implements PlayerInput<Run, Command, GameEvent> {
  readonly keys: KeyInput;
  readonly pointer = new PointerInput();
  readonly boards: BoardLoader;
  readonly camera = new BoardCamera();
  readonly hints = new Hints();
  cutsTails = PREFERENCES.initial.cutsTails;
  /** Where things were last drawn. The renderer sets it. */
  layout: Layout | null = null;
  private readonly controller: Controller<Action>;
  private readonly pressed: (Switch | "next")[] = [];
  private readonly ownGrip = new OwnGrip();
  private lastCursor: number | null = null;

  constructor(readonly play: PlayContext<Tasks, Board>) {
    this.controller = play.input.controller(CONTROLS, play.players[0]);
    this.keys = new KeyInput(this.controller);
    this.boards = new BoardLoader(play);
    void play.store.read(PREFERENCES).then(({ cutsTails }) => (this.cutsTails = cutsTails));
  }

  commands(run: Run): SeatCommand<Command>[] {
    return fromSeat(
      0,
      this.ownGrip.commands(run, (seen) => this.readCommands(seen)),
    );
  }

  onEvent(event: GameEvent, { board }: Run): void {
    const { keys } = this;
    if (!keys.isInUse || !board) return;
    if (event.type === "phaseBegan") keys.cursor = 0;
    if (event.type === "laid" || event.type === "retracted")
      keys.cursor = cellOf(board, event.cell);
  }

  reset(): void {
    this.keys.cursor = null;
    this.ownGrip.forget();
    this.boards.clear();
  }

  dispose(): void {
    this.boards.clear();
  }

  canPress(action: Switch, run: Run): boolean {
    if (run.phase !== "play") return false;
    if (action === "hint")
      return this.boards.answerFor(run) !== undefined && canAfford(run, this.hints.nextIn(run));
    return action === "restart" || (action === "undo" ? run.past : run.future).length > 0;
  }

  press(action: Switch | "next"): void {
    this.pressed.push(action);
  }

  setCutsTails(cutsTails: boolean): void {
    this.cutsTails = cutsTails;
    void this.play.store.update(PREFERENCES, (stored) => ({ ...stored, cutsTails }));
  }

  get device(): Device {
    return this.play.input.deviceInUse(this.play.players[0]);
  }

  promptFor(action: Action): string {
    return this.device.kind === "touch" ? "" : promptFor(CONTROLS[action], this.device);
  }

  private readCommands(run: Run): Command[] {
    const { controller, cutsTails, layout } = this;
    const samples = this.play.input.pointer;
    const loaded = this.boards.boardFor(run);
    this.hints.update(run);
    if (run.phase !== "play") this.pointer.forget();
    const pressed = this.pressed.splice(0);
    pressed.push(...SWITCHES.filter((action) => controller.wasPressed(action)));
    if (run.phase === "charging") return loaded ? [{ do: "load", board: loaded }] : [];
    if (awaitsNext(run))
      return pressed.includes("next") || controller.wasPressed("grab") ? [{ do: "next" }] : [];
    if (run.phase !== "play" || !run.board || !layout) return [];

    const byKeys = this.keys.commands(run, run.board, cutsTails);
    if (samples.some(({ kind }) => kind === "down")) this.keys.cursor = null;
    const byPointer = this.followPointer(run, run.board, layout);
    const answer = this.boards.answerFor(run);
    const byButtons = pressed.flatMap((action): Command[] => {
      if (action !== "hint") return [{ do: action }];
      return answer ? this.hints.press(run, answer) : [];
    });
    this.moveCamera(run, byButtons.length > 0);
    return [...byPointer, ...byKeys, ...byButtons];
  }

  private followPointer(run: Run, board: Board, { panel, scale, room }: Layout): Command[] {
    const { camera, pointer, cutsTails } = this;
    const samples = this.play.input.pointer;
    const onPanel = ({ x, y }: Point): Point => ({
      x: x / scale - panel.x,
      y: y / scale - panel.y,
    });
    const grid = camera.gridOf(board, room);
    const toCells = (pixel: Point): Point => toWorld(grid, onPanel(pixel));
    const commands = pointer.commands({ run, grid, toCells, cutsTails }, samples);
    for (const sample of samples) camera.follow(sample, onPanel(sample), pointer.hasHeldWire);
    return commands;
  }

  private moveCamera(run: Run, wasButtonPressed: boolean): void {
    const { camera, controller, keys } = this;
    const zoomOf = (action: Action): number =>
      controller.wasPressed(action) ? ZOOM.press : controller.isHeld(action) ? ZOOM.held : 1;
    const zoom = zoomOf("zoomIn") / zoomOf("zoomOut");
    if (zoom !== 1) camera.zoomBy(zoom);
    const hint = wasButtonPressed && this.hints.shownIn(run);
    if (hint) camera.reveal(hint.node);
    else if (keys.cursor !== null && (zoom !== 1 || keys.cursor !== this.lastCursor))
      camera.reveal(keys.cursor);
    this.lastCursor = keys.cursor;
  }
}
