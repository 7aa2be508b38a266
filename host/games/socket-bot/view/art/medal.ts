import type { Brush } from "../../../../gfx/brush.ts";
import { RAMPS } from "../../../../gfx/palette.ts";
import { oval, polygon, star, TURN } from "../../../../gfx/shapes.ts";
import { type Medal, MEDALS } from "../../rules/campaign.ts";

const METALS = { bronze: RAMPS.wood, silver: RAMPS.stone, gold: RAMPS.sun };

/** A hexagonal nut on a ribbon, in a square of 100. It has a star for each rank, so colour is not its only mark. */
export function paintMedal(brush: Brush, medal: Medal): void {
  const metal = METALS[medal];
  const stars = MEDALS.indexOf(medal) + 1;
  for (const side of [-1, 1]) {
    const ribbon = polygon([
      [side * 2, 10],
      [side * 26, 4],
      [side * 36, 42],
      [side * 23, 36],
      [side * 14, 46],
    ]);
    brush.solid(ribbon, RAMPS.cherry, { depth: 3, outline: 3 });
  }
  brush.at({ y: -8 }, () => {
    brush.solid(star(0, 0, 38, 38 * Math.cos(Math.PI / 6), 6), metal, { depth: 5 });
    brush.flat(oval(0, 0, 25), metal.light, 1.5, metal.deep);
    for (let index = 0; index < stars; index++) {
      const angle = (index / stars) * TURN;
      const [reach, size] = stars === 1 ? [0, 16] : [11, 11];
      const [x, y] = [Math.sin(angle) * reach, -Math.cos(angle) * reach];
      brush.fill(star(x, y, size, size * 0.48), metal.deep);
    }
  });
}
