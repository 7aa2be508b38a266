import { fromSeat } from "../../../../sim/game/commands.ts";
import type { Bots } from "../../../../sim/game/online.ts";
import { below, createRandom, type Random } from "../../../../sim/state/random.ts";
import { BUTTONS, type Command, commandsFor } from "../commands.ts";
import { isNear, pointOf, wrap } from "../geometry.ts";
import type { PathfinderCache } from "../pathfinder.ts";
import { type Hero, isStanding, type Run } from "../state.ts";
import { ticks, tiles } from "../units.ts";
import { chooseInLift } from "./choices.ts";
import { aimAhead, fightingButtons, wantsRoll } from "./fighting.ts";
import { chooseHeading, chooseTarget } from "./goals.ts";
import { chooseMove } from "./moves.ts";
import { Perception, REACTION_TICKS } from "./perception.ts";
import { threatsIn } from "./threats.ts";

/** Its aim is off by up to this many degrees either way, by a new amount five times a second. */
export const AIM_ERROR = 6;
const WOBBLE_TICKS = ticks(0.2);
const ORBIT_TICKS = ticks(1.5);
/** If it has walked for so long and got less far than this, barrels or robots are in its way. */
const BLOCKED = { ticks: ticks(1), reach: tiles(0.4) };
/**
 * Online, the other hero may be a bot that is waiting too. So after that hero has done nothing for
 * this long, this bot leads for the rest of the floor.
 */
const PATIENCE_TICKS = { floor: ticks(10), lift: ticks(45) };
const BOT_STREAM = 1;
/** These buttons act when they are pressed, so they must be released in between. */
const TAPS = BUTTONS.roll | BUTTONS.kick | BUTTONS.swap;

/** One for each seat that they are asked to play. They lead only where nobody else is playing. */
export function createBots(pathfinderOf: PathfinderCache, seed: number): Bots<Run, Command> {
  const bots: Bot[] = [];
  return {
    commands: (run, seats) =>
      seats.flatMap((seat) => {
        const hero = run.heroes.at(seat);
        bots[seat] ??= new Bot(pathfinderOf, seed, seat);
        return hero
          ? fromSeat(seat, bots[seat].commands(run, hero, seats.length >= run.heroes.length))
          : [];
      }),
  };
}

/**
 * Plays as a person does: through commands, from what is on the screen, a quarter of a second late
 * and with an inexact aim. It is not told the difficulty.
 */
class Bot {
  private readonly perception = new Perception();
  private readonly random: Random;
  private tick = 0;
  private aimError = 0;
  private orbit = 1;
  private corneredAt = -Infinity;
  private idleTicks = 0;
  private swappedAt = -Infinity;
  /** Where and when it last got anywhere, or meant to stand still. */
  private progress = { x: 0, y: 0, tick: 0 };

  constructor(
    private readonly pathfinderOf: PathfinderCache,
    seed: number,
    seat: number,
  ) {
    this.random = createRandom(seed, BOT_STREAM + seat);
  }

  commands(run: Run, hero: Hero, isAlone: boolean): Command[] {
    const leads = isAlone || this.isTiredOfWaiting(run, hero);
    if (run.phase === "lift") return chooseInLift(run, hero, this.random, leads);
    if (run.phase !== "fight" && run.phase !== "cleared") return [];
    if (this.tick % WOBBLE_TICKS === 0)
      this.aimError = below(this.random, 2 * AIM_ERROR + 1) - AIM_ERROR;
    if (this.tick++ % ORBIT_TICKS === 0) this.orbit = 2 * below(this.random, 2) - 1;

    const observation = this.perception.observe(run, hero);
    if (!isStanding(hero) || (run.areRobotsWaiting && !leads))
      return commandsFor(hero, 0, hero.aim);
    const target = chooseTarget(run, hero, observation.enemies);
    const situation = {
      run,
      hero,
      observation,
      target,
      leads,
      pathfinder: this.pathfinderOf(run.floor),
    };
    const heading = chooseHeading(situation, this.orbit);
    if (heading === null || !isNear(hero, this.progress, BLOCKED.reach))
      this.progress = { ...pointOf(hero), tick: this.tick };
    const isBlocked = this.tick - this.progress.tick > BLOCKED.ticks;
    const move = chooseMove(
      run,
      hero,
      heading,
      threatsIn(run.tuning, hero, observation),
      isBlocked || wantsRoll(situation),
    );
    if (move.isCornered) this.corneredAt = this.tick;
    const aim = target
      ? wrap(aimAhead(situation, target) + this.aimError)
      : (hero.heading ?? hero.aim);

    let hold =
      move.buttons | fightingButtons(situation, aim, this.tick - this.corneredAt < REACTION_TICKS);
    // It sees what a swap has done no sooner than it sees anything else.
    if (this.tick - this.swappedAt < REACTION_TICKS) hold &= ~BUTTONS.swap;
    if (hold & BUTTONS.swap) this.swappedAt = this.tick;
    return commandsFor(hero, hold & ~(hero.buttons.held & TAPS), aim);
  }

  private isTiredOfWaiting({ options, heroes, phase, phaseTicks }: Run, hero: Hero): boolean {
    if (!options.skipsHitStop) return false;
    if (phase === "lift") {
      this.idleTicks = 0;
      return phaseTicks > PATIENCE_TICKS.lift;
    }
    if (this.idleTicks > PATIENCE_TICKS.floor) return true;
    const isIdle = heroes.every((other) => other === hero || other.buttons.held === 0);
    this.idleTicks = isIdle ? this.idleTicks + 1 : 0;
    return false;
  }
}
