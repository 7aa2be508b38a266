import { expect, test, vi } from "vitest";
import { Effects } from "../../../host/games/bomber-friends/view/effects/effects.ts";
import { drawBanners } from "../../../host/games/bomber-friends/view/hud/banners.ts";
import { createSoundtrack } from "../../../host/games/bomber-friends/view/sound/soundtrack.ts";
import { cellOf, emptyArena } from "./sandbox.ts";

const [PERSON, BOT] = [0, 1];
const [AWNING, SAND] = [7, 5];

/** What an event shows in Castle Cove, with both bombers at this column of row 3. */
function shownAt(column, event) {
  const game = emptyArena({ arena: "cove", seats: ["human", "easy", "empty", "empty"] });
  game.put(column, 3, PERSON).put(column, 3, BOT);
  const effects = new Effects();
  const burst = vi.spyOn(effects.particles, "burst");
  effects.onEvent({ ...event, cell: cellOf(column, 3) }, game.round);
  return { bursts: burst.mock.calls.length, labels: effects.labels.length };
}

const NOTHING = { bursts: 0, labels: 0 };

test.each([
  { type: "bombKicked" },
  { type: "bombThrown" },
  { type: "bombBounced" },
  { type: "bombStopped" },
  { type: "collected", seat: BOT, powerUp: "flame" },
  { type: "cursed", seat: BOT, curse: "sluggish" },
])("$type shows in the open, and not through an awning", (event) => {
  expect(shownAt(SAND, event)).not.toEqual(NOTHING);
  expect(shownAt(AWNING, event)).toEqual(NOTHING);
});

test.each([
  { type: "collected", seat: PERSON, powerUp: "flame" },
  { type: "cursed", seat: PERSON, curse: "sluggish" },
])("a person under an awning is still told when $type", (event) => {
  expect(shownAt(AWNING, event)).toEqual({ bursts: 0, labels: 1 });
});

test("a sound comes from the side that it is seen on, also where the arena is turned", () => {
  const { match } = emptyArena();
  const event = { type: "bombDropped", seat: 0, cell: cellOf(1, 11) };
  const panOf = (isTurned) =>
    createSoundtrack(false, null, () => isTurned).cueFor(event, match).pan;
  expect([false, true].map((isTurned) => Math.sign(panOf(isTurned)))).toEqual([-1, 1]);
});

test("long words stay within a narrow arena", () => {
  const { match } = emptyArena();
  const narrow = { ...match, round: { ...match.round, grid: { columns: 9, rows: 11 } } };
  const effects = Object.assign(new Effects(), { now: 0.5, suddenDeathAt: 0 });
  effects.labels.push({ x: 1, y: 1, at: 0, style: "loud", words: "Wilhelmina Wombat's bomb!" });
  const reaches = [];
  const brush = {
    x: 0,
    legible: (size) => size,
    textWidth: (words, size) => (words.length * size) / 2,
    at: ({ x = 0 }, paint) => ((brush.x = x), paint()),
    text: (words, _x, _y, { size, room = Infinity }) =>
      reaches.push(Math.abs(brush.x) + Math.min(room, brush.textWidth(words, size)) / 2),
  };
  drawBanners(brush, narrow, effects, 5);
  expect(reaches).toEqual([350, 400]);
});
