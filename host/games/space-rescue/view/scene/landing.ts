// The ending of a rescue: the ship sets down, and the family runs out to meet it.

import { Brush, type Context } from "../../../../gfx/brush.ts";
import { frameFinale, type Framing } from "../../../../gfx/finale.ts";
import { arc, clamp, easeOut, lerp, noise, overshoot } from "../../../../gfx/motion.ts";
import { faded, RAMPS } from "../../../../gfx/palette.ts";
import { oval, TURN } from "../../../../gfx/shapes.ts";
import { around, SpriteSheet } from "../../../../gfx/sprite.ts";
import { paintAstronaut } from "../art/astronaut.ts";
import { PAD, paintHome } from "../art/home.ts";
import { NOZZLE_HEIGHT, paintFlame, paintRocket, ROCKET_BOUNDS } from "../art/rocket.ts";

/** When each part begins, in seconds. */
const CUES = { touchdown: 2, hatch: 2.3, title: 2.8 };
export const LANDING_SECONDS = 4;
const DUST_PUFFS = 12;
/** From an astronaut's chest down to the boots. */
const LEGS = 90;

/** Each goes from one place to another once the hatch is open. */
const PARTY = [
  { trim: RAMPS.sky, size: 0.95, from: 300, to: 215 },
  { trim: RAMPS.ember, size: 1.05, from: PAD.x, to: 50 },
  { trim: RAMPS.lime, size: 0.6, from: 375, to: 335 },
];

export class Landing {
  private readonly framing: Framing;
  private readonly home: SpriteSheet;
  private readonly rocket: SpriteSheet;
  private readonly party: readonly SpriteSheet[];

  constructor(width: number, height: number, hasResults: boolean) {
    const { scale, reach } = (this.framing = frameFinale(
      width,
      height,
      hasResults ? "ranked" : "none",
    ));
    this.home = new SpriteSheet(scale, reach, 1, (brush) => paintHome(brush, reach));
    this.rocket = new SpriteSheet(scale, ROCKET_BOUNDS, 1, paintRocket);
    this.party = PARTY.map(
      ({ trim, size }) =>
        new SpriteSheet(scale * size, around(100), 2, (brush, frame) =>
          paintAstronaut(brush, frame ? "cheering" : "calm", trim),
        ),
    );
  }

  draw(context: Context, seconds: number): void {
    const { framing } = this;
    const brush = new Brush(context);
    const put = (sheet: SpriteSheet, frame: number, x: number, y: number): void =>
      sheet.draw(context, frame, framing.x + x * framing.scale, framing.y + y * framing.scale);
    const descent = easeOut(seconds / CUES.touchdown);
    const feet = lerp(-framing.reach.top, PAD.y, descent);
    const met = clamp((seconds - CUES.hatch) / 0.6);

    put(this.home, 0, 0, 0);
    brush.at(framing, () => {
      brush.contactShadow(PAD.x, PAD.y, 110 * descent);
      brush.at({ x: PAD.x, y: feet - NOZZLE_HEIGHT, angle: -TURN / 4, scale: 2.4 }, () => {
        if (descent < 1) paintFlame(brush, (1 - descent) * 50 + 22 + 4 * Math.sin(seconds * 40));
      });
      paintDust(brush, (seconds - CUES.touchdown + 1) / 1.8);
    });
    PARTY.forEach(({ size, from, to }, member) => {
      if (from === PAD.x && met === 0) return;
      const x = lerp(from, to, met);
      const hop = met < 1 ? 70 * arc(met) : 34 * arc((seconds * 1.7 + member * 0.4) % 1);
      brush.at(framing, () => brush.contactShadow(x + 6, PAD.y + 40, 42 * size));
      put(this.party[member], Number(met > 0), x, PAD.y + 40 - LEGS * size - hop);
    });
    put(this.rocket, 0, PAD.x, feet);

    const shown = overshoot((seconds - CUES.title) * 3);
    if (shown <= 0.01) return;
    brush.at(framing, () =>
      brush.at({ y: -262, scale: shown }, () =>
        brush.text("Welcome home!", 0, 0, { size: 90, colour: RAMPS.sun.base }),
      ),
    );
  }
}

function paintDust(brush: Brush, age: number): void {
  if (age <= 0 || age >= 1) return;
  for (let puff = 0; puff < DUST_PUFFS; puff++) {
    const x = (puff % 2 ? 1 : -1) * (40 + 220 * noise(puff) * easeOut(age));
    const radius = (24 + 26 * noise(puff, 1)) * arc(Math.sqrt(age));
    brush.fill(
      oval(PAD.x + x, PAD.y - 50 * age * noise(puff, 2), radius),
      faded(RAMPS.cream.base, 0.85),
    );
  }
}
