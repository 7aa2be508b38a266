import type { Live } from "../../../contract/view.ts";
import { heldButtons } from "../../../input/buttons.ts";
import type { Device } from "../../../input/controls.ts";
import type { Controller } from "../../../input/input.ts";
import { CONTROLS } from "../index.ts";
import { BUTTONS, type Command, commandsFor, headingOf } from "../rules/commands.ts";
import { BESTIARY, isPresent } from "../rules/enemies/bestiary.ts";
import { headingTo, isNear, isWithinArc, nearest, type Point } from "../rules/geometry.ts";
import { isClearShot } from "../rules/motion.ts";
import type { Run } from "../rules/state.ts";
import { tiles } from "../rules/units.ts";
import { STATURES } from "./art/cast.ts";
import { CHEST, degreesOf, FOOT, lengthOf, placeOf } from "./scene/space.ts";

/** The degrees within which the aim snaps to an enemy: with a stick, and with nothing to aim by. */
const ASSIST = { stick: 9, none: 180, range: tiles(9) };

/** Turns a person's devices into commands. */
export class Hands {
  readonly controller: Controller<keyof typeof CONTROLS>;
  /** Where the mouse is, in pixels, while it is what aims. */
  cursor: Point | null = null;

  constructor(private readonly live: Live) {
    this.controller = live.input.controller(CONTROLS, live.players[0]);
  }

  get device(): Device {
    return this.live.input.deviceInUse(this.live.players[0]);
  }

  commands(run: Run, placeAt: (pixel: Point) => Point): Command[] {
    const hold = heldButtons(this.controller, BUTTONS);
    return commandsFor(run, hold, this.aim(run, hold, placeAt));
  }

  private aim(run: Run, hold: number, placeAt: (pixel: Point) => Point): number {
    const stick = this.controller.rightStick();
    const sample = this.live.input.pointer.findLast(({ kind }) => kind !== "leave");
    if (stick || this.device.kind !== "keys") this.cursor = null;
    else if (sample) this.cursor = sample;

    if (this.cursor) return aimAt(run, placeAt(this.cursor));
    if (stick) return assisted(run, degreesOf(stick.x, stick.y), ASSIST.stick);
    const ahead = headingOf(hold) ?? run.hero.aim;
    return hold & (BUTTONS.fire | BUTTONS.kick) ? assisted(run, ahead, ASSIST.none) : ahead;
  }
}

/**
 * Shots fly at chest height, and would pass behind the head of a tall enemy. So a cursor on its head
 * counts as one on its body.
 */
export function aimAt({ floor, hero }: Run, cursor: Point): number {
  let y = cursor.y + CHEST;
  for (const enemy of floor.enemies.filter(isPresent)) {
    const [place, radius] = [placeOf(enemy), lengthOf(BESTIARY[enemy.kind].radius)];
    const isOnIt =
      Math.abs(cursor.x - place.x) < radius &&
      cursor.y > place.y + FOOT - STATURES[enemy.kind] &&
      cursor.y < place.y;
    if (isOnIt) y = Math.max(y, place.y - radius / 2);
  }
  const from = placeOf(hero);
  return degreesOf(cursor.x - from.x, y - from.y);
}

function assisted({ floor, hero }: Run, aim: number, halfArc: number): number {
  const marks = floor.enemies.filter(
    (enemy) =>
      isPresent(enemy) &&
      isNear(hero, enemy, ASSIST.range) &&
      isWithinArc(headingTo(hero, enemy), aim, halfArc) &&
      isClearShot(floor, hero, enemy),
  );
  const mark = nearest(hero, marks);
  return mark ? headingTo(hero, mark) : aim;
}
