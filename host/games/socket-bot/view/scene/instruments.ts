// What is drawn over the room: its name plate, the move counter, and markers on things.

import type { Brush } from "../../../../gfx/brush.ts";
import { faded, INK, PAPER, RAMPS } from "../../../../gfx/palette.ts";
import { box, oval, polygon, union } from "../../../../gfx/shapes.ts";
import { medalFor } from "../../rules/campaign.ts";
import { NO_PANEL, SIDES } from "../../rules/level/tiles.ts";
import { paintMedal } from "../art/medal.ts";
import { paintLoosePanel, paintSocket, paintStore, paintWire } from "../art/wires.ts";

export const PLATE = { width: 430, height: 62 };

export interface Readings {
  readonly place: string;
  readonly title: string;
  readonly moves: number;
  readonly par: number | null;
}

/** An enamel plate with a counter's drums let into it, about its middle. */
export function paintPlate(brush: Brush, { place, title, moves, par }: Readings): void {
  const [left, right] = [6 - PLATE.width / 2, PLATE.width / 2 - 6];
  const counter = right - (par === null ? 66 : 158);
  const room = counter - left - 30;
  brush.solid(box(left, -26, right - left, 52, 12), RAMPS.cream, { depth: 4, outline: 2.5 });
  brush.text(place, left + 14, -13, {
    size: 13,
    colour: RAMPS.mint.shade,
    align: "left",
    outline: 0,
  });
  const size = Math.min(23, (23 * room) / brush.textWidth(title, 23));
  brush.text(title, left + 14, 7, { size, colour: INK, align: "left", outline: 0 });

  for (const [index, digit] of [...String(Math.min(moves, 99)).padStart(2, "0")].entries()) {
    const x = counter + 13 + index * 27;
    brush.solid(box(x - 12, -19, 24, 36, 5), RAMPS.coal, { depth: 3, outline: 1.5 });
    brush.text(digit, x, -1, { size: 27, colour: RAMPS.sun.base, outline: 0 });
  }
  if (par === null) return;
  brush.text("moves", counter + 61, -12, {
    size: 13,
    colour: RAMPS.mint.shade,
    align: "left",
    outline: 0,
  });
  brush.text(`par ${par}`, counter + 61, 6, { size: 18, colour: INK, align: "left", outline: 0 });
  brush.at({ x: right - 24, scale: 0.42 }, () => paintMedal(brush, medalFor(moves, par)));
}

/** A socket or a rack, as its tag shows it. All but `panel` are sets of arms. */
export interface Tagged {
  readonly panel: number;
  readonly live: number;
  /** The sides that wires come in on, and those of them that have power. Null for a rack. */
  readonly wires: { readonly contacts: number; readonly fed: number } | null;
}

const TAG = { reach: 134, radius: 64, scale: 0.76 };

/** The bot hides the socket that it is at, so a tag beside it shows what is in there, and what it has to join. */
export function paintTag(brush: Brush, tagged: Tagged, angle: number): void {
  const { reach, radius, scale } = TAG;
  const tail = polygon([
    [0, 52],
    [17, 78],
    [-17, 78],
  ]);
  brush.at({ angle }, () => {
    brush.flat(union(oval(0, reach, radius), tail), RAMPS.mint.light, 3.5);
    brush.within(oval(0, reach, radius), () =>
      brush.at({ y: reach, angle: -angle, scale }, () => paintTagged(brush, tagged)),
    );
  });
}

function paintTagged(brush: Brush, { panel, live, wires }: Tagged): void {
  if (!wires) {
    paintStore(brush);
    if (panel !== NO_PANEL) paintLoosePanel(brush, panel);
    return;
  }
  for (const { arm, facing, dx, dy } of SIDES) {
    if (wires.contacts & arm)
      brush.at({ x: dx * 95, y: dy * 95 }, () => paintWire(brush, arm | facing, wires.fed & arm));
  }
  paintSocket(brush, wires.contacts);
  if (panel !== NO_PANEL) paintLoosePanel(brush, panel, live);
}

export function paintHintRing(brush: Brush, seconds: number): void {
  const ring = oval(0, 0, 64 + 5 * Math.sin(seconds * 6));
  brush.fill(ring, faded(PAPER, 0.14));
  brush.cord(ring, RAMPS.aqua.light, 7);
}
