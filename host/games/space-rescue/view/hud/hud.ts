import type { Frame } from "../../../../contract/view.ts";
import type { Brush } from "../../../../gfx/brush.ts";
import { Layer } from "../../../../gfx/layer.ts";
import { overshoot } from "../../../../gfx/motion.ts";
import { TICKS_PER_SECOND } from "../../../../sim/game/rules.ts";
import { starsOf } from "../../rules/star-map/stars.ts";
import type { Run } from "../../rules/state.ts";
import { middleOf, paintCard, paintStars } from "../art/cards.ts";
import { paintCursor } from "../art/deck.ts";
import {
  NOZZLE,
  paintCompactGauges,
  paintCompactStatus,
  paintGauges,
  paintWiringStatus,
} from "../art/instruments.ts";
import { paintFlame } from "../art/rocket.ts";
import type { Effects } from "../effects/effects.ts";
import type { SpaceRescueInput } from "../input/input.ts";
import type { BoardGrid } from "../scene/board-grid.ts";
import { housingOf, type Layout, SIDE_PANEL } from "../scene/layout.ts";
import { CARD_DELAY_TICKS, gaugesOf, shownCardOf, STAR_TICKS, wiringStatusOf } from "./readouts.ts";
import { paintStandings, type Standings } from "./standings.ts";

/** A card is printed a row at a time. */
const ROW_SECONDS = 0.1;

/** The two panels beside the board, at one size of window. */
export class Instruments {
  private readonly gauges: Layer;
  private readonly status: Layer;

  constructor(private readonly layout: Layout) {
    this.gauges = new Layer(SIDE_PANEL.width, SIDE_PANEL.height, layout.scale);
    this.status = new Layer(SIDE_PANEL.width, SIDE_PANEL.height, layout.scale);
  }

  draw(brush: Brush, run: Run, { now, thrust }: Effects, standings?: Standings): void {
    const { layout } = this;
    const [gauges, status] = [gaugesOf(run), wiringStatusOf(run)];
    const [paintLeft, paintRight] = layout.isCompact
      ? [paintCompactGauges, paintCompactStatus]
      : [paintGauges, paintWiringStatus];
    this.gauges.draw(brush.context, layout.gauges, [JSON.stringify(standings ?? gauges)], (layer) =>
      standings ? paintStandings(layer, standings, layout.isCompact) : paintLeft(layer, gauges),
    );
    this.status.draw(brush.context, layout.status, [JSON.stringify(status)], (layer) =>
      paintRight(layer, status),
    );
    if (thrust === 0 || layout.isCompact) return;
    const { scale } = layout;
    const [x, y] = [(layout.status.x + NOZZLE.x) * scale, (layout.status.y + NOZZLE.y) * scale];
    brush.at({ x, y, scale }, () => paintFlame(brush, thrust * (42 + 6 * Math.sin(now * 40))));
  }
}

export function drawCard(brush: Brush, layout: Layout, run: Run, frame: Frame): void {
  const card = shownCardOf(run);
  if (!card) return;
  const seconds = (run.phaseTicks + frame.between) / TICKS_PER_SECOND;
  const age = seconds - CARD_DELAY_TICKS / TICKS_PER_SECOND;
  const place = { ...middleOf(card, layout), scale: frame.reducedMotion ? 1 : overshoot(age * 4) };
  brush.at({ scale: layout.scale }, () =>
    brush.at(place, () => paintCard(brush, card, layout, age / ROW_SECONDS)),
  );
}

/** Over a board of the star map, once it is solved. */
export function drawStars(brush: Brush, layout: Layout, run: Run, frame: Frame): void {
  if (run.options.mode !== "map" || (run.phase !== "cleared" && run.phase !== "won")) return;
  const isMoving = run.phase === "cleared" && !frame.reducedMotion;
  const shown = isMoving ? (run.phaseTicks + frame.between) / STAR_TICKS : 3;
  const { panel, scale } = layout;
  const y = Math.max(66, panel.y - housingOf(layout).height / 2 - 10);
  brush.at({ x: panel.x * scale, y: y * scale, scale }, () =>
    paintStars(brush, starsOf(run), shown),
  );
}

/** The keys' cursor is bright, and the pointer's is faint. */
export function drawCursor(brush: Brush, grid: BoardGrid, input: SpaceRescueInput): void {
  const cell = input.keys.cursor ?? input.pointer.cell;
  if (cell !== null) paintCursor(brush, grid, cell, input.keys.isInUse ? 1 : 0.3);
}
