import { expect, test } from "vitest";
import { MAX_WATCHERS } from "../../host/net/limits.ts";
import { destinationOf } from "../../host/net/links.ts";
import { planOf } from "../../host/net/room-client.ts";
import { TickLog } from "../../host/relay/tick-log.ts";
import {
  bomber,
  confirmedOf,
  finishMatch,
  NEAR,
  playAsBot,
  rescue,
  roomOf,
  startMatch,
} from "./support.ts";

const near = (count) => Array(count).fill(NEAR);
const seatsIn = ({ client }) =>
  client.room.members.map(({ people }) => people.map(({ seat }) => seat));

function ask(network, { client }, request) {
  client.send(request);
  network.runFor(300);
}
const sit = (...seats) => ({
  type: "sit",
  people: seats.map((seat) => ({ name: "", seat })),
  isWatching: false,
});
const READY = { type: "ready", isReady: true };

test("people take the free seats as they come, then watch, and then the room is full", async () => {
  const network = await roomOf(bomber, near(8 + MAX_WATCHERS + 1));
  expect(seatsIn(network.devices[0]).flat()).toEqual([
    ...Array(8).keys(),
    ...Array(MAX_WATCHERS).fill(null),
  ]);
  expect(network.devices.at(-1).client.failure).toBe("full");
  network.devices[1].client.leave();
  network.runFor(300);
  expect(seatsIn(network.devices[0]).flat().slice(0, 9)).toEqual([0, 2, 3, 4, 5, 6, 7, 1, null]);
});

test("a seat that is taken cannot be had, and two people on one device get two", async () => {
  const network = await roomOf(bomber, near(2));
  const [one, other] = network.devices;
  ask(network, other, sit(0));
  ask(network, one, sit(3, 3));
  expect(seatsIn(one)).toEqual([[3, 0], [1]]);
  startMatch(network);
  expect(confirmedOf(one).options.seats.slice(0, 4)).toEqual(["human", "human", "empty", "human"]);
  expect(one.client.peer.setup.seats).toEqual([0, 3]);
});

test("only the owner changes the settings or starts early, and bad settings fall back to a new room's", async () => {
  const network = await roomOf(bomber, near(2));
  const [owner, guest] = network.devices;
  const { settings } = owner.client.room;
  for (const request of [{ type: "settings", settings: "{}" }, READY, { type: "start" }])
    ask(network, guest, request);
  expect(owner.client.room).toMatchObject({ settings, match: null });
  ask(network, guest, { type: "ready", isReady: false });
  for (const request of [{ type: "settings", settings: "{" }, READY, { type: "start" }])
    ask(network, owner, request);
  expect(confirmedOf(guest).options.seats.slice(0, 4)).toEqual([
    "human",
    "normal",
    "empty",
    "empty",
  ]);
});

test("the owner's quick changes each go on from the last, though the relay's copies come late", async () => {
  const network = await roomOf(bomber, [{ delayMs: 300, jitterMs: 0 }, NEAR]);
  const [owner, guest] = network.devices.map(({ client }) => client);
  const settingsOn = (client) => client.settingsOf(client.room);
  for (let seat = 0; seat < 8; seat++) {
    const settings = settingsOn(owner);
    owner.changeSettings({ ...settings, bots: settings.bots.with(seat, "hard") });
    network.runFor(150);
  }
  network.runFor(1000);
  for (const client of [owner, guest])
    expect(settingsOn(client).bots).toEqual(Array(8).fill("hard"));
});

test("a former owner follows the new one's settings", async () => {
  const network = await roomOf(bomber, near(2));
  const [first, second] = network.devices.map(({ client }) => client);
  const chooseStage = (client, stage) => {
    client.changeSettings({ ...client.settingsOf(client.room), stage });
    network.runFor(300);
  };
  chooseStage(first, 1);
  network.devices[0].link.reopen(9000);
  network.runFor(12_000);
  chooseStage(second, 2);
  expect(first.settingsOf(first.room).stage).toBe(2);
});

test("a match starts when all are ready or, with `players`, when that many are", async () => {
  const startedBy = async (players) => {
    const network = await roomOf(bomber, near(3), { players });
    return (
      1 + network.devices.findIndex((device) => (ask(network, device, READY), device.client.peer))
    );
  };
  expect(await Promise.all([undefined, 1, 2, 4].map(startedBy))).toEqual([3, 1, 2, 0]);
});

test("the room passes on at once when its owner leaves, and not during a reload", async () => {
  const network = await roomOf(bomber, near(3));
  const [first, second, third] = network.devices;
  first.client.close();
  network.runFor(3000);
  const again = await network.add(NEAR, { key: first.client.key });
  expect(second.client.room.owner).toBe(again.client.me.id);
  again.client.leave();
  network.runFor(300);
  expect(third.client.room.owner).toBe(second.client.me.id);
  second.client.close();
  network.runFor(9000);
  expect(third.client.room.owner).toBe(third.client.me.id);
});

test("a latecomer watches, and sits down at the next match; the room keeps a tally", async () => {
  const network = await roomOf(rescue, near(2));
  startMatch(network);
  playAsBot(network.devices[1], "hard");
  network.runFor(5000);
  const late = await network.add(NEAR);
  expect(late.client.peer.setup.seats).toEqual([]);
  finishMatch(network);
  expect(late.client.room.members.map(({ people }) => people[0].wins)).toEqual([0, 1, 0]);
  startMatch(network);
  expect(late.client.peer.setup.seats).toEqual([2]);
});

test("a player who leaves is a bot for the rest of the match, which ends as usual", async () => {
  const network = await roomOf(rescue, near(2));
  const [one, other] = network.devices;
  startMatch(network);
  one.client.leave();
  finishMatch(network, [other]);
  expect(other.client.peer.confirmed.winners()).toEqual([0]);
  expect(other.client.room.members).toHaveLength(1);
});

test("a match that every player has left is given up when someone else is ready to play", async () => {
  const network = await roomOf(bomber, near(2));
  startMatch(network);
  for (const { client } of network.devices) client.close();
  const late = await network.add(NEAR);
  ask(network, late, READY);
  network.runFor(61_000);
  expect(late.client.room.match.isOver).toBe(true);
});

test("a copied tab takes the place over, and a new one only if the old is closed", async () => {
  const network = await roomOf(bomber, near(1));
  const [{ client: first }] = network.devices;
  const { client: copy } = await network.add(NEAR, { key: first.key });
  const { client: second } = await network.add(NEAR, { formerKey: first.key });
  expect([first.failure, copy.me.id, second.me.id]).toEqual(["replaced", 1, 2]);
  copy.close();
  const { client: heir } = await network.add(NEAR, { formerKey: first.key });
  expect([heir.me.id, heir.key]).toEqual([1, first.key]);
  expect(JSON.stringify(second.room)).not.toContain(first.key);
});

test("emotes reach everyone, at most one a second from each", async () => {
  const heard = [];
  const network = await roomOf(bomber, near(2), {
    setup: (index) => ({ onEmote: (_, emote) => index && heard.push(emote) }),
  });
  for (const emote of [0, 1, 2, 3, 2]) ask(network, network.devices[0], { type: "emote", emote });
  expect(heard).toEqual([0, 2]);
});

test("other rules are refused as a different version", async () => {
  const network = await roomOf(bomber, near(1));
  const newer = { ...bomber, rules: { ...bomber.rules, version: bomber.rules.version + 1 } };
  const { client } = await network.add(NEAR, { loadLogic: async () => newer });
  network.runFor(300);
  expect([client.failure, network.devices[0].client.room.members.length]).toEqual(["version", 1]);
});

test("a room closes ten minutes after it is empty, or after half an hour of nothing", async () => {
  const [empty, idle] = await Promise.all([roomOf(bomber, near(1)), roomOf(bomber, near(1))]);
  empty.devices[0].client.leave();
  for (const [network, minutes] of [
    [empty, 10],
    [idle, 30],
  ]) {
    network.runFor(minutes * 60_000 - 5000);
    expect(network.rooms.size).toBe(1);
    network.runFor(10_000);
    expect(network.rooms.size).toBe(0);
  }
  expect(idle.devices[0].client.failure).toBe("idle");
  expect((await empty.add(NEAR)).client.failure).toBe("noRoom");
});

test("addresses name a room however its code is typed, and refuse numbers that the game cannot meet", () => {
  expect(destinationOf("#/room/bcdf-ghjk/")).toEqual({ code: "BCDFGHJK" });
  expect(destinationOf("#/room/BCDF%20GHJK")).toEqual({ code: "BCDFGHJK" });
  const planFor = (query) => () =>
    planOf(bomber, destinationOf(`#/online/bomber-friends?${query}`));
  expect(planFor("players=9")).toThrow("players must be from 1 to 8, not 9");
  expect(planFor("players=0")).toThrow("players must be a whole number from 1");
  expect(planFor("rounds=6")).toThrow("rounds must be from 1 to 5, not 6");
  expect(planFor("rounds=x")).toThrow("rounds must be a whole number");
});

test("an owner who never gets ready holds the others up for only fifteen seconds", async () => {
  const network = await roomOf(bomber, near(3));
  const [, one, other] = network.devices;
  for (const device of [one, other]) ask(network, device, READY);
  network.runFor(14_000);
  ask(network, one, { type: "start" });
  expect(one.client.room.match).toBeNull();
  network.runFor(1500);
  ask(network, one, { type: "start" });
  expect(confirmedOf(other).options.seats.slice(0, 4)).toEqual([
    "empty",
    "human",
    "human",
    "empty",
  ]);
});

test("the link, opened again, gives back the seat of a tab that is hidden or has gone silent", async () => {
  const network = await roomOf(bomber, near(2));
  const [asleep, hidden] = network.devices;
  asleep.link.stalledUntilMs = Infinity;
  network.runFor(3500);
  const woken = await network.add(NEAR, { formerKey: asleep.client.key });
  startMatch(network, [woken, hidden]);
  hidden.isHidden = true;
  network.runFor(1500);
  const reopened = await network.add(NEAR, { formerKey: hidden.client.key });
  expect([woken, reopened].map(({ client }) => client.peer.setup.seats)).toEqual([[0], [1]]);
});

test("after a restart, one who slept through the match's start does not undo it", async () => {
  const network = await roomOf(bomber, near(1), { players: 2 });
  const [asleep] = network.devices;
  asleep.link.reopen(Infinity);
  const players = [await network.add(NEAR), await network.add(NEAR)];
  startMatch(network, players);
  network.runFor(3000);
  const { peer } = players[0].client;
  network.restartRelay();
  asleep.link.reopen(0);
  network.runFor(5000);
  expect([players[0].client.peer === peer, players[0].client.me.isPlaying]).toEqual([true, true]);
});

test("commands that pile up while the clock stands still are capped", () => {
  const log = new TickLog();
  for (let sent = 0; sent < 200_000; sent++) log.add(1, 0, [[0, "0"]]);
  log.setRunning(true, 0);
  expect(log.close(40)).toMatchObject({ rows: [[0, { length: 256 }]], acks: [[1, 0]] });
});
