// One device's place in a room. The page and `gridcade join` both use it.

import { InputError } from "../sim/formats/input-error.ts";
import { readJsonAs } from "../sim/formats/schemas.ts";
import type { Player } from "../sim/game/commands.ts";
import type { Logic } from "../sim/game/logic.ts";
import type { OnlineRules } from "../sim/game/online.ts";
import type { Rules } from "../sim/game/rules.ts";
import type { Replay } from "../sim/replay/format.ts";
import type { Failure } from "./failures.ts";
import { PROTOCOL } from "./limits.ts";
import { CODE_PATTERN, type NewRoom } from "./links.ts";
import { Peer, type PeerListener } from "./peer.ts";
import {
  botSeatsOf,
  type MatchInfo,
  type Member,
  type Reply,
  type Request,
  type RoomInfo,
  type RoomPlan,
  seatsOf,
} from "./protocol.ts";
import { RelayClock } from "./relay-clock.ts";

/** Silence is counted in pulses, not in time, so that a page that was frozen blames nobody. */
const PULSES = { rejoin: 6, reopen: 24, away: 3, unseen: 4, history: 4 };
/** A page may have been reloaded while its relay restarts. */
const JOINING_TRIES = 4;

/** A connection to a relay, which opens again by itself. */
export interface Transport {
  send(request: Request): void;
  reopen(): void;
  close(): void;
}

export interface TransportListener {
  onOpen(): void;
  onReply(reply: Reply): void;
  /** It has closed, or has failed to open. */
  onClose(): void;
}

export interface RoomClientSetup {
  readonly target: RoomPlan | { readonly code: string };
  readonly key: string;
  readonly formerKey?: string;
  readonly name: string;
  readonly connect: (listener: TransportListener) => Transport;
  readonly loadLogic: (game: string) => Promise<Logic | undefined>;
  readonly now: () => number;
  readonly onChange: () => void;
  readonly onEmote?: (member: Member, emote: number) => void;
  readonly onDesync?: (replay: Replay) => void;
}

/** Throws `InputError` for a game that is not played online, or a number that it cannot meet. */
export function planOf({ rules, online }: Logic, { game, players, ...request }: NewRoom): RoomPlan {
  if (!online) throw new InputError(`${game} cannot be played online`);
  if (players !== undefined && players > rules.seats)
    throw new InputError(`players must be from 1 to ${rules.seats}, not ${players}`);
  const settings = JSON.stringify(online.firstSettings(request));
  return {
    game,
    rulesVersion: rules.version,
    seats: rules.seats,
    players: players ?? null,
    settings,
  };
}

export function drawKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) =>
    word.toString(16).padStart(8, "0"),
  ).join("");
}

export class RoomClient {
  room: RoomInfo | null = null;
  /** Of the match being played, or of the last one if this device saw it. */
  peer: Peer | null = null;
  /** Once the room's game has loaded. */
  game: { readonly rules: Rules; readonly online: OnlineRules } | null = null;
  failure: Failure | null = null;
  /** False while it is finding its way in, or back in. */
  isJoined = false;
  /** The secret by which it is known. */
  key: string;
  delays: ReadonlyMap<number, number> = new Map();
  private id = -1;
  /** What this device last set as the owner. The relay's copy may be several changes behind it. */
  private ownSettings: string | null = null;
  private readonly transport: Transport;
  private readonly clock = new RelayClock();
  private isClosed = false;
  private isOpen = false;
  private failedTries = 0;
  private unansweredPulses = 0;
  private pulsesSinceFrame = Infinity;
  private pulsesOutOfStep = 0;

  constructor(private readonly setup: RoomClientSetup) {
    this.key = setup.key;
    this.transport = setup.connect({
      onOpen: () => this.enter(),
      onReply: (reply) => this.receive(reply),
      onClose: () => this.noteClosed(),
    });
  }

  get me(): Member | undefined {
    return this.room?.members.find(({ id }) => id === this.id);
  }

  /** Those of the room or of a match. If another peer has sent bad ones, a new room's. */
  settingsOf({ settings }: { readonly settings: string }): unknown {
    const { online } = this.game ?? {};
    return online && (readJsonAs(online.settingsSchema, settings) ?? online.firstSettings({}));
  }

  send(request: Request): void {
    if (this.isJoined) this.transport.send(request);
  }

  /** For the owner. It shows at once, so that a second press goes on from the first. */
  changeSettings(value: unknown): void {
    if (!this.room || !this.isJoined) return;
    this.ownSettings = JSON.stringify(value);
    this.send({ type: "settings", settings: this.ownSettings });
    this.follow(this.room);
  }

  leave(): void {
    this.send({ type: "leave" });
    this.close();
  }

  /** Call once a frame during a match. Returns the share of a tick by which to draw ahead. */
  update(player: Player, listener: PeerListener): number {
    const [nowMs, wasAway] = [this.setup.now(), this.playing() === null];
    const between = this.peer?.update(nowMs, this.clock.arrivalTick(nowMs), player, listener);
    this.pulsesSinceFrame = 0;
    if (wasAway && this.playing() !== null) this.sendPulse();
    return between ?? 1;
  }

  /** Hands its seats to the bots at once, as when a tab is hidden. The next frame takes them back. */
  stepAway(): void {
    this.pulsesSinceFrame = PULSES.away;
    this.sendPulse();
  }

  /** Call every `PULSE_MS`. */
  pulse(): void {
    if (this.isClosed) return;
    const { peer } = this;
    if (++this.pulsesSinceFrame >= PULSES.unseen) peer?.updateUnseen();
    this.pulsesOutOfStep = peer?.isInStep === false ? this.pulsesOutOfStep + 1 : 0;
    if (this.pulsesOutOfStep % PULSES.history === PULSES.history - 1)
      this.send({ type: "history" });
    this.sendPulse();

    // The relay that holds the room may have died behind the one that this device is connected to.
    if (!this.isOpen) return;
    const silence = ++this.unansweredPulses;
    if (silence % PULSES.reopen === 0) this.transport.reopen();
    else if (silence % PULSES.rejoin === 0 && this.room) this.enter();
  }

  private playing(): number | null {
    const { peer } = this;
    return peer?.isInStep && this.pulsesSinceFrame < PULSES.away ? peer.setup.number : null;
  }

  private sendPulse(): void {
    const sentMs = Math.round(this.setup.now());
    const delayMs = Math.min(Math.max(Math.round(this.clock.delayMs), 0), 9999);
    this.send({ type: "pulse", sentMs, delayMs, playing: this.playing() });
  }

  private enter(): void {
    const { room, peer, key, transport } = this;
    const { target, name, formerKey } = this.setup;
    const entry = { protocol: PROTOCOL, key, name } as const;
    this.isOpen = true;
    this.setJoined(false);
    if (room) {
      const isCurrent = peer?.setup.number === room.match?.number;
      const backup = { room, history: (isCurrent && peer?.confirmed.history()) || null };
      transport.send({ type: "join", ...entry, code: room.code, backup });
    } else if (!("code" in target)) transport.send({ type: "create", ...entry, ...target });
    else if (!CODE_PATTERN.test(target.code)) this.fail("noRoom");
    else transport.send({ type: "join", ...entry, code: target.code, formerKey });
  }

  /** Once it has been in the room, it tries for ever. */
  private noteClosed(): void {
    [this.isOpen, this.unansweredPulses] = [false, 0];
    this.setJoined(false);
    const tries = "code" in this.setup.target ? JOINING_TRIES : 1;
    if (!this.room && ++this.failedTries >= tries) this.fail("noRelay");
  }

  private receive(reply: Reply): void {
    if (this.isClosed) return;
    const { peer, setup } = this;
    this.unansweredPulses = 0;
    switch (reply.type) {
      case "welcome":
        return this.welcome(reply);
      case "refused":
        return this.fail(reply.refusal);
      case "room":
        return this.follow(reply.room);
      case "ticks":
      case "history":
        return peer?.receive(reply);
      case "pulse":
        this.clock.learn(reply, setup.now());
        this.delays = new Map(reply.delays);
        return;
      case "saveWanted": {
        const checkpoint = peer?.confirmed.checkpointAt(reply.tick);
        if (peer && checkpoint) this.send({ type: "save", match: peer.setup.number, checkpoint });
        return;
      }
      case "emote": {
        const member = this.room?.members.find(({ id }) => id === reply.member);
        if (member) setup.onEmote?.(member, reply.emote);
      }
    }
  }

  private welcome({ member, key, room }: Extract<Reply, { type: "welcome" }>): void {
    const { peer, room: former } = this;
    [this.id, this.key, this.isJoined] = [member, key, true];
    // A change may have been lost with the connection.
    this.ownSettings = null;
    this.clock.forget();
    // It may have been away so long that it is a new member.
    if (peer && peer.setup.member !== member) this.peer = null;
    this.follow(room);
    if (peer && peer === this.peer) {
      peer.reconnect();
      this.send({ type: "history" });
    }
    this.sendPulse();
    if (!former) void this.loadGame(room);
  }

  private async loadGame({ game, rulesVersion, seats }: RoomInfo): Promise<void> {
    const { rules, online } = (await this.setup.loadLogic(game)) ?? {};
    if (!online || rules?.version !== rulesVersion || rules.seats !== seats) {
      this.send({ type: "leave" });
      return this.fail("version");
    }
    this.game = { rules, online };
    if (this.room) this.follow(this.room);
  }

  private follow(room: RoomInfo): void {
    const { match, members, owner } = room;
    if (owner !== this.id) this.ownSettings = null;
    this.room = { ...room, settings: this.ownSettings ?? room.settings };
    if (match?.number !== this.peer?.setup.number || match?.seed !== this.peer?.setup.seed)
      this.peer = match && !match.isOver ? this.peerFor(match) : null;
    if (this.peer && match)
      this.peer.botSeats = match.botHost === this.id ? botSeatsOf(match, members) : [];
    this.setup.onChange();
  }

  private peerFor(match: MatchInfo): Peer | null {
    if (!this.game) return null;
    const { number, seed, seats } = match;
    this.clock.forget();
    this.pulsesSinceFrame = 0;
    this.send({ type: "history" });
    return new Peer({
      ...this.game,
      number,
      seed,
      member: this.id,
      seats: seatsOf(match, this.id),
      options: this.game.online.optionsFor(this.settingsOf(match), seats.map(Boolean)),
      send: (request) => this.send(request),
      onDesync: (replay) => this.setup.onDesync?.(replay),
    });
  }

  private setJoined(isJoined: boolean): void {
    if (this.isJoined === isJoined) return;
    this.isJoined = isJoined;
    this.setup.onChange();
  }

  private fail(failure: Failure): void {
    if (this.isClosed) return;
    this.failure = failure;
    this.close();
    this.setup.onChange();
  }

  /** Without leaving, so its place is kept for a while. */
  close(): void {
    [this.isClosed, this.isJoined] = [true, false];
    this.transport.close();
  }
}
