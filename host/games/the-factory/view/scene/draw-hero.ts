import { arc, clamp } from "../../../../gfx/motion.ts";
import { PAPER } from "../../../../gfx/palette.ts";
import type { Point } from "../../rules/geometry.ts";
import { isKicking, isRolling } from "../../rules/hero/hero.ts";
import type { Hero } from "../../rules/state.ts";
import { TUNING } from "../../rules/tuning.ts";
import { facing, type Figure, pointing, tinted } from "../art/figure.ts";
import { heldGun } from "../art/guns.ts";
import {
  heroFallen,
  heroKicking,
  heroTumbling,
  heroWalking,
  type Look,
  ROLL_FRAMES,
} from "../art/hero.ts";
import { STANDING } from "../art/parts.ts";
import type { Easel } from "./easel.ts";
import type { Scarf } from "./scarf.ts";
import { FOOT, gripOf } from "./space.ts";
import type { Troupe } from "./troupe.ts";

const RECOIL = { seconds: 0.12, length: 13 };
const WINCE_TICKS = 18;

const rollShare = ({ rollTicks }: Hero): number =>
  1 - (rollTicks - TUNING.roll.restTicks) / TUNING.roll.ticks;
const hopOf = (hero: Hero): number => (isRolling(hero) ? 26 * arc(rollShare(hero)) : 0);

export function neckOf(hero: Hero, { x, y }: Point): Point {
  return { x, y: y + FOOT - (isRolling(hero) ? 30 : 50) - hopOf(hero) };
}

/** Her body as it is posed now, and how far above her feet its origin is. */
export function poseOf(hero: Hero, troupe: Troupe): [figure: Figure, height: number] {
  if (isRolling(hero)) {
    const tumble = heroTumbling(Math.floor(rollShare(hero) * ROLL_FRAMES));
    return [facing(tumble, hero.heading ?? hero.aim), 30 + hopOf(hero)];
  }
  if (isKicking(hero)) return [facing(heroKicking(), hero.aim), 0];
  const stride = hero.heading === null ? STANDING : troupe.heroStride;
  return [facing(heroWalking(stride, lookOf(hero, troupe)), hero.aim), 0];
}

function lookOf({ aim, graceTicks, heading }: Hero, { heroClock }: Troupe): Look {
  if (graceTicks > TUNING.hero.graceTicks - WINCE_TICKS) return "hurt";
  if (aim > 225 && aim < 315) return "away";
  return heading === null && heroClock % 3 < 0.12 ? "blink" : "ahead";
}

/** `deadSeconds` is how long ago she died, if she has. */
export function drawHero(
  easel: Easel,
  hero: Hero,
  troupe: Troupe,
  scarf: Scarf,
  deadSeconds: number,
): void {
  const place = troupe.placeOf(hero);
  const { x, y } = place;
  if (hero.fallTicks > 0) {
    const left = (hero.fallTicks - 1) / TUNING.hero.fallTicks;
    easel.drawTurned(
      heroWalking(troupe.heroStride, "hurt"),
      x,
      y + FOOT + (1 - left) * 20,
      (1 - left) * 7,
      left,
    );
    return;
  }
  if (hero.health === 0) {
    const share = clamp(deadSeconds / 0.6);
    if (share < 1)
      easel.drawTurned(
        heroWalking(2, "hurt"),
        x,
        y + FOOT + share * 30 - 70 * arc(share),
        share * -7.8,
      );
    else easel.draw(heroFallen(), x, y + FOOT);
    return;
  }

  const [body, height] = poseOf(hero, troupe);
  const { hurtAt, struckAt } = troupe.roleOf(hero);
  const grip = gripOf(
    place,
    hero.aim,
    RECOIL.length * clamp(1 - (troupe.heroClock - struckAt) / RECOIL.seconds),
  );
  const breath = hero.heading === null ? Math.sin(troupe.heroClock * 4) * 0.02 : 0;
  easel.fade((easel.hasFlashes ? hero.graceTicks % 12 > 7 : hero.graceTicks > 0) ? 0.45 : 1, () => {
    easel.sketch((brush) => scarf.paint(brush));

    easel.draw(
      troupe.heroClock === hurtAt ? tinted(body, PAPER) : body,
      x,
      y + FOOT - height,
      1 - breath,
      1 + breath,
    );
    if (!isRolling(hero) && !isKicking(hero))
      easel.draw(pointing(heldGun(hero.weapon), hero.aim), grip.x, grip.y);
  });
}
