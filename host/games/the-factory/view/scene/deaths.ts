import { arc, between, lerp } from "../../../../gfx/motion.ts";
import { faded, PAPER, RAMPS } from "../../../../gfx/palette.ts";
import { isBoss } from "../../rules/enemies/bestiary.ts";
import type { GameEvent } from "../../rules/events.ts";
import { ahead, type Point } from "../../rules/geometry.ts";
import { clearance } from "../../rules/motion.ts";
import type { Run } from "../../rules/state.ts";
import { tiles } from "../../rules/units.ts";
import { oilStain } from "../art/bursts.ts";
import { LIVERIES } from "../art/cast.ts";
import { tinted } from "../art/figure.ts";
import { STANDING } from "../art/parts.ts";
import { figureOf } from "./draw-enemies.ts";
import { along, FOOT, lengthOf, placeOf } from "./space.ts";
import type { Stagehands } from "./stagehands.ts";
import { announce, explode, fall, scatterPlates, spray } from "./stunts.ts";

const BOSS_THROES = { blasts: 9, seconds: 1.6 };

/** A wreck is thrown back by the blow, and bursts where it lands. */
export function showDeath(
  stagehands: Stagehands,
  { at, kind, heading, cause, points }: GameEvent & { type: "enemyDied" },
  { floor }: Run,
): void {
  const { effects, camera } = stagehands;
  const from = placeOf(at);
  const wreck = figureOf(kind, kind === "tank" ? 90 : (heading + 180) % 360, STANDING, "dazed");
  if (points > 0) announce(effects, from, points, cause === "shot" ? PAPER : RAMPS.sun.base);
  if (cause === "pit") return fall(effects, wreck, from, heading);

  const burst = (place: Point, radius: number): void => {
    explode(effects, place, radius);
    scatterPlates(effects, place, LIVERIES[kind], radius / 16);
    spray(effects, "cog", radius / 30, place);
    effects.stains.push({ ...place, figure: oilStain(Math.floor(between(0, 4))) });
    camera.shake.add(radius / 7);
  };
  if (isBoss(kind)) {
    const { blasts, seconds } = BOSS_THROES;
    for (let blast = 0; blast < blasts; blast++) {
      effects.after((blast * seconds) / blasts, () =>
        burst(along(from, between(0, 360), between(30, 100)), 70),
      );
    }
    return effects.add({
      seconds,
      isLow: true,
      draw: (easel, share) =>
        easel.draw(
          share % 0.25 < 0.06 ? tinted(wreck, faded(PAPER, 0.6)) : wreck,
          from.x + between(-6, 6),
          from.y + FOOT,
        ),
      onEnd: () => burst(from, 280),
    });
  }
  const to = along(
    from,
    heading,
    Math.max(0, lengthOf(clearance(floor, at, ahead(at, heading, tiles(1.3)))) - 30),
  );
  const spin = to.x < from.x ? -2 : 2;
  effects.add({
    seconds: 0.24,
    draw: (easel, share) =>
      easel.drawTurned(
        share < 0.25 ? tinted(wreck, faded(PAPER, 0.8)) : wreck,
        lerp(from.x, to.x, share),
        lerp(from.y, to.y, share) + FOOT - 30 * arc(share),
        share * spin,
      ),
    onEnd: () => burst(to, kind === "brute" ? 110 : 70),
  });
}
