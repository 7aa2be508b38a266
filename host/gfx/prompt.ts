import type { Brush } from "./brush.ts";
import { faded, INK, PAPER, RAMPS } from "./palette.ts";
import { box, outline, TURN, union } from "./shapes.ts";

/** The display font has no arrows, so these are drawn. */
const ARROWS = ["↑", "→", "↓", "←"];
const KEY = { size: 30, height: 46, padding: 26, gap: 9 };
const PILL = { height: 68, padding: 56 };

interface Part {
  readonly words: string;
  readonly isKey: boolean;
}

/** A part of a prompt is plain words, or the name of a key in square brackets. A bracket is a key too. */
export function partsOf(prompt: string): Part[] {
  return prompt
    .split(/(\[.[^[\]]*\])/)
    .map((part) => part.trim())
    .filter(Boolean)
    .map((part) => {
      const isKey = part.startsWith("[");
      return { words: isKey ? part.slice(1, -1) : part, isKey };
    });
}

function widthOf(brush: Brush, { words, isKey }: Part): number {
  const width = brush.textWidth(words, KEY.size);
  return isKey ? Math.max(KEY.height, width + KEY.padding) : width;
}

function promptWidth(brush: Brush, prompt: string): number {
  return partsOf(prompt).reduce((total, part) => total + widthOf(brush, part) + KEY.gap, -KEY.gap);
}

/** A prompt on a dark pill, centred on the origin, at `scale` or as much of it as fits in `room`. */
export function drawCaption(brush: Brush, prompt: string, scale: number, room: number): void {
  const width = promptWidth(brush, prompt) + PILL.padding;
  const scaleY = brush.legible(Math.min(scale, room / width) * KEY.size) / KEY.size;
  brush.at({ scaleX: Math.min(scaleY, room / width), scaleY }, () => {
    const pill = box(-width / 2, -PILL.height / 2, width, PILL.height, PILL.height / 2);
    brush.fill(pill, faded(INK, 0.88));
    drawPrompt(brush, prompt);
  });
}

/** A line such as `[Space] drops a bomb`, centred on the origin. */
export function drawPrompt(brush: Brush, prompt: string): void {
  let x = -promptWidth(brush, prompt) / 2;
  for (const part of partsOf(prompt)) {
    const [{ words, isKey }, width] = [part, widthOf(brush, part)];
    if (isKey) {
      brush.flat(box(x, -KEY.height / 2, width, KEY.height, 10), "#c9bfd6", 3);
      brush.fill(box(x, -KEY.height / 2, width, KEY.height - 7, 10), PAPER);
    }
    const style = isKey ? { colour: INK, outline: 0 } : {};
    const quarter = ARROWS.indexOf(words);
    brush.at(
      { x: x + width / 2, y: isKey ? -3 : 0, angle: (Math.max(quarter, 0) / 4) * TURN },
      () => {
        if (quarter >= 0) brush.stroke(outline("M0 10V-10M-9-2 0-11 9-2"), INK, 5);
        else brush.text(words, 0, 0, { size: KEY.size, ...style });
      },
    );
    x += width + KEY.gap;
  }
}

/** A glove for a lesson, pointing at the origin from below. */
export function paintFinger(brush: Brush): void {
  brush.at({ angle: -0.35 }, () => {
    brush.solid(box(-10, 70, 48, 18, 6), RAMPS.ember, { depth: 4 });
    const glove = union(box(-9, 0, 18, 56, 9), box(-12, 30, 54, 44, 16), box(-26, 40, 30, 18, 9));
    brush.solid(glove, RAMPS.snow, { depth: 5 });
    brush.stroke(outline("M10 31V42M21 31V42M32 34V43"), INK, 2.5);
  });
}
