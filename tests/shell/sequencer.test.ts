import { expect, test, vi } from "vitest";
import { Sequencer } from "../../host/audio/sequencer.ts";

const heard = vi.hoisted(() => []);
vi.mock("../../host/audio/voice.ts", () => ({
  playSound: (_, [hertz], time) => heard.push(`${hertz} at ${time}`),
}));

const OUTPUT = { context: { currentTime: 0 } };
const scale = () => ({ instrument: (hertz) => [hertz], steps: "A2 A3 A4 A5" });
const songOf = (track) => ({ stepsPerMinute: 60, tracks: [track] });

test("another arrangement takes over in step, and another song starts from its top", () => {
  const track = scale();
  const first = new Sequencer(songOf(track));
  first.scheduleUntil(OUTPUT, 2);
  expect(heard.splice(0)).toEqual(["110 at 0", "220 at 1"]);

  new Sequencer(songOf(track), first).scheduleUntil(OUTPUT, 3);
  expect(heard.splice(0)).toEqual(["440 at 2"]);
  new Sequencer(songOf(scale()), first).scheduleUntil(OUTPUT, 1);
  expect(heard.splice(0)).toEqual(["110 at 0"]);
});
