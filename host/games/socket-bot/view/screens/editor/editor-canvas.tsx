// Turns a mouse, fingers and keys into strokes on a level, and scrolls it.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { toScreen, toWorld } from "../../../../../gfx/camera.ts";
import { clamp } from "../../../../../gfx/motion.ts";
import { type PointerSample, watchPointer } from "../../../../../input/pointer.ts";
import { isTouching } from "../../../../../input/touching.ts";
import { trail } from "../../../../../input/trail.ts";
import type { Point } from "../../../../../point.ts";
import { penKeyHandlers } from "../../../../../ui/editor/pen-keys.ts";
import { Pen, type StrokePart } from "../../../../../ui/editor/pen.ts";
import { useLifetime } from "../../../../../ui/hooks/events.ts";
import type { Game } from "../../../rules/state.ts";
import { CELL } from "../../../rules/tuning.ts";
import { middleOf } from "../../scene/camera.ts";
import { signWordsAt } from "./edits.ts";
import { SignField } from "./sign-field.tsx";
import { useBlueprint } from "./use-blueprint.ts";

const RIGHT_BUTTON = 2;
/** In cells: how far a finger may stray from where it landed before it is drawing. */
const FINGER_SLACK = 0.25;

interface EditorCanvasProps {
  readonly game: Game;
  /** Each of `cells` is beside the one before it. `from` is before the first, or null in a new stroke. */
  readonly onStroke: (from: number | null, cells: readonly number[], isErasing: boolean) => void;
  /** The cell of the sign whose words are being changed. */
  readonly openSign: number | null;
  readonly onWriteSign: (cell: number, words: string) => void;
  readonly onCloseSign: () => void;
}

export function EditorCanvas(props: EditorCanvasProps): ComponentChildren {
  const { game, onStroke, openSign, onWriteSign, onCloseSign } = props;
  const { level } = game.layout;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [pen] = useState(() => new Pen());
  /** A finger draws nothing until it moves or lifts, since a second may join it to scroll. */
  const firstTouch = useRef<Point | null>(null);
  /** The place on the level that two fingers have hold of. */
  const pinchAnchor = useRef<Point | null>(null);
  const [cursor, setCursor] = useState<Point | null>(null);
  const [focus, setFocus] = useState<Point>({ x: game.body.x / CELL, y: game.body.y / CELL });
  const { width, height, camera } = useBlueprint(canvas, game, focus, cursor);

  /** From the canvas's pixels to cells, with the fraction. */
  const placeAt = (x: number, y: number): Point => toWorld(camera, { x, y });
  const inside = ({ x, y }: Point): Point => ({
    x: clamp(Math.floor(x), 0, level.width - 1),
    y: clamp(Math.floor(y), 0, level.height - 1),
  });
  const scroll = (across: number, down: number): void => {
    const middle = placeAt(width / 2, height / 2);
    setFocus({ x: middle.x + across, y: middle.y + down });
  };
  const report = (part: StrokePart | null): void => {
    if (!part) return;
    const { from, cells, isErasing } = part;
    const cellAt = ({ x, y }: Point): number => y * level.width + x;
    onStroke(from && cellAt(from), cells.map(cellAt), isErasing);
  };

  const point = ({ kind, buttons }: PointerSample, place: Point): void => {
    const at = inside(place);
    if (at.x !== cursor?.x || at.y !== cursor.y) setCursor(at);
    if (kind === "down") {
      pen.lift();
      if (at.x !== Math.floor(place.x) || at.y !== Math.floor(place.y)) return;
      if (isTouching()) firstTouch.current = at;
      else report(pen.press(at, buttons === RIGHT_BUTTON));
      return;
    }
    if (
      firstTouch.current &&
      (kind === "up" || trail(firstTouch.current, place, FINGER_SLACK).length > 0)
    ) {
      report(pen.press(firstTouch.current, false));
      firstTouch.current = null;
    }
    if (buttons === 0) pen.lift();
    report(pen.moveTo(at));
  };
  const onSample = (sample: PointerSample): void => {
    const place = placeAt(sample.x, sample.y);
    if (sample.kind === "leave") {
      pen.lift();
      firstTouch.current = pinchAnchor.current = null;
    } else if (sample.kind === "pinch") {
      pinchAnchor.current ??= place;
      scroll(pinchAnchor.current.x - place.x, pinchAnchor.current.y - place.y);
    } else if (sample.kind === "wheel") {
      const cellsPerPixel = devicePixelRatio / camera.scale;
      scroll((sample.scrollAcross ?? 0) * cellsPerPixel, sample.scroll * cellsPerPixel);
    } else point(sample, place);
  };
  // `watchPointer` counts the fingers, so it is started once and calls the latest listener.
  const listener = useRef(onSample);
  listener.current = onSample;
  const life = useLifetime();
  useLayoutEffect(() => {
    if (canvas.current)
      watchPointer(canvas.current, (sample) => listener.current(sample), life, true);
  }, []);

  const keyHandlers = penKeyHandlers({
    pen,
    inside,
    cursor: cursor ?? inside(focus),
    onCursor(cell) {
      setCursor(cell);
      setFocus(cell);
    },
    onStroke: report,
  });

  const sign = openSign ?? (cursor && cursor.y * level.width + cursor.x);
  const words = sign === null ? null : signWordsAt(level, sign);
  const styleOver = (cell: number): Record<string, string> => {
    const { x, y } = toScreen(camera, middleOf(level, cell));
    const edge = "min(10rem, 45%)";
    return {
      left: `clamp(${edge}, ${x / devicePixelRatio}px, 100% - ${edge})`,
      top: `max(2.6rem, ${(y - camera.scale / 2) / devicePixelRatio}px)`,
    };
  };

  return (
    <div class="drawing-board">
      <canvas
        ref={canvas}
        width={width}
        height={height}
        role="application"
        tabIndex={0}
        aria-label="Room. The arrows move, Space uses the tool and draws while held, and Delete erases."
        {...keyHandlers}
      />
      {sign !== null && words !== null && sign !== openSign && (
        <p class="sign-words" style={styleOver(sign)}>
          {words}
        </p>
      )}
      {openSign !== null && words !== null && (
        <SignField
          key={openSign}
          words={words}
          style={styleOver(openSign)}
          onWrite={(written) => onWriteSign(openSign, written)}
          onDone={() => {
            onCloseSign();
            canvas.current?.focus();
          }}
        />
      )}
    </div>
  );
}
