// The small parts that several games' views share.

import { expect, test } from "vitest";
import { areaInView, clampOrigin, toScreen, toWorld } from "../../host/gfx/camera.ts";
import { Interpolator } from "../../host/gfx/interpolator.ts";
import { partsOf } from "../../host/gfx/prompt.ts";
import { LessonQueue } from "../../host/ui/lesson-queue.ts";

test("a body is drawn between its last two positions, unless it is new or has jumped", () => {
  const [walker, jumper, newcomer] = [0, 0, 3].map((x) => ({ x, y: 0 }));
  const motion = new Interpolator(["x", "y"], 10);
  motion.remember([walker, jumper]);
  [walker.x, jumper.x] = [4, 10];
  expect([walker, jumper, newcomer].map((body) => motion.positionOf(body, 0.25).x)).toEqual([
    1, 10, 3,
  ]);
  expect([walker, jumper].map((body) => motion.distanceMoved(body))).toEqual([4, 0]);
});

test("a camera maps both ways, and knows which cells it shows", () => {
  const camera = { origin: { x: -25, y: 10 }, scale: 10 };
  expect(toScreen(camera, { x: 3, y: 1 })).toEqual({ x: 5, y: 20 });
  expect(toWorld(camera, { x: 5, y: 20 })).toEqual({ x: 3, y: 1 });
  expect(areaInView(camera, { width: 50, height: 30 })).toEqual({
    left: 2,
    top: -1,
    right: 8,
    bottom: 2,
  });
});

test("a camera stops at the world's margins, and centres a world that fits", () => {
  expect([50, -300, -999].map((wanted) => clampOrigin(wanted, 1000, 400, [10, 20]))).toEqual([
    10, -300, -620,
  ]);
  expect(clampOrigin(-50, 100, 400, [10, 10])).toBe(150);
});

test("a lesson is shown once, until its time or the next one, and never if it is known", () => {
  const lessons = new LessonQueue();
  lessons.markKnown("walk");
  const shown = ["walk", "kick", "throw", "kick"].map(
    (lesson) => (lessons.teach(lesson, 5), lessons.shownAt(4)),
  );
  expect([...shown, lessons.shownAt(5)]).toEqual([null, "kick", "throw", "throw", null]);
});

test.each(["Space", "[", "]"])("a prompt shows %s as a key, apart from its words", (key) => {
  expect(partsOf(`Hold [${key}][A] to fire`)).toEqual([
    { words: "Hold", isKey: false },
    { words: key, isKey: true },
    { words: "A", isKey: true },
    { words: "to fire", isKey: false },
  ]);
});
