import { expect, test } from "vitest";
import { CATALOGUE } from "../../../host/games/shapez-mini/rules/contracts/catalogue.ts";
import { badgeAt } from "../../../host/games/shapez-mini/view/scene/badges.ts";
import { MapCamera, MIDDLE } from "../../../host/games/shapez-mini/view/scene/camera.ts";
import { homeFor, shownAreaOf } from "../../../host/games/shapez-mini/view/scene/plot-view.ts";
import { toScreen } from "../../../host/gfx/camera.ts";
import { roomBesideResults } from "../../../host/shell/play/results-layout.ts";

const SCREENS = [
  [1280, 720],
  [844, 390],
  [390, 664],
  [320, 568],
];
/** On an upright phone of 390 by 664. */
const VIEWS = { left: 320, top: 56, right: 382, bottom: 340 };
const TOOLBAR = { left: 4, top: 420, right: 386, bottom: 656 };

function cameraOn(width, height, contract) {
  const camera = new MapCamera();
  if (contract) camera.home = homeFor(contract, { width, height, pixelRatio: 1 });
  camera.fit(width, height, 1);
  return camera;
}

/** By how many pixels a plot and its labels reach out of the top left part of the screen. */
function overhangOf(camera, contract, room) {
  const { left, top, right, bottom } = shownAreaOf(contract);
  const [from, to] = [
    toScreen(camera, { x: left, y: top }),
    toScreen(camera, { x: right, y: bottom }),
  ];
  return Math.max(-from.x, -from.y, to.x - room.width, to.y - room.height);
}

test.each(SCREENS)(
  "at %i by %i, every plot shows whole, at first and beside its results",
  (width, height) => {
    const room = roomBesideResults({ width, height }, { goesOnFromSaves: true });
    for (const { contract } of CATALOGUE) {
      const camera = cameraOn(width, height, contract);
      expect(overhangOf(camera, contract, camera), contract.name).toBeLessThan(camera.tile / 10);
      camera.showWithin(shownAreaOf(contract), room);
      camera.advance(0, true);
      expect(overhangOf(camera, contract, room), contract.name).toBeLessThan(1);
    }
  },
);

test.each([
  ["far to the right", { x: 40, y: -3 }, { x: 280, y: 230 }],
  ["far down", { x: 0, y: 40 }, { x: 195, y: 380 }],
  ["under the toolbar", { x: 0, y: 5 }, { x: 195, y: 380 }],
])("the badge of a place %s is beside the HUD", (_, { x, y }, pixel) => {
  const camera = Object.assign(cameraOn(390, 664), { covered: [VIEWS, TOOLBAR] });
  const badge = { kind: "ore", shows: "r", target: { x: MIDDLE.x + x, y: MIDDLE.y + y } };
  expect(badgeAt(camera, [badge], pixel)).toBe(badge);
});

test("a cell that is brought into view is not left under the HUD", () => {
  const camera = Object.assign(cameraOn(390, 664), { covered: [VIEWS, TOOLBAR] });
  const cell = { x: MIDDLE.x + 7, y: MIDDLE.y - 3 };
  camera.reveal(cell);
  camera.advance(0, true);
  expect(toScreen(camera, { x: cell.x + 1, y: cell.y }).x).toBeCloseTo(
    VIEWS.left - camera.tile / 2,
    0,
  );
});

test("the hub, which a narrow screen pushes aside for the circles, goes down below the views", () => {
  const camera = Object.assign(cameraOn(390, 664), { covered: [VIEWS] });
  camera.reveal({ x: MIDDLE.x - 7, y: MIDDLE.y });
  camera.uncover(MIDDLE, 2);
  camera.advance(0, true);
  expect(toScreen(camera, { x: MIDDLE.x - 7, y: MIDDLE.y }).x).toBe(camera.tile);
  expect(toScreen(camera, MIDDLE).y - 2 * camera.tile).toBe(VIEWS.bottom);
});
