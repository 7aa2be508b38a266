import type { Point } from "../../../../point.ts";
import { TICKS_PER_SECOND } from "../../../../sim/game/rules.ts";
import { isOnMap, stepsBetween } from "../../rules/pieces.ts";
import type { Factory, GameEvent, Miss } from "../../rules/state.ts";
import type { Wire } from "../../rules/wires/wire.ts";
import type { Marker } from "../scene/badges.ts";
import { DeliveryRates } from "./delivery-rates.ts";
import type { Lesson } from "./lessons.ts";
import type { LineWatch } from "./line-watch.ts";
import type { NearMiss } from "./near-miss.ts";
import type { Notice } from "./notices.ts";
import { OutletWatch } from "./outlet-watch.ts";

type PanelName = "shapes" | "upgrades" | "graphs" | "blueprints" | "actions" | "constant";

const REWARD_TICKS = 14 * TICKS_PER_SECOND;
const NOTICE_TICKS = 8 * TICKS_PER_SECOND;
export const MARKER_LETTERS = "ABCDEFGHIJKL";

/** What the shape viewer shows. */
export interface RecipeView {
  /** As it was typed, or null for the shape that is wanted. */
  readonly key: string | null;
  /** A second, or null for the goal's. */
  readonly rate: number | null;
  /** The keys of the steps whose own steps are shown. */
  readonly opened: readonly string[];
  readonly isPinned: boolean;
}

/** The part of the HUD that is saved with a factory. */
export interface KeptHud {
  readonly markers?: readonly Marker[];
  readonly recipe?: RecipeView;
}

/** What the HUD shows that is not in the factory's state. */
export class HudState {
  rates = new DeliveryRates();
  readonly outlets: OutletWatch;
  panel: PanelName | null = null;
  lesson: Lesson | null = null;
  nearMiss: NearMiss | null = null;
  notice: (Notice & { ticksLeft: number }) | null = null;
  /** What ended the last run of good rounds. */
  lostRound: { readonly miss: Miss; ticksLeft: number } | null = null;
  line: LineWatch | null = null;
  /** The constant that is being set, or null for the one in hand. */
  constant: Wire | null = null;
  markers: readonly Marker[];
  recipe: RecipeView;
  /** The completed level whose reward is shown. */
  reward: { readonly level: number; ticksLeft: number } | null = null;
  isDiplomaShown = false;
  ticksToRefresh = 0;

  constructor(onWrongItem: () => void, kept: KeptHud = {}) {
    this.outlets = new OutletWatch(onWrongItem);
    this.markers = kept.markers ?? [];
    this.recipe = kept.recipe ?? { key: null, rate: null, opened: [], isPinned: false };
  }

  get hasDialog(): boolean {
    return this.panel !== null || this.isDiplomaShown;
  }

  beforeTick(factory: Factory): void {
    this.rates.sample(factory);
    this.line?.look(factory);
    this.outlets.look(factory);
    if (this.reward && --this.reward.ticksLeft <= 0) this.reward = null;
    if (this.notice && --this.notice.ticksLeft <= 0) this.notice = null;
    if (this.lostRound && --this.lostRound.ticksLeft <= 0) this.lostRound = null;
    this.ticksToRefresh--;
  }

  onEvent(event: GameEvent, { tuning, options }: Factory): void {
    if (event.type === "completed") {
      if (event.level === tuning.levels.length && !options.isSandbox) this.isDiplomaShown = true;
      else this.reward = { level: event.level, ticksLeft: REWARD_TICKS };
      if (this.recipe.key === null) this.changeRecipe({ rate: null, opened: [] });
    }
    if (event.type === "edited" || event.type === "flipped") this.line = null;
    if (event.type === "edited" && event.cause !== "build") this.notice = null;
    if (event.type === "judged")
      this.lostRound = event.miss && { miss: event.miss, ticksLeft: NOTICE_TICKS };
    if (event.type === "solved") this.panel = null;
    if (event.type !== "progressed") this.refresh();
  }

  reset(): void {
    [this.rates, this.reward, this.isDiplomaShown] = [new DeliveryRates(), null, false];
    [this.line, this.notice, this.lostRound] = [null, null, null];
    this.refresh();
  }

  show(panel: PanelName | null): void {
    this.panel = panel;
    // The recipe says the same of the new level, and may be pinned where the reward lies.
    if (panel === "shapes") this.reward = null;
    this.refresh();
  }

  chooseConstant(constant: Wire | null): void {
    this.constant = constant;
    this.show("constant");
  }

  notify(notice: Notice): void {
    this.notice = { ...notice, ticksLeft: NOTICE_TICKS };
    this.refresh();
  }

  changeRecipe(changes: Partial<RecipeView>): void {
    this.recipe = { ...this.recipe, ...changes };
    this.refresh();
  }

  /** Removes a marker within so many steps of a cell, or else puts one there. */
  toggleMarker(cell: Point, reach: number): void {
    const { markers } = this;
    const near = markers.find((marker) => stepsBetween(marker, cell) <= reach);
    const letter = [...MARKER_LETTERS].find((each) =>
      markers.every((marker) => marker.letter !== each),
    );
    if (near) this.markers = markers.filter((marker) => marker !== near);
    else if (!letter)
      this.notify({
        words: `All ${markers.length} markers are in use. Mark one again to remove it.`,
        parts: [],
      });
    else if (isOnMap(cell)) this.markers = [...markers, { x: cell.x, y: cell.y, letter }];
  }

  /** Has the HUD rendered again in the next frame. */
  refresh(): void {
    this.ticksToRefresh = 0;
  }
}
