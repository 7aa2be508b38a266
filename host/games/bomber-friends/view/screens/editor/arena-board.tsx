// Shows a drawn arena, and turns a mouse, a finger and keys into strokes on it.

import type { ComponentChildren } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Brush } from "../../../../../gfx/brush.ts";
import { clamp } from "../../../../../gfx/motion.ts";
import { PAPER } from "../../../../../gfx/palette.ts";
import { box } from "../../../../../gfx/shapes.ts";
import { spriteFamily, SpriteCache } from "../../../../../gfx/sprite-cache.ts";
import type { Point } from "../../../../../point.ts";
import { penKeyHandlers } from "../../../../../ui/editor/pen-keys.ts";
import { Pen, type StrokePart } from "../../../../../ui/editor/pen.ts";
import { Picture } from "../../../../../ui/widgets/picture.tsx";
import type { Drawing } from "../../../rules/arena-map.ts";
import { gridOf } from "../../../rules/geometry.ts";
import { ARENA_ART } from "../../art/arenas/index.ts";
import { UNITS } from "../../scene/layout.ts";
import { drawFaultMark, drawPlan, drawSymbol } from "./plan.ts";

const RIGHT_BUTTON = 2;
const symbolSprite = spriteFamily({ left: 70, top: 90, right: 70, bottom: 70 }, drawSymbol);

interface ArenaBoardProps {
  readonly drawing: Drawing;
  /** The cells to mark as at fault. */
  readonly faults: readonly number[];
  readonly onStroke: (part: StrokePart) => void;
}

export function ArenaBoard({ drawing, faults, onStroke }: ArenaBoardProps): ComponentChildren {
  const { place, rows } = drawing;
  const grid = gridOf(rows[0].length, rows.length);
  const pen = useMemo(() => new Pen(), []);
  const cache = useRef(new SpriteCache(0));
  const [keyed, setKeyed] = useState<Point | null>(null);
  const inside = ({ x, y }: Point): Point => ({
    x: clamp(Math.floor(x), 1, grid.columns - 2),
    y: clamp(Math.floor(y), 1, grid.rows - 2),
  });
  const cursor = keyed && inside(keyed);

  const paint = (brush: Brush): void => {
    const { context } = brush;
    const scale = context.getTransform().a;
    if (cache.current.scale !== scale) cache.current = new SpriteCache(scale);
    brush.fill(box(0, 0, grid.columns * UNITS, grid.rows * UNITS), ARENA_ART[place].outskirts);
    brush.at({ x: UNITS / 2, y: UNITS / 2 }, () => {
      drawPlan(brush, drawing, (symbol, number, x, y) => {
        const sheet = cache.current.sheetOf(symbolSprite(place, symbol, number));
        brush.at({ x: x * UNITS, y: y * UNITS, scale: 1 / scale }, () =>
          sheet.draw(context, 0, 0, 0),
        );
      });
      for (const cell of faults)
        brush.at({ x: grid.columnOf(cell) * UNITS, y: grid.rowOf(cell) * UNITS }, () =>
          drawFaultMark(brush),
        );
      if (cursor)
        brush.cord(box(cursor.x * UNITS - 48, cursor.y * UNITS - 48, 96, 96, 14), PAPER, 8);
    });
  };

  const report = (part: StrokePart | null): void => void (part && onStroke(part));
  const cellUnder = ({ clientX, clientY }: PointerEvent, board: Element): Point => {
    const { left, top, width } = board.getBoundingClientRect();
    const tile = width / grid.columns;
    return inside({ x: (clientX - left) / tile, y: (clientY - top) / tile });
  };
  const keyHandlers = penKeyHandlers({
    pen,
    inside,
    cursor: cursor ?? { x: 1, y: 1 },
    onCursor: setKeyed,
    onStroke: report,
  });

  return (
    <div
      class="arena-board"
      style={{ "--shape": grid.columns / grid.rows }}
      role="application"
      tabIndex={0}
      aria-label="Arena. The arrows move, Space uses the tool and draws while held, and Delete clears."
      onPointerDown={(event) => {
        if (!event.isPrimary) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        report(pen.press(cellUnder(event, event.currentTarget), event.button === RIGHT_BUTTON));
      }}
      onPointerMove={(event) =>
        event.isPrimary && report(pen.moveTo(cellUnder(event, event.currentTarget)))
      }
      onLostPointerCapture={() => pen.lift()}
      onContextMenu={(event) => event.preventDefault()}
      {...keyHandlers}
    >
      <Picture
        width={grid.columns * UNITS}
        height={grid.rows * UNITS}
        shows={[drawing, faults.join(), cursor?.x, cursor?.y]}
        paint={paint}
      />
    </div>
  );
}
