// The roof. The bot puts its last panel in the main line, and the town below wakes up.

import { Brush, type Context } from "../../../../gfx/brush.ts";
import { Layer } from "../../../../gfx/layer.ts";
import { arc, clamp, easeOut, lerp, overshoot } from "../../../../gfx/motion.ts";
import { RAMPS } from "../../../../gfx/palette.ts";
import { TICKS_PER_SECOND } from "../../../../sim/rules.ts";
import { AT_EASE, paintBot, WHEEL_RADIUS } from "../art/bot.ts";
import { paintCar } from "../art/lifts.ts";
import * as roof from "../art/roof.ts";
import { LEVEL } from "../art/wires.ts";

/** When each part begins, in seconds. */
export const CUES = { rolling: 1.3, plugged: 3.1, town: 4.6, title: 6.4 };
const LINE_SECONDS = CUES.town - CUES.plugged;

export class Ending {
  private readonly scale: number;
  private readonly landscape: Layer;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.scale = Math.min(width / roof.VIEW.width, height / roof.VIEW.height);
    this.landscape = new Layer(width / this.scale, height / this.scale, this.scale);
  }

  draw(context: Context, ticks: number, now: number): void {
    const { scale, width, height } = this;
    const seconds = ticks / TICKS_PER_SECOND;
    const [along, awake] = [
      (seconds - CUES.plugged) / LINE_SECONDS,
      clamp((seconds - CUES.town) / 2),
    ];
    const brush = new Brush(context);
    const middle = { x: width / 2 / scale, y: height / 2 / scale };
    const steps = Math.round(awake * 16);
    this.landscape.draw(context, middle, [steps], (still) =>
      roof.paintLandscape(still, middle, steps / 16),
    );
    brush.at({ x: width / 2, y: height / 2, scale }, () => {
      roof.paintLine(brush, along);
      if (awake === 1) roof.paintFireworks(brush, now);
      this.drawBot(brush, seconds, now);
      roof.paintParapet(brush, middle);
      const shown = overshoot((seconds - CUES.title) * 3);
      if (shown > 0.01)
        brush.at({ x: -170, y: -270, scale: shown }, () =>
          brush.text("The lights are on!", 0, 0, { size: 84, colour: RAMPS.sun.base }),
        );
    });
  }

  private drawBot(brush: Brush, seconds: number, now: number): void {
    const rolled = clamp((seconds - CUES.rolling) / (CUES.plugged - CUES.rolling - 0.5));
    const sunk = 230 * (1 - easeOut(seconds / CUES.rolling));
    const isDone = seconds >= CUES.plugged;
    const x = lerp(roof.LIFT_X, roof.SOCKET.x - 100, rolled * rolled * (3 - 2 * rolled));
    brush.at({ x: roof.LIFT_X, y: roof.DECK_Y - 50 + sunk }, () => paintCar(brush, true, true));
    brush.at(roof.SOCKET, () => roof.paintMainSocket(brush, isDone));
    brush.at({ x, y: roof.DECK_Y + sunk }, () =>
      paintBot(brush, {
        ...AT_EASE,
        wheel: x / WHEEL_RADIUS,
        lean: 0.16 * arc(rolled),
        springs: 1,
        neck: seconds > CUES.town ? 34 * Math.abs(Math.sin(now * 5)) : 0,
        aerial: isDone ? 0.4 * Math.sin(now * 10) : 0,
        mood: isDone ? "glad" : "calm",
        carried: isDone ? 0 : LEVEL,
      }),
    );
  }
}
