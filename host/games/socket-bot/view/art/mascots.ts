import type { Brush } from "../../../../gfx/brush.ts";
import { AT_EASE, paintBot } from "./bot.ts";
import { paintLamp, paintSource } from "./devices.ts";
import { LEVEL, paintLoosePanel, paintSocket, paintWire } from "./wires.ts";

/** The bot has just put in the panel that lights the lamp. */
export function paintMascots(brush: Brush): void {
  const row: readonly (() => void)[] = [
    () => paintSource(brush, 0),
    () => {
      paintSocket(brush, LEVEL);
      paintLoosePanel(brush, LEVEL, LEVEL);
    },
    () => paintLamp(brush, true),
  ];
  brush.at({ x: -20, y: -42, scale: 0.72 }, () => {
    for (const x of [50, 150, 200]) brush.at({ x }, () => paintWire(brush, LEVEL, LEVEL));
    row.forEach((paint, place) => brush.at({ x: place * 122 }, paint));
  });
  brush.at({ x: -128, scale: 1.05 }, () =>
    paintBot(brush, {
      ...AT_EASE,
      lean: 0.14,
      aerial: -0.3,
      springs: 1,
      mood: "glad",
      neck: 6,
    }),
  );
}
