import { expect, test } from "vitest";
import { causeOfFall } from "../../../host/games/bomber-friends/view/words.ts";

test.each([
  [0b0000, "Squashed!"],
  [0b0001, "Your own bomb!"],
  [0b0010, "Bruno's bomb!"],
  [0b0101, "Pip's bomb!"],
])("a fall that is blamed on seats %d is explained as %s", (blamed, words) => {
  expect(causeOfFall(0, blamed)).toBe(words);
});
