import { chance, createRandom, type Random, shuffled } from "../../../sim/random.ts";
import { addBarrel } from "./barrels.ts";
import { addEnemy, drawSquad, vacancies } from "./enemies/squads.ts";
import { isNear, type Point } from "./geometry.ts";
import type { Layout } from "./layouts/layout.ts";
import type { Difficulty } from "./options.ts";
import { drawWeapon } from "./pickups.ts";
import type { EnemyKind, Floor } from "./state.ts";
import { STOREYS } from "./storeys.ts";
import { BARE, centreOf, GRATING } from "./terrain.ts";
import { TUNING } from "./tuning.ts";
import { percentOf } from "./units.ts";

const POSTED: Partial<Record<string, EnemyKind>> = {
  G: "gunner",
  W: "warden",
  P: "sprinkler",
  T: "tank",
  D: "duellist",
};

/** Each floor has dice of its own, so a seed gives everyone the same factory however they play. */
const STREAMS = { layouts: 100, floors: 200 };

export interface Arrival {
  readonly floor: Floor;
  readonly start: Point;
}

export function newFloor(seed: number, difficulty: Difficulty, number: number): Arrival {
  const { layouts, roster, squads } = STOREYS[number];
  const random = createRandom(seed, STREAMS.floors + number);
  // A sector's layouts are dealt from one deck, so none comes twice in a run.
  const deck = shuffled(createRandom(seed, STREAMS.layouts), layouts);
  const layout = deck[STOREYS.slice(0, number).filter((below) => below.layouts === layouts).length];
  const { floor, start } = furnish(
    layouts.length > 1 ? mirrored(layout, random) : layout,
    number,
    random,
  );

  const { squadSize } = TUNING.difficulties[difficulty];
  const [guards = [], ...reserves] = squads.map((size) =>
    drawSquad(random, roster, percentOf(size, squadSize)),
  );
  const posts = vacancies(
    floor,
    random,
    (cell) => !isNear(centreOf(floor, cell), start, TUNING.arrival.safeRange),
  );
  guards.forEach((kind, index) => addEnemy(floor, random, kind, posts[index]));
  floor.reserves = reserves;
  return { floor, start };
}

const rowsOf = ({ drawing }: Layout): string[] => drawing.trim().split(/\s+/);

function mirrored(layout: Layout, random: Random): Layout {
  let rows = rowsOf(layout);
  if (chance(random, 50)) rows = rows.toReversed();
  if (chance(random, 50)) rows = rows.map((row) => [...row].reverse().join(""));
  return { ...layout, drawing: rows.join("\n") };
}

/** Turns a drawing into bare tiles and the things that stand on them. */
export function furnish(layout: Layout, number: number, random: Random): Arrival {
  const rows = rowsOf(layout);
  const symbols = rows.join("");
  const floor: Floor = {
    number,
    title: layout.title,
    width: rows[0].length,
    tiles: symbols.replace(/[@o$GWPTD]/g, (_, cell: number) =>
      [symbols[cell - 1], symbols[cell + 1]].includes(GRATING) ? GRATING : BARE,
    ),
    enemies: [],
    bullets: [],
    barrels: [],
    pickups: [],
    reserves: [],
    lastId: 0,
  };
  for (const [cell, symbol] of [...symbols].entries()) {
    const [place, kind] = [centreOf(floor, cell), POSTED[symbol]];
    if (kind) addEnemy(floor, random, kind, place);
    if (symbol === "o") addBarrel(floor, place);
    if (symbol === "$") floor.pickups.push({ ...place, kind: drawWeapon(random) });
  }
  return { floor, start: centreOf(floor, symbols.indexOf("@")) };
}
