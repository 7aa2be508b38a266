import type { Flames } from "../../../../kernels/flames.ts";
import { chance, type Random } from "../../../../sim/random.ts";
import { speedOf, strengthOf } from "../abilities.ts";
import { isWalkable } from "../board.ts";
import { BOMB, TRIGGER } from "../buttons.ts";
import { cellAt, DIRECTIONS, driftOf, neighbour, opposite } from "../geometry.ts";
import type { Bomber, Round } from "../state.ts";
import { muddle } from "../walking.ts";
import { wantsToDrop, wantsToThrow, wantsToTrigger } from "./bombing.ts";
import { FOREVER } from "./danger.ts";
import { choosePath } from "./goals.ts";
import { Outlook, type Senses } from "./outlook.ts";
import { Reach } from "./reach.ts";
import type { Router } from "./routes.ts";
import { look } from "./sight.ts";
import { hasBombToSpare, type Situation } from "./situation.ts";
import type { Skill } from "./skills.ts";

const RETRY_TICKS = 90;

/** One bomber's mind for one round. It thinks every few ticks, and in between follows its path. */
export class Bot {
  private readonly senses: Senses;
  private readonly reach: Reach;
  private readonly retryTick = new Map<number, number>();
  private path: number[] = [];
  private tick = 0;
  private nextThoughtTick = 0;
  private dawdlesUntilTick = 0;

  constructor(
    flames: Flames,
    router: Router,
    skill: Skill,
    private readonly random: Random,
  ) {
    this.senses = { flames, router, skill };
    this.reach = new Reach(flames);
  }

  /** The buttons to hold this tick, given those held in the last. */
  buttons(round: Round, me: Bomber, held: number): number {
    this.tick++;
    const mustThink = this.tick >= this.nextThoughtTick || !this.canFollowPath(round, me);
    const presses = mustThink ? this.think(this.assess(round, me)) : 0;
    // A key that is still down has to come up before it can be pressed again.
    return (presses & ~held) | this.steer(me);
  }

  /** A belt or a warp may have taken it off its path, or it may have bumped into a new bomb. */
  private canFollowPath(round: Round, me: Bomber): boolean {
    const index = this.path.indexOf(cellAt(me));
    const next = this.path.at(index + 1);
    return index >= 0 && (next === undefined || isWalkable(round, next));
  }

  private assess(round: Round, me: Bomber): Situation {
    const sight = look(round, me);
    return {
      ...this.senses,
      random: this.random,
      outlook: new Outlook(this.senses, sight),
      reachFrom: this.reach.on(sight.round, strengthOf(me)),
      mayBombAt: (cell) => this.tick >= (this.retryTick.get(cell) ?? 0),
    };
  }

  /** Chooses a path, and returns the keys to tap. */
  private think(situation: Situation): number {
    const { outlook, skill } = situation;
    const { me } = outlook.sight;
    const here = cellAt(me);
    this.nextThoughtTick = this.tick + skill.thinkEveryTicks;

    if (this.isDawdling(situation)) {
      this.path = [here];
      return 0;
    }
    const isAtGoal = this.path.at(-1) === here;
    if (wantsToThrow(situation)) return BOMB;
    if (wantsToDrop(situation, isAtGoal)) {
      this.path = choosePath({ ...situation, outlook: outlook.afterDrop(me) }, undefined);
      return BOMB;
    }
    if (isAtGoal && hasBombToSpare(situation) && situation.mayBombAt(here)) {
      this.retryTick.set(here, this.tick + RETRY_TICKS);
    }
    this.path = choosePath(situation, this.path.at(-1));
    return wantsToTrigger(situation, this.path) ? TRIGGER : 0;
  }

  private isDawdling({ outlook, skill }: Situation): boolean {
    const { round, danger, sight } = outlook;
    if (round.isSuddenDeath || danger.burnsIn(cellAt(sight.me)) < FOREVER) return false;
    if (this.tick >= this.dawdlesUntilTick && chance(this.random, skill.dawdlePercent)) {
      this.dawdlesUntilTick = this.tick + skill.dawdleTicks;
    }
    return this.tick < this.dawdlesUntilTick;
  }

  /** One key is enough to follow a path, because bombers slide round corners. */
  private steer(me: Bomber): number {
    const here = cellAt(me);
    const next = this.path.at(this.path.indexOf(here) + 1);
    const onward = DIRECTIONS.find((direction) => neighbour(here, direction) === next);
    if (onward !== undefined) return muddle(me, onward);
    const { side, length } = driftOf(me);
    return side !== null && length > speedOf(me) ? muddle(me, opposite(side)) : 0;
  }
}
