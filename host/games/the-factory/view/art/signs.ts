// Words and marks that float in the world or sit in the HUD.

import { INK, PAPER, RAMPS } from "../../../../gfx/palette.ts";
import { outline, oval, star } from "../../../../gfx/shapes.ts";
import { around } from "../../../../gfx/sprite.ts";
import { figures } from "./figure.ts";

export const dizzyStar = figures(around(15), (brush) =>
  brush.flat(star(0, 0, 11, 5.5), RAMPS.sun.base, 2),
);

export const thought = figures(around(30, 40), (brush, mark: "!" | "?" | "…") => {
  const colours = { "!": RAMPS.cherry.base, "?": RAMPS.sun.base, "…": PAPER };
  brush.text(mark, 0, 0, { size: mark === "!" ? 58 : 42, colour: colours[mark] });
});

export const label = figures(
  (words: string, size: number, _colour: string, align: CanvasTextAlign) => {
    const [width, margin] = [words.length * size * 0.66, size * 0.4];
    const left = align === "left" ? 0 : align === "right" ? width : width / 2;
    return {
      left: left + margin,
      right: width - left + margin,
      top: size * 0.7,
      bottom: size * 0.8,
    };
  },
  (brush, words, size, colour, align) => brush.text(words, 0, 0, { size, colour, align }),
);

export const pointer = figures(around(28), (brush, colour: string) =>
  brush.flat(outline("M-14-17 20 0-14 17-6 0Z"), colour, 3.5),
);

export const crosshair = figures(around(26), (brush) => {
  brush.cord(outline("M-20 0H-11M11 0H20M0-20V-11M0 11V20"), PAPER, 4, 2.5);
  brush.flat(oval(0, 0, 2.5), RAMPS.aqua.base, 2, INK);
});
