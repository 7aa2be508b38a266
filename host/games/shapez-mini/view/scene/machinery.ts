// Draws the buildings of a survey. The context is in pixels, with the map's corner at its origin.

import type { Context } from "../../../../gfx/brush.ts";
import { clamp } from "../../../../gfx/motion.ts";
import { RAMPS } from "../../../../gfx/palette.ts";
import { TURN } from "../../../../gfx/shapes.ts";
import { TICKS_PER_SECOND } from "../../../../sim/rules.ts";
import { type BuildingSurvey, type Kind, sizeOf, STORAGE_ROOM } from "../../rules/pieces.ts";
import { productsOf } from "../../rules/recipes.ts";
import type { Factory } from "../../rules/state.ts";
import { paceOf } from "../../rules/upgrades.ts";
import { ACTS, HELD, IMPACT, NO_JOB } from "../art/acts.ts";
import { spotOf } from "../art/bodies.ts";
import type { Trouble } from "../art/marks.ts";
import { StampPen } from "./stamp-pen.ts";
import type { Stamps } from "./stamps.ts";

/** A machine that only waits its turn is not marked. */
const PATIENCE_TICKS = 4 * TICKS_PER_SECOND;
const MAX_REMEMBERED_CUTS = 500;

export function drawBelts(
  context: Context,
  stamps: Stamps,
  survey: BuildingSurvey,
  frame: number,
): void {
  const { tile } = stamps;
  for (let index = 0; index < survey.count; index++) {
    if (survey.kind(index) !== "belt") continue;
    stamps
      .belt(survey.form(index) & 3, survey.entry(index), frame, survey.joined(index))
      .draw(context, 0, (survey.x(index) + 0.5) * tile, (survey.y(index) + 0.5) * tile);
  }
}

/** Calls back with the pixel at the middle of each machine's anchor. */
function eachMachine(
  survey: BuildingSurvey,
  tile: number,
  visit: (index: number, x: number, y: number) => void,
): void {
  for (let index = 0; index < survey.count; index++) {
    if (survey.kind(index) === "belt") continue;
    visit(index, (survey.x(index) + 0.5) * tile, (survey.y(index) + 0.5) * tile);
  }
}

export function drawFootings(context: Context, stamps: Stamps, survey: BuildingSurvey): void {
  eachMachine(survey, stamps.tile, (index, x, y) =>
    stamps.footing(survey.form(index)).draw(context, 0, x, y),
  );
}

export function drawAtRest(context: Context, stamps: Stamps, survey: BuildingSurvey): void {
  const pen = new StampPen(context, stamps);
  drawFootings(context, stamps, survey);
  eachMachine(survey, stamps.tile, (index, x, y) => {
    const [kind, form] = [survey.kind(index), survey.form(index)];
    if (kind === "hub") return;
    stamps.body(form).draw(context, 0, x, y);
    [pen.x, pen.y] = [x, y];
    ACTS[kind]?.(pen, { ...NO_JOB, kind, form });
  });
}

export function troubleOf(survey: BuildingSurvey, index: number): Trouble | null {
  const [kind, joined, status] = [survey.kind(index), survey.joined(index), survey.status(index)];
  if ((kind === "tunnelIn" && !(joined & 2)) || (kind === "tunnelOut" && !(joined & 1)))
    return "unpaired";
  if (status === "running") return null;
  const isWaiting = status === "jammed" || status === "starved";
  return isWaiting && survey.clock(index) > -PATIENCE_TICKS ? null : status;
}

export function drawMarks(
  context: Context,
  stamps: Stamps,
  survey: BuildingSurvey,
  bob: number,
): void {
  const { tile } = stamps;
  eachMachine(survey, tile, (index, x, y) => {
    const trouble = troubleOf(survey, index);
    if (trouble) stamps.mark(trouble).draw(context, 0, x + tile * 0.32, y - tile * (0.34 + bob));
  });
}

/** Draws machines at work, from near enough to see it. */
export class Workshop {
  private readonly cuts = new Map<string, (string | null)[]>();

  /** `onImpact` hears of each machine that has just made its cut or struck its blow. */
  constructor(private readonly onImpact: (kind: Kind) => void) {}

  /** `lead` is the part of a tick to draw ahead, and `elapsed` the ticks since the last frame. */
  draw(
    context: Context,
    stamps: Stamps,
    factory: Factory,
    survey: BuildingSurvey,
    lead: number,
    elapsed: number,
  ): void {
    const pen = new StampPen(context, stamps);
    eachMachine(survey, stamps.tile, (index, x, y) => {
      const [kind, form, first] = [survey.kind(index), survey.form(index), survey.held(index, 0)];
      if (kind === "hub") return;
      stamps.body(form).draw(context, 0, x, y);
      [pen.x, pen.y] = [x, y];
      if (kind === "storage" && first)
        drawStock(context, pen, stamps.tile, form, first, survey.stock(index));

      const [clock, pace] = [survey.clock(index), paceOf(factory.tiers, kind)];
      const phase = !first ? 0 : clock > 0 ? clamp(1 - (clock - lead) / pace) : HELD;
      if (clock > 0 && phase >= IMPACT && phase - elapsed / pace < IMPACT) this.onImpact(kind);
      const isCutter = kind === "cutter" || kind === "quadCutter";
      const products =
        isCutter && first ? this.cutOf(factory, kind, first) : [survey.product(index)];
      ACTS[kind]?.(pen, { kind, form, first, second: survey.held(index, 1), products, phase });
    });
  }

  private cutOf({ shapes }: Factory, kind: Kind, key: string): (string | null)[] {
    if (this.cuts.size > MAX_REMEMBERED_CUTS) this.cuts.clear();
    const pieces = this.cuts.get(kind + key) ?? productsOf(shapes, kind, [key]);
    this.cuts.set(kind + key, pieces);
    return pieces;
  }
}

function drawStock(
  context: Context,
  pen: StampPen,
  tile: number,
  form: number,
  key: string,
  stock: number,
): void {
  const reach = (sizeOf("storage")[0] - 1) * 50;
  const [x, y] = spotOf(form, reach, -reach);
  pen.item(key, x, y, 1.3);
  context.beginPath();
  const share = stock / STORAGE_ROOM;
  context.arc(
    pen.x + (x * tile) / 100,
    pen.y + (y * tile) / 100,
    tile * 0.43,
    -TURN / 4,
    (share - 0.25) * TURN,
  );
  context.strokeStyle = RAMPS.sun.light;
  context.lineWidth = tile * 0.08;
  context.stroke();
}
