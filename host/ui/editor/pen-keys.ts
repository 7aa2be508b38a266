import type { Point } from "../../point.ts";
import { ARROW_STEPS } from "../page/focus.ts";
import type { Pen, StrokePart } from "./pen.ts";

interface PenKeys {
  readonly pen: Pen;
  /** The cell that the keys act on. */
  readonly cursor: Point;
  /** The nearest cell that can be drawn on. */
  readonly inside: (point: Point) => Point;
  readonly onCursor: (cell: Point) => void;
  readonly onStroke: (part: StrokePart | null) => void;
}

/** A board's key handlers: the arrows move, Space draws while it is held, and Delete erases. */
export function penKeyHandlers({
  pen,
  cursor,
  inside,
  onCursor,
  onStroke,
}: PenKeys): Record<"onKeyDown" | "onKeyUp", (event: KeyboardEvent) => void> {
  return {
    onKeyDown(event) {
      const step = ARROW_STEPS[event.code];
      const isErasing = event.code === "Delete" || event.code === "Backspace";
      if (!step && !isErasing && event.code !== "Space") return;
      event.preventDefault();
      event.stopPropagation();
      if (!step && event.repeat) return;
      const to = inside({ x: cursor.x + (step?.[0] ?? 0), y: cursor.y + (step?.[1] ?? 0) });
      onCursor(to);
      onStroke(step ? pen.moveTo(to) : pen.press(to, isErasing));
    },
    onKeyUp(event) {
      if (!ARROW_STEPS[event.code]) pen.lift();
    },
  };
}
