import { describe, expect, test } from "vitest";
import { CARD, layOut } from "../../../host/games/bomber-friends/view/layout.ts";
import {
  launchOf,
  LINE_UP,
  objectionTo,
} from "../../../host/games/bomber-friends/view/menus/line-up.ts";

describe("a line-up", () => {
  const lineUp = (sitters, more) => ({ ...LINE_UP.initial, sitters, ...more });
  const keys = (index) => ({ kind: "keys", index });

  test("two on the keyboard get a side each, and one alone gets both", () => {
    expect(launchOf(lineUp(["keys-2", "easy", "keys-1", "empty"])).players).toEqual([
      [keys(1)],
      [keys(0)],
    ]);
    expect(launchOf(lineUp(["pad-3", "keys-1", "hard", "empty"]))).toMatchObject({
      options: { seats: ["human", "human", "hard", "empty"] },
      players: [[{ kind: "pad", index: 2 }], [keys(0), keys(1)]],
    });
  });

  test("it cannot start with one side, or without its gamepads", () => {
    const objection = (...args) => objectionTo(lineUp(...args), (index) => index === 0);
    expect(objection(["pad-1", "easy", "empty", "empty"])).toBeNull();
    expect(objection(["pad-2", "easy", "empty", "empty"])).toMatch(/gamepad 2/);
    expect(objection(["keys-1", "empty", "empty", "empty"])).toMatch(/at least two/);
    expect(objection(["keys-1", "easy", "empty", "empty"], { hasTeams: true })).toMatch(
      /Each team/,
    );
  });
});

test.each([
  [1280, 720],
  [1024, 768],
  [800, 800],
  [1170, 2532],
  [2532, 1170],
  [3440, 1440],
  [320, 240],
])(
  "at %d×%d the arena and the cards are all on screen, and none covers another",
  (width, height) => {
    const { tile, origin, cards, cardScale } = layOut(width, height, true);
    const boxes = [
      [origin.x - tile / 2, origin.y - tile / 2, 17 * tile, 13 * tile],
      ...cards.map(({ x, y }) => [x, y, CARD.width * cardScale, CARD.height * cardScale]),
    ];
    expect(Number.isInteger(tile)).toBe(true);
    for (const [index, [x, y, w, h]] of boxes.entries()) {
      expect(Math.min(x, y, width - x - w, height - y - h)).toBeGreaterThanOrEqual(-1);
      const overlapping = boxes
        .slice(index + 1)
        .filter(([X, Y, W, H]) => x < X + W && X < x + w && y < Y + H && Y < y + h);
      expect(overlapping).toEqual([]);
    }
  },
);
