import type { ComponentChildren } from "preact";
import type { Achievement } from "../../contract/achievement.ts";
import type { Launch } from "../../contract/front.ts";
import { allDevices, TOUCH } from "../../input/controls.ts";
import { Input } from "../../input/input.ts";
import { Session } from "../../sim/session.ts";
import type { Arcade } from "../arcade.ts";
import type { Game } from "../catalogue.ts";
import { MENU_SOUNDS } from "../menu-sounds.ts";
import { Observable } from "../observable.ts";
import { drawSeed } from "../seed.ts";
import { achievementsOf } from "../storage/achievements.ts";
import { whenUnattended } from "./attention.ts";
import { judge } from "./judge.ts";
import { recordedReel } from "./reel.ts";
import { Stage, type StageHooks } from "./stage.ts";

export type PlayState = "playing" | "paused" | "over";

/** One game being played by people: joins their input, the bots, the recording and the stage. */
export class LiveGame {
  readonly session: Session;
  readonly playState = new Observable<PlayState>("playing");
  readonly overlay = new Observable<ComponentChildren>(null);
  readonly isCovered = new Observable(false);
  readonly isHandsFree = new Observable(false);
  /** Once it is running. */
  readonly input = new Observable<Input | null>(null);
  /** The lowest game speed that any of it was played at. */
  slowest = 1;
  private readonly seed: number;

  constructor(
    private readonly arcade: Arcade,
    private readonly game: Game,
    private readonly launch: Launch,
  ) {
    this.seed = launch.seed ?? drawSeed();
    this.session = new Session(game.logic.rules, { ...launch, seed: this.seed });
  }

  readonly pause = (): void => {
    if (this.playState.value === "playing") this.playState.value = "paused";
  };

  readonly resume = (): void => {
    if (this.playState.value === "paused") this.playState.value = "playing";
  };

  run(canvas: HTMLCanvasElement, hooks: StageHooks, signal: AbortSignal): void {
    const { session, playState } = this;
    const { mixer, spotlight, store, preferences } = this.arcade;
    const { manifest, logic, front, ponder } = this.game;

    const input = (this.input.value = new Input(manifest.controls, canvas, signal));
    const seated = this.launch.players ?? [allDevices(manifest.controls)];
    const players = seated.map((devices, person) => (person === 0 ? [...devices, TOUCH] : devices));
    const showOverlay = (content: ComponentChildren): void => void (this.overlay.value = content);
    const isPaused = (): boolean => playState.value === "paused";
    const live = { input, players, store, ponder, isPaused, memo: this.launch.memo, showOverlay };
    const view = front.createView({ speaker: mixer, live, isAttract: false });
    const opponents = logic.opponents?.(this.launch.options, this.seed);
    const reel = recordedReel(session, {
      commands(state) {
        input.nextTick();
        return [...view.commands(state), ...(opponents?.commands(state) ?? [])];
      },
    });
    const afterFrame = (): void => {
      if (playState.value === "playing" && session.isOver) playState.value = "over";
      this.isHandsFree.value = view.isHandsFree?.(session.state) ?? false;
    };
    const onEvent = judge(front.achievements ?? [], (achievement) => void this.award(achievement));
    const stage = new Stage(canvas, reel, view, { ...hooks, afterFrame, onEvent }, signal);

    playState.follow((state) => {
      const speed =
        manifest.isAction && state === "playing" ? preferences.settings.value.gameSpeed : 1;
      this.slowest = Math.min(this.slowest, speed);
      stage.speed = state === "paused" ? 0 : speed;
      spotlight.isPlaying = state === "playing";
      input.setActive(state === "playing");
      mixer.setSongPaused(state === "paused");
    });
    this.isCovered.follow((isCovered) => (stage.isCovered = isCovered));
    spotlight.show({ played: session, isPaused, replay: () => session.replay() }, signal);
    whenUnattended(this.pause, signal);
    signal.addEventListener("abort", () => {
      spotlight.isPlaying = false;
      mixer.stopSong();
    });
  }

  private async award({ id, title }: Achievement): Promise<void> {
    const { store, notices, mixer } = this.arcade;
    const format = achievementsOf(this.game.manifest.id);
    if ((await store.read(format)).includes(id)) return;
    await store.update(format, (earned) => [...new Set([...earned, id])]);
    notices.celebrate(title);
    mixer.play(MENU_SOUNDS.award, { isInTune: true });
  }
}
