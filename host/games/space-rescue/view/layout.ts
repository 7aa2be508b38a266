// Where things are, in units of which the window is at least 1320 by 720, or 720 by 1280 upright.

import type { Point } from "../../../gfx/shapes.ts";
import type { Board } from "../rules/board.ts";

export interface Layout {
  /** Pixels to a unit. */
  readonly scale: number;
  readonly isUpright: boolean;
  readonly width: number;
  readonly height: number;
  /** The middle of the patch panel. */
  readonly panel: Point;
  /** The middles of the two banks of instruments. */
  readonly gauges: Point;
  readonly monitor: Point;
  /** The middle of a row of switches that are large enough for a finger. */
  readonly switches: Point;
  /** The middle of the bottom edge of a level's figures, which leave the finished board in view. */
  readonly receipt: Point;
  /** Where the window meets the console. */
  readonly sill: number;
  readonly astronaut: Point;
  readonly planet: Point;
}

export const HOUSING = 664;
/** The square that a board is fitted into. */
export const FACE = 600;
export const BANK = { width: 300, height: 356 };
const SWITCH_ROW = 124;

/** Without instruments, as on an attract screen, only the panel has to fit. */
export function layOut(pixelsWide: number, pixelsHigh: number, hasInstruments: boolean): Layout {
  const [wide, upright] = [
    Math.min(pixelsWide / (hasInstruments ? 1320 : 800), pixelsHigh / 720),
    Math.min(pixelsWide / 720, pixelsHigh / 1280),
  ];
  const isUpright = hasInstruments && upright > wide;
  const scale = isUpright ? upright : wide;
  const [width, height] = [pixelsWide / scale, pixelsHigh / scale];
  const x = width / 2;
  const size = { scale, isUpright, width, height };
  if (isUpright) {
    const banksY = height - BANK.height / 2 - 24;
    const switches = { x, y: banksY - BANK.height / 2 - SWITCH_ROW / 2 };
    const y = switches.y - SWITCH_ROW / 2 - HOUSING / 2;
    const sky = Math.max(60, (y - HOUSING / 2) / 2 + 16);
    const banks = { gauges: { x: x - 172, y: banksY }, monitor: { x: x + 172, y: banksY } };
    return {
      ...size,
      ...banks,
      panel: { x, y },
      switches,
      receipt: { x, y: height - 20 },
      sill: y - 120,
      astronaut: { x: x - 190, y: sky },
      planet: { x: x + 170, y: sky + 40 },
    };
  }
  const y = height / 2 + 6;
  const aside = HOUSING / 2 + BANK.width / 2 + 12;
  const banks = { gauges: { x: x - aside, y: y + 156 }, monitor: { x: x + aside, y: y + 156 } };
  return {
    ...size,
    ...banks,
    panel: { x, y },
    switches: { x: x + aside, y: y - 80 },
    receipt: { x: x + aside, y: banks.monitor.y + BANK.height / 2 },
    sill: y - 48,
    astronaut: { x: x - aside, y: y - 190 },
    planet: { x: x + aside + 10, y: y - 150 },
  };
}

/** A board fitted into a square about the origin. */
export class Lattice {
  /** The side of a cell, and the top left corner of the first. */
  readonly pitch: number;
  readonly left: number;
  readonly top: number;

  constructor(
    readonly board: Pick<Board, "width" | "height">,
    side = FACE,
  ) {
    this.pitch = side / Math.max(board.width, board.height, 4);
    this.left = (-this.pitch * board.width) / 2;
    this.top = (-this.pitch * board.height) / 2;
  }

  middleOf(cell: number): Point {
    const { pitch, left, top, board } = this;
    return {
      x: left + ((cell % board.width) + 0.5) * pitch,
      y: top + (Math.floor(cell / board.width) + 0.5) * pitch,
    };
  }

  /** In cells, with the fraction. */
  toCells({ x, y }: Point): Point {
    return { x: (x - this.left) / this.pitch, y: (y - this.top) / this.pitch };
  }

  /** Null off the board. */
  cellAt({ x, y }: Point): number | null {
    const { width, height } = this.board;
    return x >= 0 && y >= 0 && x < width && y < height
      ? Math.floor(y) * width + Math.floor(x)
      : null;
  }
}
