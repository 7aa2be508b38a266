import type { FlameBomb, Flames } from "../../../../kernels/flames.ts";
import { strengthOf } from "../abilities.ts";
import { ageOf } from "../board.ts";
import { cellAt, CELLS, laneDistance, middleOf, type Point, TILE } from "../geometry.ts";
import type { Bomb, Bomber, Round } from "../state.ts";
import { TUNING } from "../tuning.ts";
import { Danger, expectedBlasts, FOREVER } from "./danger.ts";
import type { Router, Routes } from "./routes.ts";
import type { Sight } from "./sight.ts";
import type { Skill } from "./skills.ts";

/** In sudden death no cell is safe for good; one that lasts this long, or to the end, will do. */
const SHELTER_TICKS = 170;

/** Rivals more tiles off than this can neither be trapped nor cut in before a fuse ends. */
export const NEARBY_TILES = 7;

/** When the last wall is this near, having the last cell to itself is all that counts. */
export const LAST_STAND_TICKS = 560;

export interface Senses {
  readonly flames: Flames;
  readonly router: Router;
  readonly skill: Skill;
}

/** What a bot expects to happen, if nobody drops another bomb. */
export class Outlook {
  readonly danger: Danger;
  readonly round: Round;
  private readonly imagined = new Map<number, Outlook>();

  constructor(
    private readonly senses: Senses,
    readonly sight: Sight,
  ) {
    const { round, me } = sight;
    const isNoticed = (bomb: Bomb): boolean =>
      bomb.owner === me.seat || ageOf(bomb) >= senses.skill.reactionTicks;
    const blasts: FlameBomb[] = round.bombs
      .filter(isNoticed)
      .flatMap((bomb) => expectedBlasts(round, bomb, me.seat));
    this.round = round;
    this.danger = new Danger(senses.flames, round, blasts);
  }

  /** The outlook if `bomber` were to drop a bomb, by default where it stands. */
  afterDrop(bomber: Bomber, cell = cellAt(bomber)): Outlook {
    const key = bomber.seat * CELLS + cell;
    const known = this.imagined.get(key);
    if (known) return known;
    const bomb: Bomb = {
      ...middleOf(cell),
      // An imagined bomb counts as the bot's own, which it notices at once.
      owner: this.sight.me.seat,
      sender: bomber.seat,
      strength: strengthOf(bomber),
      fuseTicks: TUNING.fuseTicks,
      isRemote: false,
      motion: { kind: "resting" },
    };
    const outlook = this.withBombs([...this.round.bombs, bomb]);
    this.imagined.set(key, outlook);
    return outlook;
  }

  withBombs(bombs: Bomb[]): Outlook {
    return new Outlook(this.senses, { ...this.sight, round: { ...this.round, bombs } });
  }

  routesOf(bomber: Bomber, marginTicks: number): Routes {
    return this.senses.router.routes(this.round, bomber, this.danger, marginTicks);
  }

  rivalsNear(point: Point): Bomber[] {
    return this.sight.rivals.filter((rival) => laneDistance(rival, point) <= NEARBY_TILES * TILE);
  }

  /** Returns the question "would the bot be first to every cell of this path?". */
  contestOf(mine: Routes): (path: readonly number[]) => boolean {
    const theirs = this.rivalsNear(this.sight.me).map((rival) =>
      this.senses.router.routes(this.round, rival, null),
    );
    const isMineFirst = (cell: number): boolean =>
      theirs.every((routes) => !routes.reaches(cell) || routes.tilesTo(cell) > mine.tilesTo(cell));
    return (path) => path.slice(1).every(isMineFirst);
  }

  /** Whether one who takes these routes to the cell could then stay there. */
  isShelter(routes: Routes, cell: number): boolean {
    const arrival = routes.ticksToEnter(cell);
    const until = Math.min(arrival + SHELTER_TICKS, this.danger.lastWallIn - 1);
    return !this.danger.isDeadlyDuring(cell, arrival, until);
  }

  hasShelter(bomber: Bomber, marginTicks: number): boolean {
    if (!this.isThreatened(cellAt(bomber))) return true;
    const routes = this.routesOf(bomber, marginTicks);
    return routes.cells.some((cell) => this.isShelter(routes, cell));
  }

  isThreatened(cell: number): boolean {
    return this.danger.isDeadlyDuring(cell, 0, FOREVER - 1);
  }
}
