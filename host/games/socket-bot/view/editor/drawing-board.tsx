// The level as a blueprint that can be drawn on, with its power live.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../../../gfx/motion.ts";
import { PAPER } from "../../../../gfx/palette.ts";
import { box } from "../../../../gfx/shapes.ts";
import { preventFling } from "../../../../input/pointer.ts";
import { contextOf } from "../../../../gfx/sprite.ts";
import { ARROW_STEPS } from "../../../../ui/focus.ts";
import type { Game } from "../../rules/state.ts";
import { CELL } from "../../rules/tuning.ts";
import { AT_EASE } from "../art/bot.ts";
import { cellToFit, evenBelow, type Lens, lensOn, type Point } from "../scene/camera.ts";
import { Machinery } from "../scene/machinery.ts";
import { Scene } from "../scene/scene.ts";

/** In CSS pixels. A larger level is scrolled, with the wheel or the arrows. */
const SMALLEST_CELL = 16;
const RIGHT_BUTTON = 2;

interface DrawingBoardProps {
  readonly game: Game;
  /** Cells in order, each beside the last, which is `from`; that is null if a stroke begins here. */
  readonly onStroke: (from: number | null, cells: readonly number[], isErasing: boolean) => void;
}

export function DrawingBoard({ game, onStroke }: DrawingBoardProps): ComponentChildren {
  const { station } = game.mains;
  const { level } = station;
  const element = useRef<HTMLCanvasElement>(null);
  const drawn = useRef<{ scene: Scene; lens: Lens } | null>(null);
  /** Where the stroke under way has got to. */
  const pen = useRef<Point | null>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const [cursor, setCursor] = useState<Point | null>(null);
  const [focus, setFocus] = useState<Point>({ x: game.body.x / CELL, y: game.body.y / CELL });
  const inside = ({ x, y }: Point): Point => ({
    x: clamp(x, 0, level.width - 1),
    y: clamp(y, 0, level.height - 1),
  });

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({
        width: Math.round(contentRect.width * devicePixelRatio),
        height: Math.round(contentRect.height * devicePixelRatio),
      }),
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!element.current || size.width === 0) return;
    const window = { ...size, margin: 0 };
    const cellPixels = Math.max(
      cellToFit(level, window),
      evenBelow(SMALLEST_CELL * devicePixelRatio),
    );
    const former = drawn.current?.scene;
    const isSame = former?.station === station && former.cellPixels === cellPixels;
    const { scene, lens } = (drawn.current = {
      scene: isSame ? former : new Scene(station, cellPixels, null, former),
      lens: lensOn(level, window, cellPixels, focus),
    });
    const foot = {
      x: (station.start % level.width) + 0.5,
      y: Math.floor(station.start / level.width) + 1,
    };
    const moment = { game, machinery: new Machinery(game), foot, pose: AT_EASE, isStill: true };
    scene.draw(contextOf(element.current, true), lens, moment, (brush) => {
      if (cursor)
        brush.cord(
          box(cursor.x * cellPixels, cursor.y * cellPixels, cellPixels, cellPixels, 4),
          PAPER,
          2,
          1,
        );
    });
  });

  const strokeTo = (to: Point, isErasing: boolean): void => {
    const cellAt = ({ x, y }: Point): number => y * level.width + x;
    const from = pen.current;
    const cells = from ? wayBetween(from, to) : [to];
    pen.current = to;
    if (cells.length > 0) onStroke(from && cellAt(from), cells.map(cellAt), isErasing);
  };
  const onPointer = (event: PointerEvent): void => {
    const lens = drawn.current?.lens;
    if (!lens) return;
    const [x, y] = [
      event.offsetX * devicePixelRatio - lens.x,
      event.offsetY * devicePixelRatio - lens.y,
    ].map((pixels) => Math.floor(pixels / lens.cellPixels));
    const at = inside({ x, y });
    if (at.x !== cursor?.x || at.y !== cursor.y) setCursor(at);
    const isBeginning = event.type === "pointerdown" && at.x === x && at.y === y;
    if (isBeginning) element.current?.setPointerCapture(event.pointerId);
    if (isBeginning || event.buttons === 0) pen.current = null;
    if (isBeginning || pen.current) strokeTo(at, event.buttons === RIGHT_BUTTON);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROW_STEPS[event.code];
    const isErasing = event.code === "Delete" || event.code === "Backspace";
    if (!step && !isErasing && event.code !== "Space") return;
    event.preventDefault();
    event.stopPropagation();
    if (!step && event.repeat) return;
    const from = cursor ?? { x: Math.floor(focus.x), y: Math.floor(focus.y) };
    const to = inside({ x: from.x + (step?.[0] ?? 0), y: from.y + (step?.[1] ?? 0) });
    setCursor(to);
    setFocus(to);
    if (!step) pen.current = null;
    if (!step || pen.current) strokeTo(to, isErasing);
  };
  const onWheel = (event: WheelEvent): void => {
    const lens = drawn.current?.lens;
    if (!lens) return;
    const scrolled = (room: number, corner: number, delta: number): number =>
      (room / 2 - corner + delta * devicePixelRatio) / lens.cellPixels;
    setFocus({
      x: scrolled(size.width, lens.x, event.deltaX),
      y: scrolled(size.height, lens.y, event.deltaY),
    });
  };

  return (
    <div class="drawing-board">
      <canvas
        ref={element}
        {...size}
        role="application"
        tabIndex={0}
        aria-label="Room. The arrows move, Space uses the tool and draws while held, and Delete erases."
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onTouchMove={preventFling}
        onPointerUp={onPointer}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={onKeyDown}
        onKeyUp={(event) => !ARROW_STEPS[event.code] && (pen.current = null)}
        onWheel={onWheel}
      />
    </div>
  );
}

/** The cells after one up to another, with no diagonal step: a quick drag skips some. */
function wayBetween(from: Point, to: Point): Point[] {
  const way = [];
  for (let { x, y } = from; x !== to.x || y !== to.y; way.push({ x, y })) {
    if (Math.abs(to.x - x) >= Math.abs(to.y - y)) x += Math.sign(to.x - x);
    else y += Math.sign(to.y - y);
  }
  return way;
}
