// The person at the console: joins the pointer, the keys and the buttons to commands.

import type { Live } from "../../../../contract/view.ts";
import type { Brush } from "../../../../gfx/brush.ts";
import { paintFinger } from "../../../../gfx/finger.ts";
import { clamp } from "../../../../gfx/motion.ts";
import { faded, PAPER } from "../../../../gfx/palette.ts";
import { box, line, type Point } from "../../../../gfx/shapes.ts";
import type { Device } from "../../../../input/controls.ts";
import type { Controller } from "../../../../input/input.ts";
import { promptFor } from "../../../../input/prompts.ts";
import { type Action, CONTROLS } from "../../index.ts";
import type { Board } from "../../rules/board.ts";
import type { Command } from "../../rules/commands.ts";
import type { GameEvent } from "../../rules/events.ts";
import type { Run } from "../../rules/state.ts";
import { awaitsNext } from "../../rules/step.ts";
import { buttonOf } from "../art/cards.ts";
import { describeCell, describeEvent } from "../commentary.ts";
import { Lattice, type Layout } from "../layout.ts";
import { Console, type ConsoleProps, type Switch, SWITCHES } from "../menus/console.tsx";
import { shownCardOf } from "../readouts.ts";
import { pointAlong } from "../scene/effects.ts";
import { KeyHand } from "./keys.ts";
import { PointerHand } from "./pointer.ts";
import { PREFERENCES } from "./preferences.ts";
import { Supplier } from "./supplier.ts";

const LESSON = { delayTicks: 50, ticks: 170, levels: 3 };

export class Crew {
  private readonly keys: Controller<Action>;
  private readonly keyHand: KeyHand;
  private readonly pointerHand = new PointerHand();
  private readonly supplier: Supplier;
  private readonly pressed: (Switch | "next")[] = [];
  private cutsTails = PREFERENCES.initial.cutsTails;
  private isOnKeys = false;
  /** A wire has been cut, and nothing has been taken up or undone since. */
  private hasCut = false;
  private run: Run | null = null;
  /** What there is to say since the last frame, and what was said last. */
  private news: string[] = [];
  private announcement = "";
  private shown = "";

  constructor(private readonly live: Live) {
    this.keys = live.input.controller(CONTROLS, live.players[0]);
    this.keyHand = new KeyHand(
      this.keys,
      (cell) => this.run && this.news.push(describeCell(this.run, cell)),
    );
    this.supplier = new Supplier(live.ponder, live.memo as Board | undefined);
    void live.store.read(PREFERENCES).then(({ cutsTails }) => (this.cutsTails = cutsTails));
  }

  commands(run: Run, layout: Layout | undefined): Command[] {
    const { keys, cutsTails } = this;
    const { pointer } = this.live.input;
    const supplied = this.supplier.boardFor((this.run = run));
    const pressed = [
      ...this.pressed.splice(0),
      ...SWITCHES.filter((action) => keys.wasPressed(action)),
    ];
    if (run.phase === "charging") return supplied ? [{ do: "load", board: supplied }] : [];
    if (awaitsNext(run))
      return pressed.includes("next") || keys.wasPressed("grab") ? [{ do: "next" }] : [];
    if (run.phase !== "play" || !run.board || !layout) return [];

    const lattice = new Lattice(run.board);
    const toCells = ({ x, y }: Point): Point =>
      lattice.toCells({
        x: x / layout.scale - layout.panel.x,
        y: y / layout.scale - layout.panel.y,
      });
    const byKeys = this.keyHand.commands(run, run.board, cutsTails);
    if (pointer.some(({ kind }) => kind === "down")) this.isOnKeys = false;
    else if (byKeys.length > 0 || this.news.length > 0)
      this.isOnKeys ||= this.keyHand.cursor !== null;
    if (!this.isOnKeys) this.keyHand.cursor = null;
    return [
      ...this.pointerHand.commands({ run, board: run.board, lattice, toCells, cutsTails }, pointer),
      ...byKeys,
      ...pressed.flatMap((action) => this.commandsOf(action, run)),
    ];
  }

  onEvent(event: GameEvent, run: Run): void {
    this.news.push(describeEvent(event, run));
    const { keyHand } = this;
    if (event.type === "severed") this.hasCut = !this.cutsTails;
    else if (["grabbed", "undone", "hinted", "phaseBegan"].includes(event.type))
      this.hasCut = false;
    if (event.type === "phaseBegan") keyHand.cursor = this.isOnKeys ? 0 : null;
    if ((event.type === "laid" || event.type === "retracted") && this.isOnKeys)
      keyHand.cursor = event.cell;
  }

  /** About the middle of the board. */
  drawCursor(brush: Brush, lattice: Lattice, run: Run): void {
    const cell = this.keyHand.cursor ?? this.pointerHand.cellIn(lattice);
    if (cell === null || run.phase !== "play") return;
    const { x, y } = lattice.middleOf(cell);
    const { pitch } = lattice;
    const isStrong = this.keyHand.cursor !== null;
    brush.stroke(
      box(x - pitch * 0.47, y - pitch * 0.47, pitch * 0.94, pitch * 0.94, pitch * 0.14),
      faded(PAPER, isStrong ? 1 : 0.3),
      pitch * 0.05,
    );
  }

  /** Until the first wire of a rescue is taken, a glove lays one over and over. */
  drawLesson(brush: Brush, lattice: Lattice, run: Run): void {
    const { options, level, phase, phaseTicks, grip, attempt } = run;
    const isLost = options.mode === "rescue" && level === 1 && !grip && attempt.moves === 0;
    const wire = isLost && phase === "play" && !this.isOnKeys && this.supplier.hintFor(run);
    if (!wire || phaseTicks < LESSON.delayTicks) return;
    const round = ((phaseTicks - LESSON.delayTicks) % LESSON.ticks) / LESSON.ticks;
    const along = clamp(round * 1.8 - 0.3) * (wire.length - 1);
    const tip = pointAlong(lattice, wire, along);
    const laid = [...wire.slice(0, along + 1).map((cell) => lattice.middleOf(cell)), tip];
    brush.at({ opacity: clamp(Math.min(round, 1 - round) * 10) }, () => {
      brush.stroke(line(laid.map(({ x, y }) => [x, y])), faded(PAPER, 0.4), lattice.pitch * 0.3);
      brush.at(tip, () => paintFinger(brush));
    });
  }

  showConsole(run: Run, layout: Layout, pixelRatio: number): void {
    const news = this.news.splice(0).filter(Boolean);
    if (news.length > 0) this.announcement = news.slice(-4).join(" ");
    const card = awaitsNext(run) ? shownCardOf(run) : null;
    const isPlaying = run.phase === "play";
    const props: Omit<ConsoleProps, "onPress" | "onCutsTails"> = {
      layout,
      pixelRatio,
      announcement: this.announcement,
      advice: this.adviceFor(run),
      cutsTails: this.cutsTails,
      prompts: Object.fromEntries(
        [...SWITCHES, "grab" as const].map((action) => [action, this.promptFor(action)]),
      ) as ConsoleProps["prompts"],
      next: card && {
        label: run.phase === "failed" ? "Try again" : "Continue",
        place: buttonOf(card, layout),
      },
      isTouch: this.device.kind === "touch",
      isCovered: shownCardOf(run)?.isGood ?? false,
      isEnabled: {
        undo: isPlaying && run.past.length > 0,
        redo: isPlaying && run.future.length > 0,
        restart: isPlaying,
        hint: isPlaying && this.supplier.hintFor(run) !== undefined,
      },
    };
    const shown = JSON.stringify(props);
    if (shown === this.shown) return;
    this.shown = shown;
    this.live.showOverlay(
      <Console
        {...props}
        onPress={(action) => this.pressed.push(action)}
        onCutsTails={this.setCutsTails}
      />,
    );
  }

  hideConsole(): void {
    if (this.shown !== "") this.live.showOverlay(null);
    this.shown = "";
  }

  dispose(): void {
    this.supplier.dispose();
  }

  private readonly setCutsTails = (cutsTails: boolean): void => {
    this.cutsTails = cutsTails;
    void this.live.store.update(PREFERENCES, (stored) => ({ ...stored, cutsTails }));
  };

  private get device(): Device {
    return this.live.input.deviceInUse(this.live.players[0]);
  }

  private promptFor(action: Action): string {
    return this.device.kind === "touch" ? "" : promptFor(CONTROLS[action], this.device);
  }

  private commandsOf(action: Switch | "next", run: Run): Command[] {
    if (action !== "hint") return [{ do: action }];
    const wire = this.supplier.hintFor(run);
    return wire ? [{ do: "hint", wire: [...wire] }] : [];
  }

  /** A line at a time, until the first two pairs of a game are joined, and after an early cut. */
  private adviceFor({ phase, totals, connected, grip }: Run): string {
    const joined = connected.filter(Boolean).length;
    if (this.hasCut && totals.levels < LESSON.levels) return "Snip! Undo brings that wire back.";
    if (phase !== "play" || totals.levels > 0 || joined > 1) return "";
    if (grip) return `Now ${this.isOnKeys ? "steer" : "lead"} it to its twin.`;
    if (joined > 0) return "Join every pair. Crossing a wire cuts it.";
    if (this.isOnKeys || this.device.kind === "pad")
      return `${this.promptFor("seek")} finds a terminal, and ${this.promptFor("grab")} takes it.`;
    return "Drag from a terminal to its twin.";
  }
}
