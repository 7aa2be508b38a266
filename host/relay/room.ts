import { createHash } from "node:crypto";
import { MAX_WATCHERS } from "../net/limits.ts";
import {
  type Backup,
  type Entry,
  type Member,
  type Refusal,
  type Reply,
  type Request,
  type RequestOf,
  type RoomInfo,
  mayStartEarly,
  seatsOf,
} from "../net/protocol.ts";
import { Match, type MatchRoom } from "./match.ts";
import { countReady, fillSeats, lineUp, mayStart, sit } from "./seating.ts";

const MS = {
  /** Between two looks at who is there, unless something has changed. */
  review: 100,
  /** A player who is silent for this long is away. */
  silence: 1500,
  /** A member who has lost their connection is still the owner, and is waited for. */
  reload: 8000,
  /** After this they lose their place, unless it is in a match that is running. */
  absence: 60_000,
  /** A tab that is silent for this long has been closed, though its connection may not say so yet. */
  closed: 3000,
  /** Those who are ready wait this long before any of them may start. */
  holdUp: 15_000,
  emote: 1000,
  empty: 10 * 60_000,
  idle: 30 * 60_000,
};

/** A client, on this relay or on another. */
export interface Connection {
  readonly id: string;
  send(reply: Reply): void;
}

/** What is known of a member besides what everyone is told. */
interface Presence {
  connection: Connection | null;
  heardMs: number;
  /** The match that it last said it was showing. */
  playing: number | null;
  delayMs: number;
  emotedMs: number;
}

export const hashOfKey = (key: string): string =>
  createHash("sha256").update(key).digest("base64url").slice(0, 22);

/** One room's members and lobby. It is given the time, and has no timer or socket of its own. */
export class Room implements MatchRoom {
  isClosed = false;
  private readonly info: RoomInfo;
  private match: Match | null = null;
  private readonly presences = new Map<number, Presence>();
  /** `info` as it was last sent. */
  private sent = "";
  private reviewMs = 0;
  private nextId: number;
  private activeMs: number;
  private occupiedMs: number;
  private playedMs: number;
  /** When fewer than two were last waiting for a match to start. */
  private unreadyMs: number;

  constructor(
    { room, history }: Backup,
    nowMs: number,
    private readonly drawSeed: () => number,
  ) {
    this.info = room;
    this.activeMs = this.occupiedMs = this.playedMs = this.unreadyMs = nowMs;
    const holders = room.match?.seats.map((holder) => holder?.member ?? 0) ?? [];
    this.nextId = Math.max(0, ...holders, ...room.members.map(({ id }) => id)) + 1;
    for (const member of room.members) this.presenceOf(member, nowMs);
    if (room.match && history) this.match = new Match(room.match, this, nowMs, history);
    else if (room.match) room.match.isOver = true;
  }

  get members(): Member[] {
    return this.info.members;
  }

  private get isInMatch(): boolean {
    return this.info.match?.isOver === false;
  }

  send(member: number, reply: Reply): void {
    this.presences.get(member)?.connection?.send(reply);
  }

  broadcast(reply: Reply): void {
    for (const { connection } of this.presences.values()) connection?.send(reply);
  }

  finish(winners: readonly number[]): void {
    const { match } = this.info;
    if (!match || match.isOver) return;
    match.isOver = true;
    for (const holder of match.seats.filter((_, seat) => winners.includes(seat))) {
      const member = this.members.find(({ id }) => id === holder?.member);
      const person = holder && member?.people.at(holder.person);
      if (person) person.wins++;
    }
  }

  receive(connection: Connection, request: Request, nowMs: number): void {
    if (request.type === "create" || request.type === "join")
      return this.admit(connection, request, nowMs);
    const member = this.memberOn(connection.id);
    if (!member) return;
    const [{ match }, presence] = [this, this.presenceOf(member, nowMs)];
    presence.heardMs = nowMs;
    if ("match" in request && (request.match !== match?.info.number || match.info.isOver)) return;
    switch (request.type) {
      case "pulse":
        return this.answerPulse(presence, request, nowMs);
      case "history":
        return match?.askForHistory(member.id);
      case "vote":
        return match?.takeVote(member.id, request.vote);
      case "save":
        return match?.takeSave(member.id, request.checkpoint);
      case "commands":
        this.activeMs = nowMs;
        return match?.takeCommands(member.id, request);
      case "emote":
        if (nowMs < presence.emotedMs + MS.emote) return;
        presence.emotedMs = nowMs;
        return this.broadcast({ type: "emote", member: member.id, emote: request.emote });
      case "sit":
        sit(this.info, member, request);
        break;
      case "ready":
        member.isReady = request.isReady;
        break;
      case "settings":
        if (member.id === this.info.owner) this.info.settings = request.settings;
        break;
      case "start":
        if (mayStartEarly(this.info, member)) this.start(nowMs);
        break;
      case "leave":
        Object.assign(presence, { connection: null, heardMs: -Infinity });
        break;
    }
    this.activeMs = nowMs;
  }

  disconnect(connectionId: string, nowMs: number): void {
    const member = this.memberOn(connectionId);
    if (!member) return;
    member.isConnected = false;
    Object.assign(this.presenceOf(member, nowMs), { connection: null, heardMs: nowMs });
  }

  /** Call a few times a tick. */
  update(nowMs: number): void {
    this.match?.sendDue(nowMs);
    if (nowMs >= this.reviewMs) this.review(nowMs);
  }

  private admit(connection: Connection, entry: Entry, nowMs: number): void {
    const { info, members } = this;
    const withKey = (key: string): Member | undefined =>
      members.find(({ keyHash }) => keyHash === hashOfKey(key));
    const formerKey = entry.type === "join" ? entry.formerKey : undefined;
    const former = formerKey && !withKey(entry.key) && withKey(formerKey);
    const isHeir = former && this.hasLeftTab(former, nowMs);
    const key = isHeir ? formerKey : entry.key;
    const [known, sameSocket] = [withKey(key), this.memberOn(connection.id)];
    // One connection is one member, or it could fill the room by itself.
    if (sameSocket && sameSocket !== known) return refuse(connection, "malformed");
    if (!known && members.length >= info.seats + MAX_WATCHERS) return refuse(connection, "full");

    if (!known) this.activeMs = nowMs;
    const member = known ?? this.addMember(key, entry.name);
    const presence = this.presenceOf(member, nowMs);
    if (presence.connection && !sameSocket) refuse(presence.connection, "replaced");
    Object.assign(presence, { connection, heardMs: nowMs, playing: null });
    this.review(nowMs, member.id);
    connection.send({ type: "welcome", member: member.id, key, room: info });
  }

  private hasLeftTab(member: Member, nowMs: number): boolean {
    const { match } = this.info;
    const isSilent = nowMs > this.presenceOf(member, nowMs).heardMs + MS.closed;
    const isMissed =
      match?.isOver === false && !member.isPlaying && seatsOf(match, member.id).length > 0;
    return !member.isConnected || isSilent || isMissed;
  }

  private addMember(key: string, name: string): Member {
    const member = {
      id: this.nextId++,
      keyHash: hashOfKey(key),
      people: [{ name, seat: null, wins: 0 }],
      isWatching: false,
      isReady: false,
      isConnected: true,
      isPlaying: false,
    };
    this.members.push(member);
    return member;
  }

  private answerPulse(presence: Presence, request: RequestOf<"pulse">, nowMs: number): void {
    const { sentMs, delayMs, playing } = request;
    const log = this.match?.log;
    const tick = log?.tickAt(nowMs) ?? null;
    Object.assign(presence, { delayMs, playing });
    presence.connection?.send({
      type: "pulse",
      sentMs,
      epoch: Math.round(log?.originMs ?? 0),
      tick: tick && Math.round(10 * tick) / 10,
      delays: [...this.presences].map(([id, other]) => [id, other.delayMs]),
    });
  }

  private start(nowMs: number): void {
    if (this.isInMatch) return;
    const { info } = this;
    info.match = {
      number: (info.match?.number ?? 0) + 1,
      seed: this.drawSeed(),
      settings: info.settings,
      seats: lineUp(info),
      botHost: null,
      isOver: false,
    };
    this.match = new Match(info.match, this, nowMs);
    this.playedMs = nowMs;
    for (const member of info.members) member.isReady = false;
    this.publish();
  }

  /** Draws the consequences of all that has changed, and tells everyone but `newcomer`. */
  private review(nowMs: number, newcomer?: number): void {
    const { info } = this;
    const silenceOf = (member: Member): number => nowMs - this.presenceOf(member, nowMs).heardMs;
    const isAwaited = (member: Member): boolean =>
      member.isConnected || silenceOf(member) < MS.reload;
    this.reviewMs = nowMs + MS.review;
    this.callRoll(nowMs);
    if (!info.members.some((member) => member.id === info.owner && isAwaited(member)))
      info.owner = info.members.find(({ isConnected }) => isConnected)?.id ?? info.owner;
    fillSeats(info);

    const isOccupied = info.members.some(({ isConnected }) => isConnected);
    if (isOccupied) this.occupiedMs = nowMs;
    this.match?.review(nowMs);
    if (info.match?.botHost !== null) this.playedMs = nowMs;
    // A match waits for its players to come back, but not for ever if others want to play.
    if (nowMs > this.playedMs + MS.absence && countReady(info) > 0) this.finish([]);
    if (this.isInMatch || countReady(info) < 2) this.unreadyMs = nowMs;
    info.isHeldUp = nowMs > this.unreadyMs + MS.holdUp;
    this.publish(newcomer);
    if (newcomer === undefined && mayStart(info, isAwaited)) this.start(nowMs);

    this.isClosed = nowMs > this.occupiedMs + MS.empty || nowMs > this.activeMs + MS.idle;
    if (this.isClosed) this.broadcast({ type: "refused", refusal: "idle" });
  }

  private callRoll(nowMs: number): void {
    const { info, presences } = this;
    const match = this.isInMatch ? info.match : null;
    info.members = info.members.filter((member) => {
      const presence = this.presenceOf(member, nowMs);
      const silenceMs = nowMs - presence.heardMs;
      member.isConnected = presence.connection !== null;
      member.isPlaying =
        member.isConnected && presence.playing === match?.number && silenceMs < MS.silence;
      const hasSeat = match !== null && seatsOf(match, member.id).length > 0;
      const stays = member.isConnected || hasSeat || silenceMs < MS.absence;
      if (!stays) presences.delete(member.id);
      return stays;
    });
  }

  private publish(except?: number): void {
    const { info } = this;
    if (JSON.stringify(info) === this.sent) return;
    info.revision++;
    this.sent = JSON.stringify(info);
    for (const { id } of info.members)
      if (id !== except) this.send(id, { type: "room", room: info });
  }

  private memberOn(connectionId: string): Member | undefined {
    return this.members.find(({ id }) => this.presences.get(id)?.connection?.id === connectionId);
  }

  private presenceOf({ id }: Member, nowMs: number): Presence {
    let presence = this.presences.get(id);
    if (!presence) {
      presence = {
        connection: null,
        heardMs: nowMs,
        playing: null,
        delayMs: 0,
        emotedMs: -Infinity,
      };
      this.presences.set(id, presence);
    }
    return presence;
  }
}

export function refuse(connection: Connection, refusal: Refusal): void {
  connection.send({ type: "refused", refusal });
}
