import { expect, onTestFinished, test, vi } from "vitest";
import { CONTROLS } from "../../../host/games/shapez-mini/controls.ts";
import { Panel } from "../../../host/games/shapez-mini/view/hud/panels/panel.tsx";
import { ShapezMiniSoundtrack } from "../../../host/games/shapez-mini/view/sound/soundtrack.ts";
import { BUSY_SONG, QUIET_SONG } from "../../../host/games/shapez-mini/view/sound/music.ts";
import { rebind } from "../../../host/input/rebinding.ts";
import { useKey } from "../../../host/ui/hooks/events.ts";
import { TestGame } from "./test-game.ts";

vi.mock("../../../host/ui/hooks/events.ts", () => ({ useKey: vi.fn() }));

test("a panel is closed by the key that the player has bound to it", () => {
  const closingKey = () => {
    Panel({ game: { hud: { panel: "upgrades" } }, title: "Upgrades", children: null });
    return vi.mocked(useKey).mock.lastCall[0];
  };
  expect(closingKey()).toBe("KeyU");
  onTestFinished(() => rebind(CONTROLS, {}));
  rebind(CONTROLS, { upgrades: { keys: ["KeyK"], pad: null } });
  expect(closingKey()).toBe("KeyK");
});

test("after a seek back, the busy song does not play for a delivery that is still to come", () => {
  const soundtrack = new ShapezMiniSoundtrack({ play() {} });
  const [earlier, later] = [0, 600].map((ticks) => new TestGame().run(ticks).factory);
  soundtrack.onEvent({ type: "progressed" }, later);
  expect(soundtrack.songFor(later)).toBe(BUSY_SONG);
  soundtrack.reset();
  expect(soundtrack.songFor(earlier)).toBe(QUIET_SONG);
});

test("nor does it play on when an edit has started a contract's run again", () => {
  const soundtrack = new ShapezMiniSoundtrack({ play() {} });
  soundtrack.onEvent({ type: "progressed" }, { ticks: 600 });
  soundtrack.onEvent({ type: "edited" }, { ticks: 0 });
  expect(soundtrack.songFor({ speed: 1, ticks: 5 })).toBe(QUIET_SONG);
});
