// Art is measured in painting units, 100 to a tile. Whatever stands has its origin at its feet.

import type { Brush } from "../../../../gfx/brush.ts";
import { TURN } from "../../../../gfx/shapes.ts";
import type { Bounds } from "../../../../gfx/sprite.ts";

/** One picture. An easel bakes it the first time that it is drawn, and knows it again by identity. */
export interface Figure {
  readonly bounds: Bounds;
  readonly paint: (brush: Brush) => void;
}

type Key = string | number | boolean;

/** A family of figures. The same arguments give the same figure, so they must be few. */
export function figures<Args extends Key[]>(
  bounds: Bounds | ((...args: Args) => Bounds),
  paint: (brush: Brush, ...args: Args) => void,
): (...args: Args) => Figure {
  const known = new Map<string, Figure>();
  return (...args) => {
    const key = args.join();
    const figure = known.get(key) ?? {
      bounds: typeof bounds === "function" ? bounds(...args) : bounds,
      paint: (brush: Brush) => paint(brush, ...args),
    };
    known.set(key, figure);
    return figure;
  };
}

function variant<Args extends Key[]>(
  derive: (figure: Figure, ...args: Args) => Figure,
): (figure: Figure, ...args: Args) => Figure {
  const known = new WeakMap<Figure, Map<string, Figure>>();
  return (figure, ...args) => {
    const family = known.get(figure) ?? new Map<string, Figure>();
    const derived = family.get(args.join()) ?? derive(figure, ...args);
    known.set(figure, family.set(args.join(), derived));
    return derived;
  };
}

const mirrored = variant(({ bounds, paint }) => ({
  bounds: { ...bounds, left: bounds.right, right: bounds.left },
  paint: (brush) => brush.at({ scaleX: -1 }, () => paint(brush)),
}));

export const isWestward = (degrees: number): boolean => degrees > 90 && degrees < 270;

/** Figures are painted facing east. */
export const facing = (figure: Figure, degrees: number): Figure =>
  isWestward(degrees) ? mirrored(figure) : figure;

/** Washed with a colour. It needs a canvas to itself, so it is for easels only. */
export const tinted = variant(({ bounds, paint }, colour: string) => ({
  bounds,
  paint(brush) {
    paint(brush);
    brush.context.globalCompositeOperation = "source-atop";
    brush.context.fillStyle = colour;
    brush.context.fillRect(
      -bounds.left,
      -bounds.top,
      bounds.left + bounds.right,
      bounds.top + bounds.bottom,
    );
  },
}));

/** Turning at draw time is slow in software, so each of this many directions is baked. */
const BEARINGS = 48;
export const bearingOf = (degrees: number): number =>
  Math.round((degrees * BEARINGS) / 360) % BEARINGS;
export const angleOf = (bearing: number): number => (bearing / BEARINGS) * TURN;

const turned = variant(({ bounds, paint }, bearing: number) => {
  const [cos, sin] = [Math.cos(angleOf(bearing)), Math.sin(angleOf(bearing))];
  const corners = [-bounds.left, bounds.right].flatMap((x) =>
    [-1, 1].map((side) => [x, side * Math.max(bounds.top, bounds.bottom)]),
  );
  const xs = corners.map(([x, y]) => x * cos - y * sin);
  const ys = corners.map(([x, y]) => x * sin + y * cos);
  return {
    bounds: {
      left: -Math.min(...xs),
      top: -Math.min(...ys),
      right: Math.max(...xs),
      bottom: Math.max(...ys),
    },
    paint: (brush) =>
      brush.at({ angle: angleOf(bearing), scaleY: cos < -0.01 ? -1 : 1 }, () => paint(brush)),
  };
});

/** Turned about its origin, and flipped when it points west, so that its top stays up. */
export const pointing = (figure: Figure, degrees: number): Figure =>
  turned(figure, bearingOf(degrees));
