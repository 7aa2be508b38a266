import { BESTIARY } from "./enemies/bestiary.ts";
import type { Point } from "./geometry.ts";
import { isGrounded } from "./hero/hero.ts";
import { overlap, slide } from "./motion.ts";
import type { Scene } from "./scene.ts";
import type { Floor } from "./state.ts";
import { isUnwalkable } from "./terrain.ts";
import { TUNING } from "./tuning.ts";

interface Member {
  readonly body: Point;
  readonly build: { readonly radius: number; readonly weight: number };
}

/** Parting one pair presses on the next, and a single pass leaves a pushing crowd squashed. */
const PASSES = 3;

/** Eases overlapping bodies apart, the lighter the further. Jostling puts nobody in a pit. */
export function jostle({ floor, hero }: Scene): void {
  const crowd: Member[] = [
    ...(isGrounded(hero) ? [{ body: hero, build: TUNING.hero }] : []),
    ...floor.enemies
      .filter(({ act, shove }) => act !== "arriving" && !shove)
      .map((body) => ({ body, build: BESTIARY[body.kind] })),
    ...floor.barrels
      .filter(({ flight, shove }) => !flight && !shove)
      .map((body) => ({ body, build: TUNING.barrel })),
  ];
  for (let pass = 0; pass < PASSES; pass++) separate(floor, crowd);
}

function separate(floor: Floor, crowd: Member[]): void {
  const give = ({ body, build }: Member, by: Point, share: number): void => {
    const step = { x: (by.x * share) | 0, y: (by.y * share) | 0 };
    slide(floor, body, build.radius, step, isUnwalkable);
  };
  // In order from west to east, each body need only be tried against the few just after it.
  crowd.sort((one, other) => one.body.x - other.body.x);
  for (const [index, one] of crowd.entries()) {
    const farthest = one.body.x + one.build.radius + BESTIARY.tank.radius;
    for (let next = index + 1; next < crowd.length && crowd[next].body.x < farthest; next++) {
      const other = crowd[next];
      const by = overlap(one.body, other.body, one.build.radius + other.build.radius);
      if (!by) continue;
      const share = other.build.weight / (one.build.weight + other.build.weight);
      give(one, by, share);
      give(other, by, share - 1);
    }
  }
}
