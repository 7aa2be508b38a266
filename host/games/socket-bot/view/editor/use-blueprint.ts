// Paints a level as a blueprint, with its power live, on a canvas of any size.

import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { PAPER } from "../../../../gfx/palette.ts";
import { box, type Point } from "../../../../gfx/shapes.ts";
import { contextOf } from "../../../../gfx/sprite.ts";
import type { Game } from "../../rules/state.ts";
import { AT_EASE } from "../art/bot.ts";
import { cellToFit, evenBelow, type Lens, lensOn, middleOf } from "../scene/camera.ts";
import { Machinery } from "../scene/machinery.ts";
import { Scene } from "../scene/scene.ts";

/** In CSS pixels. A larger level has to be scrolled. */
const SMALLEST_CELL = 16;

interface Blueprint {
  /** The size to give the canvas, in its own pixels. */
  readonly width: number;
  readonly height: number;
  readonly lens: Lens;
}

/** `focus` is kept as near the middle as the level's edges allow. It and `cursor` are in cells. */
export function useBlueprint(
  canvas: RefObject<HTMLCanvasElement | null>,
  game: Game,
  focus: Point,
  cursor: Point | null,
): Blueprint {
  const { station } = game.mains;
  const { level } = station;
  const scene = useRef<Scene>(undefined);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const viewport = { ...size, margin: 0 };
  const side = Math.max(cellToFit(level, viewport), evenBelow(SMALLEST_CELL * devicePixelRatio));
  const lens = lensOn(level, viewport, side, focus);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({
        width: Math.round(contentRect.width * devicePixelRatio),
        height: Math.round(contentRect.height * devicePixelRatio),
      }),
    );
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!canvas.current || size.width === 0) return;
    if (scene.current?.station !== station || scene.current.cellPixels !== side)
      scene.current = new Scene(station, side, null, scene.current);
    const { x, y } = middleOf(level, station.start);
    const foot = { x, y: y + 0.5 };
    const moment = { game, machinery: new Machinery(game), foot, pose: AT_EASE, isStill: true };
    scene.current.draw(contextOf(canvas.current, true), lens, moment, (brush) => {
      if (cursor) brush.cord(box(cursor.x * side, cursor.y * side, side, side, 4), PAPER, 2, 1);
    });
  });

  return { ...size, lens };
}
