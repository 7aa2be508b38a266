import { expect, test } from "vitest";
import { watchPointer } from "../../host/input/pointer.ts";

/** A canvas at pixel ratio 2 whose corner is at (10, 20) on the page. */
function watchedCanvas() {
  const canvas = Object.assign(new EventTarget(), {
    width: 200,
    height: 100,
    getBoundingClientRect: () => ({ left: 10, top: 20, width: 100, height: 50 }),
    setPointerCapture: () => undefined,
  });
  const life = new AbortController();
  const samples = [];
  watchPointer(
    canvas,
    ({ kind, x, y, buttons, scroll }) => samples.push([kind, x, y, buttons, scroll]),
    life.signal,
  );
  const send = (type, fields) =>
    canvas.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), fields));
  return { send, samples, life };
}

const at = (clientX, clientY, buttons = 1) => ({ clientX, clientY, buttons });

test("a fast drag reports every position, in the canvas's own pixels", () => {
  const { send, samples } = watchedCanvas();
  send("pointerdown", at(10, 20));
  send("pointermove", { ...at(60, 45), getCoalescedEvents: () => [at(30, 25), at(60, 45)] });
  send("pointerup", at(60, 45, 0));
  expect(samples).toEqual([
    ["down", 0, 0, 1, 0],
    ["move", 40, 10, 1, 0],
    ["move", 100, 50, 1, 0],
    ["up", 100, 50, 0, 0],
  ]);
});

test("the wheel is the game's, unless it is zooming the page", () => {
  const { send, samples } = watchedCanvas();
  const wheel = { ...at(10, 20, 0), deltaY: 120 };
  expect([send("wheel", wheel), send("wheel", { ...wheel, ctrlKey: true })]).toEqual([false, true]);
  expect(samples[0]).toEqual(["wheel", 0, 0, 0, 120]);
});

test("nothing is reported once the game has gone", () => {
  const { send, samples, life } = watchedCanvas();
  life.abort();
  send("pointerdown", at(10, 20));
  expect(samples).toEqual([]);
});
