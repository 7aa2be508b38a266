import { label } from "../art/signs.ts";
import type { Easel } from "../scene/easel.ts";

/** A digit at a time, since there are too many numbers to bake. */
export function drawNumber(
  easel: Easel,
  amount: number,
  x: number,
  y: number,
  size: number,
  colour: string,
  align: "left" | "center" | "right",
): void {
  const digits = [...String(amount)];
  const pitch = size * 0.6;
  const left = x - digits.length * pitch * { left: 0, center: 0.5, right: 1 }[align];
  digits.forEach((digit, place) =>
    easel.draw(label(digit, size, colour, "center"), left + (place + 0.5) * pitch, y),
  );
}
