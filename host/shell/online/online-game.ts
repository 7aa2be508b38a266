import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { RoomContext } from "../../contract/online.ts";
import { allDevices, type Controls, type Device, TOUCH } from "../../input/controls.ts";
import type { Peer, PeerListener } from "../../net/peer.ts";
import type { MatchInfo } from "../../net/protocol.ts";
import type { Player } from "../../sim/game/commands.ts";
import type { Arcade } from "../app/arcade.ts";
import type { Game } from "../app/catalogue.ts";
import { award, watchAchievements } from "../play/achievements.ts";
import { ControlsState } from "../play/controls-state.ts";
import { GameLoop, type LoopHooks } from "../play/game-loop.ts";
import type { TimedSource } from "../play/tick-source.ts";
import { ViewDriver } from "../play/view-driver.ts";
import type { Visit } from "./visit.ts";

/** Each person has a side of the keyboard. The pads go to the last ones first, who may have no keys. */
function devicesFor(controls: Controls, people: number): Device[][] {
  if (people === 1) return [[...allDevices(controls), TOUCH]];
  return Array.from({ length: people }, (_, person) => [
    { kind: "keys", index: person },
    { kind: "pad", index: people - 1 - person },
    ...(person === 0 ? [TOUCH] : []),
  ]);
}

/** One online match on screen: joins the input, the peer and the loop. */
export class OnlineGame {
  /** It takes the keys, and stops nothing. */
  readonly isMenuOpen = signal(false);
  readonly isOver = signal(false);
  readonly isCatchingUp = signal(true);
  readonly overlay = signal<ComponentChildren>(null);
  readonly controls: ControlsState;

  constructor(
    private readonly arcade: Arcade,
    private readonly game: Game,
    private readonly visit: Visit,
    readonly peer: Peer,
    readonly match: MatchInfo,
  ) {
    this.controls = new ControlsState(game.manifest);
  }

  run(canvas: HTMLCanvasElement, hooks: LoopHooks, signal: AbortSignal): void {
    const { peer, isMenuOpen, isOver } = this;
    const { mixer, activeGame, store } = this.arcade;
    const { manifest, ui, runTask } = this.game;
    const input = this.controls.listenOn(canvas, signal);
    const play = {
      ...{ input, store, runTask, room: this.roomContext(), viewData: undefined },
      players: devicesFor(manifest.controls, peer.setup.seats.length),
      isPaused: () => false,
      showOverlay: (content: ComponentChildren) => void (this.overlay.value = content),
    };
    const view = ui.createView({ speaker: mixer, play, isAttract: false });
    const player: Player = {
      commands(state) {
        input.nextTick();
        return view.input?.commands(state) ?? [];
      },
    };
    const afterFrame = (): void => {
      isOver.value = peer.isOver;
      this.isCatchingUp.value = !peer.isInStep && !peer.isOver;
      this.controls.afterFrame(view, peer.state);
    };
    const driver = new ViewDriver(view, mixer);
    new GameLoop(canvas, this.sourceFor(player), driver, { ...hooks, afterFrame }, signal);

    const takeKeys = (): void => {
      activeGame.isPlaying = !isMenuOpen.value && !isOver.value;
      input.setActive(activeGame.isPlaying);
    };
    for (const each of [isMenuOpen, isOver]) each.subscribe(takeKeys);
    // A key that comes up in another window is never heard.
    addEventListener("blur", takeKeys, { signal });
    const shown = {
      get played() {
        return peer.confirmed.session;
      },
      isPaused: () => false,
      replay: () => peer.confirmed.session.replay(),
    };
    activeGame.show(shown, signal);
    signal.addEventListener("abort", () => {
      activeGame.isPlaying = false;
      mixer.stopSong();
    });
  }

  private sourceFor(player: Player): TimedSource {
    const { peer } = this;
    const { client } = this.visit;
    peer.onConfirmed = this.progressWatcher();
    return {
      get state() {
        return peer.state;
      },
      get confirmed() {
        return peer.confirmed.session.state;
      },
      get isOver() {
        return peer.isOver;
      },
      // The next match may begin a frame before this one leaves the screen.
      update: (listener) => (client.peer === peer ? client.update(player, listener) : 1),
    };
  }

  /** A match in which a bot has stood in earns no more achievements. */
  private progressWatcher(): NonNullable<PeerListener["onEvent"]> {
    const { arcade, game, peer, visit } = this;
    const watch = watchAchievements(
      game.ui.achievements ?? [],
      (done) => void award(arcade, game.manifest.id, done),
      {},
      peer.setup.seats,
    );
    const unlocks = game.ui.trackProgress?.(arcade.store, peer.setup.seats);
    let isOwnPlay = true;
    return (event, state) => {
      isOwnPlay &&= visit.client.me?.isPlaying ?? false;
      if (isOwnPlay) watch(event, state);
      unlocks?.onEvent?.(event, state);
    };
  }

  private roomContext(): RoomContext {
    const { match, peer, visit } = this;
    const personOf = (seat: number): number => match.seats[seat]?.person ?? 0;
    return {
      seats: peer.setup.seats.toSorted((one, other) => personOf(one) - personOf(other)),
      personIn(seat) {
        const holder = match.seats.at(seat);
        if (!holder) return null;
        const member = visit.client.room?.members.find(({ id }) => id === holder.member);
        const isAway = !member?.isPlaying && peer.confirmed.tick > 0 && !peer.isOver;
        return {
          name: holder.name.trim(),
          delayMs: visit.delays.peek().get(holder.member) ?? 0,
          isAway,
        };
      },
    };
  }
}
