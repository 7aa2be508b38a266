import { expect, test } from "vitest";
import { arrange, hertzOf } from "../../host/audio/song.ts";
import * as bomberFriends from "../../host/games/bomber-friends/view/sound/music.ts";
import * as shapezMini from "../../host/games/shapez-mini/view/sound/music.ts";
import * as socketBot from "../../host/games/socket-bot/view/sound/music.ts";
import * as spaceRescue from "../../host/games/space-rescue/view/sound/music.ts";
import * as theFactory from "../../host/games/the-factory/view/sound/music.ts";

test("notes have their concert pitches", () => {
  expect(["A4", "C4", "Bb2", "F#5"].map((note) => hertzOf(note).toFixed(1))).toEqual([
    "440.0",
    "261.6",
    "116.5",
    "740.0",
  ]);
});

test.each(
  [bomberFriends, shapezMini, socketBot, spaceRescue, theFactory]
    .flatMap(Object.entries)
    .flatMap(([name, songs]) => [songs].flat().map((song) => [name, song])),
)("every track of %s fits its 24 bars", (_, song) => {
  const lengths = arrange(song).map((steps) => steps.length);
  expect(Math.max(...lengths)).toBe(24 * 8);
  expect(lengths.filter((length) => (24 * 8) % length > 0)).toEqual([]);
});
