import { expect, test } from "vitest";
import { Switches } from "../../host/input/switches.ts";

function seenOverTicks(changes, ticks) {
  const switches = new Switches();
  for (const isDown of changes) switches.set("key", isDown);
  return Array.from(
    { length: ticks },
    () => (switches.nextTick(), Number(switches.downSince("key") > 0)),
  ).join("");
}

test("a tap shorter than a tick is down for one tick", () => {
  expect(seenOverTicks([true, false], 3)).toBe("100");
});

test("a double tap within a tick is two presses", () => {
  expect(seenOverTicks([true, false, true, false], 5)).toBe("10100");
});

test("auto-repeat is one press", () => {
  expect(seenOverTicks([true, true, true], 3)).toBe("111");
});

test("a flood of changes is cut short, and ends as the key is", () => {
  const flood = Array.from({ length: 101 }, (_, change) => change % 2 === 0);
  expect(seenOverTicks(flood, 6)).toBe("101111");
  expect(seenOverTicks([...flood, false], 6)).toBe("101000");
});

test("of two keys pressed within a tick, the later counts as later", () => {
  const switches = new Switches();
  for (const [name, isDown] of [
    ["a", true],
    ["a", false],
  ])
    switches.set(name, isDown);
  for (let tick = 0; tick < 2; tick++) switches.nextTick();
  switches.set("b", true);
  switches.set("a", true);
  switches.nextTick();
  expect(switches.downSince("a")).toBeGreaterThan(switches.downSince("b"));
});

test("releasing all forgets pending presses too", () => {
  const switches = new Switches();
  switches.set("key", true);
  switches.releaseAll();
  switches.nextTick();
  expect(switches.downSince("key")).toBe(0);
});
