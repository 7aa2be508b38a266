// Steers the menus with the arrow keys and with gamepads.

import { PAD } from "../input/controls.ts";
import { readPads } from "../input/pads.ts";
import { moveFocus, type Way } from "../ui/focus.ts";
import type { Spotlight } from "./spotlight.ts";

const WAYS: Partial<Record<string, Way>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

export function steerMenus(spotlight: Spotlight): void {
  addEventListener("keydown", (event) => {
    const way = WAYS[event.code];
    if (spotlight.isPlaying) return;
    // A key still held from play must not press whatever button appears under it.
    if (event.repeat && ["Space", "Enter"].includes(event.code)) event.preventDefault();
    if (way && !event.altKey && !isForField(way) && moveFocus(way)) event.preventDefault();
  });

  let before = readPads();
  const poll = (): void => {
    const now = readPads();
    now.forEach((down, pad) => {
      for (const button of down) if (!before[pad].has(button)) onPadPress(button, spotlight);
    });
    before = now;
    requestAnimationFrame(poll);
  };
  poll();
}

/** Left and right belong to a slider or a text field that has the focus. */
function isForField(way: Way): boolean {
  return document.activeElement instanceof HTMLInputElement && (way === "left" || way === "right");
}

function onPadPress(button: number, { isPlaying }: Spotlight): void {
  const focused = document.activeElement ?? document.body;
  if (button === PAD.start || (button === PAD.b && !isPlaying)) {
    focused.dispatchEvent(new KeyboardEvent("keydown", { code: "Escape", bubbles: true }));
  }
  if (isPlaying) return;
  if (button === PAD.a && focused instanceof HTMLElement) focused.click();

  const way = (["up", "down", "left", "right"] as const).find((name) => PAD[name] === button);
  if (!way) return;
  if (focused instanceof HTMLInputElement && focused.type === "range" && isForField(way)) {
    focused.stepUp(way === "left" ? -1 : 1);
    focused.dispatchEvent(new Event("input", { bubbles: true }));
  } else {
    moveFocus(way);
  }
}
