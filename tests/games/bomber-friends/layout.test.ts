import { expect, test } from "vitest";
import { CARD, layOut } from "../../../host/games/bomber-friends/view/layout.ts";

test.each([
  [390, 844],
  [360, 640],
  [844, 390],
  [820, 1180],
])("at %i×%i the cards are on the screen and clear of the thumbs", (width, height) => {
  const thumbRoom = 130;
  const { cards, cardScale } = layOut(width, height, true, thumbRoom);
  expect(CARD.width * cardScale).toBeGreaterThan(50);
  for (const { x, y } of cards) {
    expect(Math.min(x, y)).toBeGreaterThanOrEqual(0);
    expect(x + CARD.width * cardScale).toBeLessThanOrEqual(width);
    expect(y + CARD.height * cardScale).toBeLessThanOrEqual(height - thumbRoom + 1);
  }
});
