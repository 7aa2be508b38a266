// The example of docs/adding-a-game.md. It is not in the registry, and so not in the arcade.

import type { Manifest } from "../../contract/manifest.ts";
import { type Controls, PAD } from "../../input/controls.ts";

export const CONTROLS = {
  up: { label: "Run", keys: [["ArrowUp", "KeyW"]], pad: [PAD.up] },
  down: { label: "Run", keys: [["ArrowDown", "KeyS"]], pad: [PAD.down] },
  left: { label: "Run", keys: [["ArrowLeft", "KeyA"]], pad: [PAD.left] },
  right: { label: "Run", keys: [["ArrowRight", "KeyD"]], pad: [PAD.right] },
} satisfies Controls;

export const cheeseRun: Manifest = {
  id: "cheese-run",
  title: "Cheese Run",
  tagline: "Raid the pantry. Mind the cat.",
  livery: "sun",
  controls: CONTROLS,
  touch: { buttons: [], hasDiagonals: false },
  isAction: true,
  modes: [{ id: "raid", title: "Raid", blurb: "One mouse, one cat" }],
  loadLogic: async (kernels) => (await import("./rules/index.ts")).createLogic(kernels),
  loadFront: async () => (await import("./view/index.tsx")).front,
};
