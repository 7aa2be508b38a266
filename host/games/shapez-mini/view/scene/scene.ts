// Draws the factory at one of three distances. Near, everything moves. From a middle distance the
// buildings stand still on sheets, under moving items. From afar there is only the map.

import type { Frame } from "../../../../contract/view.ts";
import { Brush, type Context } from "../../../../gfx/brush.ts";
import { clamp, overshoot } from "../../../../gfx/motion.ts";
import { RAMPS } from "../../../../gfx/palette.ts";
import { TICKS_PER_SECOND } from "../../../../sim/rules.ts";
import type { GameEvent } from "../../rules/events.ts";
import { type Area, boundsOf, HUB, type Kind, SPACING, TILE } from "../../rules/pieces.ts";
import type { Factory } from "../../rules/state.ts";
import { MAP_SIDE } from "../../rules/tuning.ts";
import { paceOf, stockOf } from "../../rules/upgrades.ts";
import { BELT_FRAMES, SLATS_PER_TILE } from "../art/belts.ts";
import { DIAL, paintHubReadings, paintLegend } from "../art/hub.ts";
import { paintItem } from "../art/items.ts";
import { paintDesk, PAPER_COLOUR } from "../art/paper.ts";
import { Beacon } from "./beacon.ts";
import { type Camera, MIDDLE, NEAR_FROM, ZOOMS } from "./camera.ts";
import { DistantCargo, drawItems } from "./cargo.ts";
import { Effects } from "./effects.ts";
import { drawBelts, drawFootings, drawMarks, Workshop } from "./machinery.ts";
import { NEW_ORES } from "./new-ores.ts";
import { overlap } from "./overlap.ts";
import { Overview } from "./overview.ts";
import { nearestPatch, patchesOf } from "./patches.ts";
import { Sheets } from "./sheets.ts";
import { StampRack } from "./stamp-rack.ts";
import { Stamps } from "./stamps.ts";

/** In CSS pixels to a tile. */
const MIDDLE_FROM = 12;
/** On the map, a patch of more than a few cells is labelled with its ore, at this size of tile. */
const LABEL = { tile: 34, leastCells: 6 };

const HUB_AREA = boundsOf([HUB]);

export class Scene {
  readonly beacon = new Beacon();
  private readonly oreBeacons = new Map<string, Beacon>();
  private effects = new Effects();
  private readonly rack = new StampRack();
  private sheets: Sheets | null = null;
  /** Those of the zoom before, which fill in until the new ones are painted. */
  private formerSheets: Sheets | null = null;
  private overview: Overview | null = null;
  private readonly cargo = new DistantCargo();
  private readonly workshop: Workshop;

  constructor(
    private readonly camera: Camera,
    /** Whether to mark trouble and point the way, as an attract screen does not. */
    private readonly isCoaching: boolean,
    onImpact: (kind: Kind) => void,
  ) {
    this.workshop = new Workshop(onImpact);
  }

  onEvent(event: GameEvent, { shapes }: Factory): void {
    this.effects.onEvent(event, shapes.paint);
    if (event.type !== "edited") return;
    const area = boundsOf([...event.added, ...event.removed]);
    this.formerSheets = null;
    this.sheets?.touch(area);
    this.overview?.touch(area);
  }

  reset(): void {
    this.effects = new Effects();
    this.sheets = this.formerSheets = this.overview = null;
  }

  /** `drawOnTop` gets a context in pixels of the stamps' size, with the map's corner at its origin. */
  draw(
    factory: Factory,
    frame: Frame,
    drawOnTop?: (brush: Brush, stamps: Stamps, now: number) => void,
  ): void {
    const { camera, effects } = this;
    const { context } = frame;
    const { area, origin, tile } = camera;
    const brush = new Brush(context);
    const stamps = new Stamps(this.rack, tile);
    this.rack.beginFrame();
    effects.now += frame.seconds;

    if (Object.values(area).some((edge) => edge % MAP_SIDE === 0)) {
      paintDesk(brush, origin, camera.scale);
    }
    brush.at({ ...origin, scale: camera.scale / tile }, () => {
      if (ZOOMS[camera.zoom] < MIDDLE_FROM) this.drawMap(brush, factory, area);
      else this.drawFactory(brush, stamps, factory, frame);
      if (!frame.reducedMotion) effects.draw(brush, stamps);
      drawOnTop?.(brush, stamps, frame.reducedMotion ? 0 : effects.now);
    });
    if (!this.isCoaching) return;
    this.pointToNewOre(brush, factory);
    this.beacon.draw(brush, camera, factory.goal.key);
  }

  /** Until the first of the order arrives. */
  private pointToNewOre(brush: Brush, factory: Factory): void {
    const ore = NEW_ORES.get(factory.level);
    if (!ore || stockOf(factory, factory.goal.key) > 0) return;
    if (!this.oreBeacons.has(ore))
      this.oreBeacons.set(ore, new Beacon(nearestPatch(factory.terrain, ore), RAMPS.sky));
    this.oreBeacons.get(ore)?.draw(brush, this.camera, ore);
  }

  private drawFactory(brush: Brush, stamps: Stamps, factory: Factory, frame: Frame): void {
    const { context } = brush;
    const { area, zoom } = this.camera;
    const { conveyor, speed } = factory;
    const isNear = ZOOMS[zoom] >= NEAR_FROM;
    this.drawSheets(context, stamps, factory, !isNear);

    const lead = speed > 0 ? Math.min(frame.between, 1) : 0;
    const buildings = conveyor.surveyBuildings(area);
    const items = conveyor.surveyItems(area, lead);
    if (isNear) {
      const tilesRun = ((factory.ticks + lead) * SPACING) / TILE / paceOf(factory.tiers, "belt");
      drawBelts(
        context,
        stamps,
        buildings,
        Math.floor(tilesRun * SLATS_PER_TILE * BELT_FRAMES) % BELT_FRAMES,
      );
      drawFootings(context, stamps, buildings);
      drawItems(context, stamps, items);
      this.workshop.draw(
        context,
        stamps,
        factory,
        buildings,
        lead,
        frame.seconds * TICKS_PER_SECOND * speed,
      );
    } else {
      this.cargo.draw(context, stamps, buildings, items);
    }
    if (overlap(HUB_AREA, area)) this.drawHub(brush, stamps, factory, frame.reducedMotion);
    const bob = frame.reducedMotion ? 0 : 0.03 * Math.sin(this.effects.now * 4);
    if (this.isCoaching) drawMarks(context, stamps, buildings, bob);
  }

  private drawSheets(
    context: Context,
    stamps: Stamps,
    factory: Factory,
    hasBuildings: boolean,
  ): void {
    const { tile } = stamps;
    if (this.sheets?.stamps.tile !== tile) {
      [this.formerSheets, this.sheets] = [this.sheets, new Sheets(stamps, hasBuildings)];
    }
    const former = this.formerSheets?.hasBuildings || !hasBuildings ? this.formerSheets : null;
    this.sheets.draw(context, factory, this.camera.area, (waiting) => {
      const side = (waiting.right - waiting.left) * tile;
      context.fillStyle = PAPER_COLOUR;
      if (hasBuildings) (this.overview ??= new Overview()).draw(context, factory, waiting, tile);
      else context.fillRect(waiting.left * tile, waiting.top * tile, side + 1, side + 1);
      former?.lend(context, waiting, tile);
    });
  }

  private drawHub(brush: Brush, stamps: Stamps, factory: Factory, isStill: boolean): void {
    const { context } = brush;
    const { tile } = stamps;
    const { key, count } = factory.goal;
    const [x, y] = [MIDDLE.x * tile, MIDDLE.y * tile];
    const stock = clamp(stockOf(factory, key), 0, count);
    const size = isStill
      ? 1
      : (0.4 + 0.6 * overshoot(this.effects.reveal)) * (1 + 0.07 * this.effects.pulse);

    stamps.hub().draw(context, 0, x, y);
    stamps.named(`legend ${key}`, 166, (legend) => paintLegend(legend, key)).draw(context, 0, x, y);
    stamps
      .named(`goal ${key}`, DIAL.shape * 1.15, (goal) => paintItem(goal, key, DIAL.shape))
      .draw(context, 0, x, y + (DIAL.y * tile) / 100, size);
    brush.at({ x, y, scale: tile / 100 }, () =>
      paintHubReadings(brush, factory.level, stock, count, stock / count),
    );
  }

  private drawMap({ context }: Brush, factory: Factory, area: Area): void {
    const { tile, pixelRatio } = this.camera;
    (this.overview ??= new Overview()).draw(context, factory, area, tile);
    this.overview.watch(factory, area);
    const labels = new Stamps(this.rack, Math.round(Math.min(LABEL.tile * pixelRatio, tile * 10)));
    for (const { x, y, ore, size } of patchesOf(factory.terrain)) {
      const isShown = x > area.left && x < area.right && y > area.top && y < area.bottom;
      if (isShown && size >= LABEL.leastCells) labels.ore(ore).draw(context, 0, x * tile, y * tile);
    }
  }
}
