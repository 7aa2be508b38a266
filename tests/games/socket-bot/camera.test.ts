import { expect, test } from "vitest";
import { arrowTo, placeCameras } from "../../../host/games/socket-bot/view/scene/camera.ts";

const ROOM = { width: 24, height: 13 };
const aim = (width, height, focus, mode = "play") =>
  placeCameras(ROOM, { width, height, pixelRatio: 1 }, mode, focus);

test.each([
  { x: 1, y: 1 },
  { x: 23, y: 12 },
])("an upright phone shows the whole room above the bot, who is at %j", (bot) => {
  const { camera, inset } = aim(390, 844, bot);
  expect(inset.origin.x).toBeGreaterThanOrEqual(0);
  expect(inset.origin.x + ROOM.width * inset.scale).toBeLessThanOrEqual(390);
  const y = camera.origin.y + bot.y * camera.scale;
  expect(y).toBeGreaterThan(inset.origin.y + ROOM.height * inset.scale + camera.scale);
  expect(y).toBeLessThan(844);
});

test("the inset of a short phone is below both rows of buttons for fingers", () => {
  const screen = { width: 390, height: 664, pixelRatio: 1 };
  const { inset } = placeCameras(ROOM, screen, "play", { x: 1, y: 1 }, 59);
  expect(inset.origin.y).toBeGreaterThanOrEqual(2 * 59);
});

test("a window that shows the whole room, or has no height to spare, has no inset", () => {
  const bot = { x: 5, y: 5 };
  const placed = [aim(1280, 720, bot), aim(844, 390, bot), aim(390, 844, bot, "map")];
  expect(placed.map(({ inset }) => inset)).toEqual([null, null, null]);
});

test("a hint beyond the window's edge has an arrow, and one within it has none", () => {
  const { camera } = aim(390, 844, { x: 1, y: 11.5 });
  const arrowAt = (x) => arrowTo(ROOM, 11 * ROOM.width + x, camera, { width: 390, height: 844 });
  expect(arrowAt(3)).toBeNull();
  expect(arrowAt(22)).toMatchObject({ x: 390 - 0.7 * camera.scale, angle: 0 });
});

test.each([
  [844, 390],
  [750, 340],
])("at %i×%i a whole room is on the screen, below the buttons for fingers", (width, height) => {
  const room = { width: 14, height: 8 };
  const screen = { width, height, pixelRatio: 1 };
  const { origin, scale } = placeCameras(room, screen, "play", { x: 1, y: 1 }, 55).camera;
  expect(origin.y).toBeGreaterThanOrEqual(50);
  expect(origin.y + room.height * scale).toBeLessThanOrEqual(height);
});
