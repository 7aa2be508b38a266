import { expect, onTestFinished, test, vi } from "vitest";
import { CONTROLS } from "../../../host/games/shapez-mini/index.ts";
import { Panel } from "../../../host/games/shapez-mini/view/menus/panel.tsx";
import { BUSY_SONG, QUIET_SONG } from "../../../host/games/shapez-mini/view/sound/music.ts";
import { ShapezView } from "../../../host/games/shapez-mini/view/view.ts";
import { rebind } from "../../../host/input/rebinding.ts";
import { useKey } from "../../../host/ui/use-key.ts";
import { Bench } from "./bench.ts";

vi.mock("../../../host/ui/use-key.ts", () => ({ useKey: vi.fn() }));

test("a panel is closed by the key that the player has bound to it", () => {
  const closingKey = () => {
    Panel({ desk: { panel: "upgrades" }, title: "Upgrades", children: null });
    return vi.mocked(useKey).mock.lastCall[0];
  };
  expect(closingKey()).toBe("KeyU");
  onTestFinished(() => rebind(CONTROLS, {}));
  rebind(CONTROLS, { upgrades: { keys: ["KeyK"], pad: null } });
  expect(closingKey()).toBe("KeyK");
});

test("after a seek back, the band does not play for a delivery that is still to come", () => {
  const view = new ShapezView({ speaker: { play() {} }, live: null, isAttract: false });
  const [earlier, later] = [0, 600].map((ticks) => new Bench().run(ticks).factory);
  view.onEvent({ type: "progressed" }, later);
  expect(view.cues.songFor(later)).toBe(BUSY_SONG);
  view.reset();
  expect(view.cues.songFor(earlier)).toBe(QUIET_SONG);
});
