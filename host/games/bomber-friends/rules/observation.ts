// What a bot that someone else has written is shown. These names are promised for good.

import { BLOCK, type Flames, NEVER } from "../../../kernels/flames.ts";
import type { Guests } from "../../../sim/game/logic.ts";
import { beltAt, floorAt } from "./board.ts";
import { Danger, expectedBlasts, FOREVER, Hazards, strikesOf } from "./bot/danger.ts";
import { visibleTo } from "./bot/prediction.ts";
import { ALL_BUTTONS, type Command, hold } from "./buttons.ts";
import { TILE } from "./geometry.ts";
import { tallyOf } from "./goals.ts";
import { capacityOf, speedOf, strengthOf } from "./power-ups.ts";
import { rimPlaceOf } from "./rim.ts";
import type { Bomb, Bomber, Match, Round } from "./state.ts";

/** In tiles, with the middle of the top left cell at 0, 0. `cell` is the nearest, as `y * width + x`. */
interface Position {
  readonly x: number;
  readonly y: number;
  readonly cell: number;
}

export interface BomberView extends Position {
  readonly seat: number;
  /** Bombers with the same are on one team. */
  readonly side: number;
  /** One that has fallen is on a cart, at its place on the border, or is waiting. */
  readonly state: "standing" | "riding" | "fallen";
  /** As a direction button. */
  readonly facing: number;
  /** In tiles a tick. */
  readonly speed: number;
  /** How many cells its flames reach. */
  readonly strength: number;
  /** How many more bombs it can drop now. */
  readonly bombsLeft: number;
  readonly canKick: boolean;
  readonly canThrow: boolean;
  readonly hasRemote: boolean;
  readonly hasShield: boolean;
  readonly hasCrown: boolean;
  readonly curse: string | null;
  /** Its side's ticks with the crown, or cells painted. */
  readonly tally: number;
}

/** One in the air is where it will first come down. */
export interface BombView extends Position {
  readonly owner: number;
  readonly strength: number;
  readonly fuseTicks: number;
  readonly isRemote: boolean;
  readonly motion: "resting" | "sliding" | "flying";
}

export interface MonsterView extends Position {
  readonly kind: string;
  readonly facing: number;
  readonly lives: number;
  readonly act: "walking" | "winding" | "dashing" | "hopping" | "resting";
  /** The cell that it is about to hop to. */
  readonly landing: number | null;
}

/**
 * What the screen shows one player: not what is under a crate, or others' bombs and bombers under
 * an awning.
 */
export interface Observation {
  /** Since the fight began. */
  readonly tick: number;
  /** Until the walls come or, for the other goals, the end. */
  readonly ticksLeft: number;
  readonly goal: "last" | "crown" | "paint" | "adventure";
  readonly width: number;
  readonly height: number;
  readonly me: BomberView;
  /** The others. */
  readonly bombers: readonly BomberView[];
  readonly bombs: readonly BombView[];
  /** This and the next six have a value for each cell. 0 is open, 1 a wall and 2 a crate. */
  readonly tiles: readonly number[];
  readonly floors: readonly ("plain" | "ice" | "belt" | "warp" | "awning")[];
  readonly powerUps: readonly (string | null)[];
  /** The flame kernel's forecast, with chains: ticks until the cell is deadly, 0 if it is now, or -1. */
  readonly burnsIn: readonly number[];
  /** Ticks until its last flame has died, or -1 if none is coming. */
  readonly clearsIn: readonly number[];
  /** Ticks until a wall lands on it, or -1. */
  readonly walledIn: readonly number[];
  /** The side that painted it. */
  readonly paint: readonly (number | null)[];
  /** `direction` is as a button. */
  readonly belts: readonly { readonly cell: number; readonly direction: number }[];
  readonly warps: readonly { readonly cell: number; readonly exit: number }[];
  /** What is coming down by parachute. A crate's `powerUp` is null. */
  readonly supplies: readonly {
    readonly cell: number;
    readonly ticksLeft: number;
    readonly powerUp: string | null;
  }[];
  /** The cell where the crown lies, unless it is worn. */
  readonly crown: number | null;
  readonly monsters: readonly MonsterView[];
  /** The adventure's way out, once it can be seen or its crate glints. */
  readonly exit: number | null;
}

const FLOOR_NAMES = {
  wall: "plain",
  clear: "plain",
  soil: "plain",
  ice: "ice",
  belt: "belt",
  warp: "warp",
  tunnel: "awning",
} as const;

export function observe(flames: Flames, match: Match, me: Bomber): Observation {
  const { round } = visibleTo(match.round, me);
  const { grid, map, stage } = round;
  const others = match.round.bombers.filter(
    (bomber) => bomber !== me && (bomber.hasFallen || round.bombers.includes(bomber)),
  );
  const blasts = round.bombs.flatMap((bomb) =>
    expectedBlasts(round, { ...bomb, isRemote: false }, me.seat),
  );
  const danger = new Danger(flames, new Hazards(round), [...blasts, ...strikesOf(round)]);
  const cells = round.tiles.map((_, cell) => cell);
  const orNever = (ticks: number): number => (ticks === FOREVER ? NEVER : ticks);
  const exit = stage?.exit ?? null;
  const isExitKnown =
    exit !== null && (round.tiles[exit] !== BLOCK || stage?.monsters.length === 0);

  return {
    tick: match.phaseTicks,
    ticksLeft: round.isSuddenDeath ? 0 : round.clockTicks,
    goal: stage ? "adventure" : round.rules.goal,
    width: grid.columns,
    height: grid.rows,
    me: viewOfBomber(round, match.round, me),
    bombers: others.map((bomber) => viewOfBomber(round, match.round, bomber)),
    bombs: round.bombs.map((bomb) => viewOfBomb(round, bomb)),
    tiles: [...round.tiles],
    floors: map.floors.map(({ kind }) => FLOOR_NAMES[kind]),
    powerUps: round.powerUps,
    burnsIn: cells.map((cell) => (danger.isBurning(cell) ? 0 : orNever(danger.burnsIn(cell)))),
    clearsIn: cells.map((cell) => danger.clearsIn(cell) || NEVER),
    walledIn: cells.map((cell) => orNever(danger.walledIn[cell])),
    paint: round.paint.length > 0 ? [...round.paint] : cells.map(() => null),
    belts: (map.hasBelts ? cells : [])
      .filter((cell) => beltAt(round, cell) !== null)
      .map((cell) => ({ cell, direction: beltAt(round, cell) ?? 0 })),
    warps: map.warps.flatMap((cell) => {
      const floor = floorAt(round, cell);
      return floor.kind === "warp" ? { cell, exit: floor.exit } : [];
    }),
    supplies: round.supplies.map(({ cell, ticksLeft, isCrate, prize }) => ({
      cell,
      ticksLeft,
      powerUp: isCrate ? null : prize,
    })),
    crown: round.crownCell,
    monsters: (stage?.monsters ?? []).map(({ kind, heading, lives, act, landing, ...place }) => ({
      ...positionOf(round, place),
      kind,
      facing: heading,
      lives,
      act,
      landing,
    })),
    exit: isExitKnown ? exit : null,
  };
}

function positionOf({ grid }: Round, point: { x: number; y: number }): Position {
  return { x: point.x / TILE, y: point.y / TILE, cell: grid.cellAt(point) };
}

/** Only bombs in the `seen` round count against a bomber's, so that none under an awning is given away. */
function viewOfBomber(seen: Round, whole: Round, bomber: Bomber): BomberView {
  const { tuning, grid } = seen;
  const { seat, side, facing, powers, cart, hasFallen, hasCrown, curse } = bomber;
  const bombsOut = seen.bombs.filter(({ owner }) => owner === seat).length;
  return {
    ...positionOf(seen, cart ? rimPlaceOf(grid, cart.along) : bomber),
    seat,
    side,
    facing,
    hasCrown,
    state: cart ? "riding" : hasFallen ? "fallen" : "standing",
    speed: speedOf(tuning, bomber) / TILE,
    strength: strengthOf(tuning, bomber),
    bombsLeft: Math.max(0, capacityOf(tuning, bomber) - bombsOut),
    canKick: powers.kick > 0,
    canThrow: powers.throw > 0,
    hasRemote: powers.remote > 0,
    hasShield: powers.shield > 0,
    curse: curse?.kind ?? null,
    tally: tallyOf(whole, side),
  };
}

function viewOfBomb(round: Round, bomb: Bomb): BombView {
  const { owner, strength, fuseTicks, isRemote, motion } = bomb;
  return { ...positionOf(round, bomb), owner, strength, fuseTicks, isRemote, motion: motion.kind };
}

const isButtons = (answer: unknown): answer is Command =>
  Number.isInteger(answer) && Number(answer) >= 0 && Number(answer) <= ALL_BUTTONS;

export function createGuests(flames: Flames): Guests<Match, Command> {
  return {
    observe(match, seat) {
      const bomber = match.round.bombers.find((each) => each.seat === seat);
      const canAct = match.phase === "fight" && match.round.hitStopTicks === 0;
      return canAct && bomber && (!bomber.hasFallen || bomber.cart)
        ? observe(flames, match, bomber)
        : null;
    },
    commandsFor: (match, seat, answer) =>
      isButtons(answer) ? hold(match, seat, answer | 0) : null,
    roundOf: (match) => match.roundNumber,
    idle: 0,
  };
}
