// How monsters move: walking, and what each kind does besides.

import { SOUTH } from "../../../../kernels/flames.ts";
import { chance, pick } from "../../../../sim/state/random.ts";
import { bombAt, isVacant, isWalkable, standing } from "../board.ts";
import { cellAhead } from "../bomb-motion.ts";
import {
  type Direction,
  DIRECTIONS,
  isVertical,
  laneDistance,
  opposite,
  TILE,
} from "../geometry.ts";
import type { Bomber, Emit, Match, Round } from "../state.ts";
import { attack, isEnraged } from "./attacks.ts";
import { ADVENTURE, areAngry, isBoss, type Kind, SPECIES } from "./species.ts";
import type { Monster, Stage } from "./state.ts";
import { canEnter, chooseWay } from "./steering.ts";

export function addMonster({ grid }: Round, stage: Stage, kind: Kind, cell: number): void {
  const still = { heading: SOUTH, hurtTicks: 0, actTicks: 0, landing: null } as const;
  const act = SPECIES[kind].speed === 0 ? "resting" : "walking";
  const { lives } = SPECIES[kind];
  stage.monsters.push({ ...grid.middleOf(cell), ...still, id: stage.nextId++, kind, lives, act });
}

export const isEngine = ({ kind }: Monster): boolean => kind === "engine" || kind === "bigEngine";
const isJack = (monster: Monster): monster is Monster & { kind: "jack" | "kingJack" } =>
  monster.kind === "jack" || monster.kind === "kingJack";

/** The ticks that a monster's present act lasts, unless it is one that ends in some other way. */
export function lengthOfAct(monster: Monster): number {
  const { act, kind } = monster;
  const { engine, mouse, crab, attack: boss } = ADVENTURE;
  if (isJack(monster)) {
    const { windTicks, hopTicks, restTicks } = ADVENTURE[monster.kind];
    return act === "winding" ? windTicks : act === "hopping" ? hopTicks : restTicks;
  }
  if (act === "winding") return (isEngine(monster) ? engine : boss).windTicks;
  if (act === "resting")
    return (isEngine(monster) ? engine : kind === "mouse" ? mouse : crab).restTicks;
  if (act === "dashing" || isEngine(monster)) return Infinity;
  if (isBoss(kind)) return isEnraged(monster) ? boss.angryEveryTicks : boss.everyTicks;
  return kind === "mouse" ? mouse.runTicks : Infinity;
}

/** At its fastest, short of a dash. */
export function speedOfMonster(round: Round, { kind }: Monster): number {
  return Math.floor((SPECIES[kind].speed * (areAngry(round) ? ADVENTURE.angerPercent : 100)) / 100);
}

export const reachOf = ({ kind }: Monster): number =>
  ADVENTURE.reach[isBoss(kind) ? "boss" : "monster"];

export function monsterTouching({ stage }: Round, bomber: Bomber): Monster | undefined {
  return stage?.monsters.find(
    (monster) => monster.act !== "hopping" && laneDistance(monster, bomber) < reachOf(monster),
  );
}

export function moveMonsters(match: Match, stage: Stage, emit: Emit): void {
  for (const monster of [...stage.monsters]) {
    if (++monster.actTicks >= lengthOfAct(monster)) endAct(match, stage, monster, emit);
    if (monster.act === "walking") walk(match, monster, emit);
    else if (monster.act === "dashing") dash(match, stage, monster, emit);
  }
}

function begin(monster: Monster, act: Monster["act"]): void {
  [monster.act, monster.actTicks] = [act, 0];
}

function wind({ grid }: Round, monster: Monster, emit: Emit): void {
  begin(monster, "winding");
  emit({ type: "monsterWound", kind: monster.kind, cell: grid.cellAt(monster) });
}

function endAct(match: Match, stage: Stage, monster: Monster, emit: Emit): void {
  const { round } = match;
  const { act, kind } = monster;
  if (isJack(monster)) return endHopperAct(match, stage, monster, emit);
  if (act !== "walking")
    return begin(monster, act === "winding" && isEngine(monster) ? "dashing" : "walking");
  if (!isBoss(kind)) return begin(monster, "resting");
  wind(round, monster, emit);
  attack(match, stage, monster);
}

function endHopperAct(match: Match, stage: Stage, monster: Monster, emit: Emit): void {
  const { round } = match;
  const { act, kind, landing } = monster;
  if (act === "winding") return begin(monster, "hopping");
  if (act === "hopping" && landing !== null) {
    Object.assign(monster, round.grid.middleOf(landing), { landing: null });
    emit({ type: "monsterLanded", kind, cell: landing });
    return begin(monster, "resting");
  }
  monster.landing = chooseLanding(match, monster);
  if (monster.landing === null) return begin(monster, "resting");
  wind(round, monster, emit);
  if (isBoss(kind)) attack(match, stage, monster);
}

/**
 * A jack hops two cells, over whatever is between, and more often nearer to a bomber. Their king
 * goes straight for one.
 */
function chooseLanding({ round, random }: Match, monster: Monster): number | null {
  const { grid } = round;
  const bombers = standing(round);
  if (isBoss(monster.kind)) return bombers.length > 0 ? grid.cellAt(pick(random, bombers)) : null;
  const hops = DIRECTIONS.map((way) => cellAhead(grid, grid.cellAt(monster), way, 2)).filter(
    (cell) => isWalkable(round, cell) && laneDistance(grid.middleOf(cell), monster) === 2 * TILE,
  );
  const gapOf = (cell: number): number =>
    Math.min(...bombers.map((bomber) => laneDistance(bomber, grid.middleOf(cell))));
  const nearer = hops.filter((cell) => gapOf(cell) < gapOf(grid.cellAt(monster)));
  const choices = nearer.length > 0 && chance(random, 60) ? nearer : hops;
  return choices.length > 0 ? pick(random, choices) : null;
}

function walk(match: Match, monster: Monster, emit: Emit): void {
  const { round } = match;
  const { grid } = round;
  for (let left = paceOf(round, monster); left > 0;) {
    const { side } = grid.offsetOf(monster);
    const ahead = grid.neighbour(grid.cellAt(monster), monster.heading);
    if (side !== opposite(monster.heading) && meetBomb(round, monster, ahead, emit)) return;
    if (side === null) {
      const sighted = isEngine(monster) ? wayToBomberInSight(round, monster) : undefined;
      const way = sighted ?? chooseWay(match, monster);
      if (way === null) return;
      monster.heading = way;
      if (sighted) return wind(round, monster, emit);
    } else if (side === monster.heading && !canEnter(round, monster, ahead)) {
      monster.heading = opposite(side);
    }
    left -= grid.advance(monster, monster.heading, left);
  }
}

function paceOf(round: Round, monster: Monster): number {
  const { kind, heading } = monster;
  const speed = speedOfMonster(round, monster);
  if (kind === "soldier") return standing(round).some((it) => it.heading !== null) ? speed : 0;
  const isClimbing = (kind === "crab" || kind === "captainClaw") && isVertical(heading);
  return isClimbing ? Math.floor((speed * ADVENTURE.crab.climbPercent) / 100) : speed;
}

/** A penguin kicks a bomb that is in its way, and a crab eats a fresh one. Returns whether it did. */
function meetBomb(round: Round, monster: Monster, cell: number, emit: Emit): boolean {
  const { kind, heading } = monster;
  const bomb = bombAt(round, cell);
  if (bomb?.motion.kind !== "resting") return false;
  if (kind === "penguin" && isVacant(round, round.grid.neighbour(cell, heading))) {
    bomb.motion = { kind: "sliding", direction: heading };
    emit({ type: "bombKicked", cell });
    return true;
  }
  if (kind !== "crab" || bomb.fuseTicks < ADVENTURE.crab.edibleTicks) return false;
  round.bombs = round.bombs.filter((other) => other !== bomb);
  begin(monster, "resting");
  emit({ type: "bombEaten", cell });
  return true;
}

function wayToBomberInSight(round: Round, monster: Monster): Direction | undefined {
  const cells = standing(round).map(round.grid.cellAt);
  return DIRECTIONS.find((way) =>
    laneAhead(round, round.grid.cellAt(monster), way)
      .slice(0, ADVENTURE.engine.sightTiles)
      .some((cell) => cells.includes(cell)),
  );
}

/** The cells beyond one, as far as the first wall, crate or bomb. */
export function laneAhead(round: Round, from: number, way: Direction): number[] {
  const { neighbour } = round.grid;
  const cells: number[] = [];
  for (let cell = neighbour(from, way); isWalkable(round, cell); cell = neighbour(cell, way))
    cells.push(cell);
  return cells;
}

function dash(match: Match, stage: Stage, monster: Monster, emit: Emit): void {
  const { round } = match;
  const { grid } = round;
  for (let left = ADVENTURE.engine.speed; left > 0;) {
    const cell = grid.cellAt(monster);
    const isShortOfMiddle = grid.offsetOf(monster).side === opposite(monster.heading);
    if (!isShortOfMiddle && !isWalkable(round, grid.neighbour(cell, monster.heading))) {
      begin(monster, "resting");
      emit({ type: "monsterLanded", kind: monster.kind, cell });
      if (isBoss(monster.kind)) attack(match, stage, monster);
      return;
    }
    left -= grid.advance(monster, monster.heading, left);
  }
}
