import type { Brush } from "../../../../gfx/brush.ts";
import type { Ramp } from "../../../../gfx/palette.ts";
import type { Bit } from "../art/bursts.ts";
import type { Cell } from "./plan.ts";

/** How a sector looks. Each painter has its origin at the top left of its cell. */
export interface Theme {
  readonly floor: Ramp;
  readonly coping: Ramp;
  readonly roof: string;
  /** The colour of the dark, and of the lamps that break it. */
  readonly gloom: string;
  readonly lamp: string;
  /** What shines out of the pits, if anything does. */
  readonly pitLight: string | null;
  readonly pitRim: string;
  /** What drifts up from pits that shine. */
  readonly mote: Bit;
  /** The colour of what is stencilled on the floor. */
  readonly paint: string;
  /** Each fits three cells by three, about its middle. */
  readonly ornaments: readonly ((brush: Brush) => void)[];
  paveCell(brush: Brush, cell: Cell): void;
  /** The origin is the top left of the wall's face, which is `FACE` high. */
  faceWall(brush: Brush, cell: Cell): void;
  fillPit(brush: Brush, cell: Cell): void;
  buildMachine(brush: Brush, cell: Cell): void;
}
