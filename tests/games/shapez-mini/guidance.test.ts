import { expect, test, vi } from "vitest";
import { CATALOGUE } from "../../../host/games/shapez-mini/rules/contracts/catalogue.ts";
import { cornerOf } from "../../../host/games/shapez-mini/rules/contracts/contract.ts";
import { SEAMS } from "../../../host/games/shapez-mini/rules/tuning.ts";
import { lessonFor } from "../../../host/games/shapez-mini/view/hud/lessons.ts";
import { nearMissOf } from "../../../host/games/shapez-mini/view/hud/near-miss.ts";
import {
  OutletWatch,
  unjoinedOutletOf,
} from "../../../host/games/shapez-mini/view/hud/outlet-watch.ts";
import { NEAR_FROM } from "../../../host/games/shapez-mini/view/scene/camera.ts";
import { homeFor } from "../../../host/games/shapez-mini/view/scene/plot-view.ts";
import { newOresOf } from "../../../host/games/shapez-mini/view/scene/patches.ts";
import { TestGame, tuning } from "./test-game.ts";

const OUTLET = "Use the cutter's other outlet.";
const ROTATOR = "Turn it with a rotator.";

test.each([
  [3, ["----RuRu"], { key: "----RuRu", remedy: OUTLET }],
  [3, ["----RuRu", "RuRu----"], null],
  [3, ["----CuCu", "RuRuRuRu"], null],
  [4, ["SuSuSuSu"], null],
  [5, ["----CuCu"], { key: "----CuCu", remedy: ROTATOR }],
  [5, ["Cu----Cu"], { key: "Cu----Cu", remedy: ROTATOR }],
  [6, ["----Wu--"], { key: "----Wu--", remedy: ROTATOR }],
])("on level %i, with %j arriving, the near miss is %j", (firstLevel, arriving, expected) => {
  const { factory } = new TestGame({ isSandbox: false, firstLevel });
  expect(nearMissOf(factory, { rateOf: (key) => Number(arriving.includes(key)) })).toEqual(
    expected,
  );
});

test("each ore is pointed to on the first level that needs it", () => {
  expect(Object.fromEntries(newOresOf(tuning))).toEqual({
    3: "RuRuRuRu",
    4: "SuSuSuSu",
    6: "WuWuWuWu",
    7: "r",
    8: "g",
    12: "b",
    19: SEAMS[0],
    20: SEAMS[1],
    23: SEAMS[0],
  });
});

/** Contract 4 wants its shape turned, so a straight belt brings the wrong thing. */
function withStraightBelt(length) {
  const game = new TestGame({ contract: 4 });
  const { x, y } = cornerOf(game.factory.contract);
  const pieces = Array.from({ length }, (_, step) => ({
    kind: "belt",
    facing: 1,
    x: x + step,
    y: y + 1,
  }));
  return game.send({ do: "build", pieces }, { do: "run", speed: 4 });
}

function watch(game, ticks, outlets) {
  for (let tick = 0; tick < ticks; tick++) outlets.look(game.run(1).factory);
}

test("a wrong item in an outlet is shown beside the wanted one, heard once, and forgotten at an edit", () => {
  const [game, onWrongItem] = [withStraightBelt(4), vi.fn()];
  const [inlet, outlet] = game.factory.contract.ports;
  const outlets = new OutletWatch(onWrongItem);
  watch(game, 200, outlets);
  expect(outlets.wrongItem).toMatchObject({ key: inlet.key, outlet: { key: outlet.key } });
  expect(onWrongItem).toHaveBeenCalledOnce();
  watch(game.send({ do: "undo" }), 1, outlets);
  expect(outlets.wrongItem).toBeNull();
});

test("a run with a belt that stops short points at the outlet", () => {
  const lessonOf = (length) => lessonFor(withStraightBelt(length).factory, { type: "none" });
  expect(lessonOf(3).words).toBe("Nothing leads into this outlet.");
  expect(lessonOf(4)).toBeNull();
});

test.each(CATALOGUE.map((entry, index) => ({ ...entry, number: index + 1 })))(
  "contract $number fits across a phone, and its solution leaves no outlet unjoined",
  ({ contract, solution, number }) => {
    expect(
      homeFor(contract, { width: 390, height: 664, pixelRatio: 1 }).across * NEAR_FROM,
    ).toBeLessThan(390);
    const { factory } = new TestGame({ contract: number }).send({ do: "build", pieces: solution });
    expect(unjoinedOutletOf(factory)).toBeUndefined();
  },
);
