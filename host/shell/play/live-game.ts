import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Achievement } from "../../contract/game-ui.ts";
import type { Notes } from "../../contract/saving.ts";
import type { TickListener, View } from "../../contract/view.ts";
import { allDevices, TOUCH } from "../../input/controls.ts";
import { rulesOfVersion } from "../../sim/game/logic.ts";
import { Session } from "../../sim/replay/session.ts";
import { rememberOpenGame } from "../../ui/page/history.ts";
import type { Arcade } from "../app/arcade.ts";
import type { Game } from "../app/catalogue.ts";
import { Autosave } from "../saves/autosave.ts";
import type { StoredGame } from "../saves/format.ts";
import { award, watchAchievements } from "./achievements.ts";
import { onInterrupted } from "./active-game.ts";
import { ControlsState } from "./controls-state.ts";
import { GameLoop, type LoopHooks } from "./game-loop.ts";
import { resultOf } from "./result.ts";
import { sourceOf } from "./tick-source.ts";
import { ViewDriver } from "./view-driver.ts";

type PlayState = "playing" | "paused" | "over";

/** An action game that is taken up again stands still for this long first. */
const GET_READY_SECONDS = 2;

const MOVED =
  "Another tab has saved over this game. Both versions are kept: this one goes on as a new saved game.";

/** One game being played by people: joins their input, the bots, the recording, the saving and the loop. */
export class LiveGame {
  readonly session: Session;
  readonly controls: ControlsState;
  readonly playState = signal<PlayState>("playing");
  readonly overlay = signal<ComponentChildren>(null);
  readonly isCovered = signal(false);
  readonly isGettingReady = signal(false);
  /** Whether its result has been filed, which may be some time before its ending is over. */
  readonly isDecided = signal(false);
  private readonly autosave: Autosave;
  private readonly notes: Record<string, Notes>;
  private slowest: number;
  private view: View | null = null;

  constructor(
    private readonly arcade: Arcade,
    private readonly game: Game,
    /** As it was opened. */
    public saved: StoredGame,
  ) {
    this.session = new Session(rulesOfVersion(game.logic, saved.rulesVersion), saved, saved.tick);
    this.controls = new ControlsState(game.manifest);
    this.notes = structuredClone(saved.notes);
    this.slowest = saved.slowest;
    this.autosave = new Autosave(arcade.store, game.saves, saved, {
      tick: () => this.session.tick,
      capture: () => this.capture(),
      onMoved: (moved) => {
        rememberOpenGame((this.saved = moved).id);
        arcade.notices.add(MOVED);
      },
    });
  }

  get hasProgress(): boolean {
    return this.game.ui.saving.hasProgress?.(this.session.state) ?? true;
  }

  readonly pause = (): void => {
    if (this.playState.value === "playing") this.playState.value = "paused";
  };

  readonly resume = (): void => {
    if (this.playState.value === "paused") this.playState.value = "playing";
  };

  /** Saves for the last time, and settles once that is stored. */
  stop(): Promise<void> {
    const saving = this.autosave.save();
    this.autosave.stop();
    return saving;
  }

  run(canvas: HTMLCanvasElement, hooks: LoopHooks, signal: AbortSignal): void {
    const { session, playState, saved, autosave } = this;
    const { mixer, activeGame, store, preferences } = this.arcade;
    const { manifest, logic, ui, runTask } = this.game;

    const input = this.controls.listenOn(canvas, signal);
    const { players = [[...allDevices(manifest.controls), TOUCH]], viewData } = saved;
    const showOverlay = (content: ComponentChildren): void => void (this.overlay.value = content);
    const isPaused = (): boolean => playState.value === "paused";
    const play = { input, players, room: null, store, runTask, isPaused, viewData, showOverlay };
    const view = (this.view = ui.createView({ speaker: mixer, play, isAttract: false }));
    const opponents = logic.opponents?.(saved.options, saved.seed);
    const source = sourceOf(session, {
      commands(state) {
        input.nextTick();
        return [...(view.input?.commands(state) ?? []), ...(opponents?.commands(state) ?? [])];
      },
    });
    const loop: GameLoop = new GameLoop(
      canvas,
      source,
      new ViewDriver(view, mixer, this.recordKeepers()),
      {
        ...hooks,
        afterFrame: () => this.afterFrame(loop, view),
        onError(error) {
          // The state may be half changed.
          autosave.stop();
          hooks.onError(error);
        },
      },
      signal,
    );
    if (manifest.isAction && saved.save !== null) loop.holdSeconds = GET_READY_SECONDS;

    playState.subscribe((state) => {
      const speed =
        manifest.isAction && state === "playing" ? preferences.settings.value.gameSpeed : 1;
      this.slowest = Math.min(this.slowest, speed);
      loop.speed = state === "paused" ? 0 : speed;
      activeGame.isPlaying = state === "playing";
      input.setActive(state === "playing");
      mixer.setSongPaused(state === "paused");
      if (state === "paused") void autosave.save();
    });
    this.isCovered.subscribe((isCovered) => (loop.isCovered = isCovered));
    activeGame.show({ played: session, isPaused, replay: () => session.replay() }, signal);
    onInterrupted(this.pause, signal);
    signal.addEventListener("abort", () => {
      void this.stop();
      activeGame.isPlaying = false;
      mixer.stopSong();
    });
  }

  /** These follow the game for its saves, achievements and progress. */
  private recordKeepers(): TickListener[] {
    const { saving, achievements = [] } = this.game.ui;
    const saver: TickListener = {
      onEvent: (event) => saving.matters?.(event) && this.autosave.hurry(),
    };
    if (!this.saved.isCounted) return [saver];
    const onDone = (done: Achievement): void =>
      void award(this.arcade, this.game.manifest.id, done);
    const onEvent = watchAchievements(achievements, onDone, this.notes);
    return [saver, { onEvent }, this.game.ui.trackProgress?.(this.arcade.store) ?? {}];
  }

  private afterFrame(loop: GameLoop, view: View): void {
    const { session, playState, game, autosave } = this;
    const { state, isOver } = session;
    if (!this.isDecided.value && (isOver || game.ui.saving.isDecided?.(state))) {
      this.isDecided.value = true;
      const { playerName } = this.arcade.preferences.settings.value;
      const played = { ...this.saved, slowest: this.slowest };
      void autosave.finish(resultOf(game, played, session, playerName));
    }
    autosave.poll();
    if (playState.value === "playing" && isOver) playState.value = "over";
    this.isGettingReady.value = loop.holdSeconds > 0;
    this.controls.afterFrame(view, state);
  }

  private capture(): Partial<StoredGame> | null {
    const { session, saved, slowest, hasProgress } = this;
    const { saving } = this.game.ui;
    const { state, tick, rules } = session;
    if (saving.nameOf && saved.save === null && !hasProgress) return null;
    return {
      ...{ tick, slowest, hasProgress },
      save: saving.capture ? saving.capture(state) : rules.save(state),
      caption: saving.describe(state),
      notes: structuredClone(this.notes),
      viewData: this.view?.captureViewData?.() ?? saved.viewData,
    };
  }
}
