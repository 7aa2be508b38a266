import { expect, test } from "vitest";
import { middleOf } from "../../../host/games/space-rescue/view/art/cards.ts";
import { BANK, FACE, layOut } from "../../../host/games/space-rescue/view/layout.ts";

const TALLEST_CARD = { isGood: true, rows: Array(5).fill(["", ""]), total: "0", hasButton: true };

test.each([
  [1280, 720],
  [844, 390],
  [390, 844],
  [820, 1180],
])("at %i×%i a level's figures are on the screen, and leave its board in view", (...size) => {
  const layout = layOut(...size, true);
  const { panel, receipt, isUpright } = layout;
  const middle = middleOf(TALLEST_CARD, layout);
  const [left, top] = [middle.x - BANK.width / 2, 2 * middle.y - receipt.y];
  expect(top).toBeGreaterThan(isUpright ? panel.y + FACE / 2 : 0);
  expect(left).toBeGreaterThan(isUpright ? 0 : panel.x + FACE / 2);
  expect(receipt.y).toBeLessThan(layout.height);
});
