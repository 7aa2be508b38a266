import type { Manifest } from "../../contract/manifest.ts";
import { type Controls, MOUSE, PAD } from "../../input/controls.ts";

export const CONTROLS = {
  up: { label: "Move", keys: [["KeyW", "ArrowUp"]], pad: [PAD.up] },
  left: { label: "Move", keys: [["KeyA", "ArrowLeft"]], pad: [PAD.left] },
  down: { label: "Move", keys: [["KeyS", "ArrowDown"]], pad: [PAD.down] },
  right: { label: "Move", keys: [["KeyD", "ArrowRight"]], pad: [PAD.right] },
  fire: { label: "Fire", keys: [[MOUSE.left, "KeyJ"]], pad: [PAD.rightTrigger] },
  roll: { label: "Roll", keys: [["Space"]], pad: [PAD.leftBumper, PAD.a] },
  kick: { label: "Kick", keys: [[MOUSE.right, "KeyE"]], pad: [PAD.rightBumper, PAD.x] },
  slow: { label: "Slow", keys: [["ShiftLeft", "ShiftRight"]], pad: [PAD.leftTrigger] },
  swap: { label: "Swap", keys: [["KeyQ"]], pad: [PAD.y] },
} satisfies Controls;

export const theFactory: Manifest = {
  id: "the-factory",
  title: "The Factory",
  tagline: "Shoot, roll, kick and slow the clock.",
  livery: "ember",
  controls: CONTROLS,
  modes: [
    { id: "run", title: "Run", blurb: "Ten floors, two bosses, one life" },
    { id: "daily", title: "Daily run", blurb: "The same factory for everyone, today" },
    { id: "intro", title: "Induction", blurb: "Learn the moves in a minute", isUnranked: true },
  ],
  loadLogic: async (kernels) => (await import("./rules/index.ts")).createLogic(kernels),
  loadFront: async () => (await import("./view/index.tsx")).front,
};
