import { arc, clamp, lerp } from "../../../../gfx/motion.ts";
import { faded, PAPER, RAMPS } from "../../../../gfx/palette.ts";
import { polygon, TURN, union } from "../../../../gfx/shapes.ts";
import { distance, type Point } from "../../rules/geometry.ts";
import { isHostile } from "../../rules/shots.ts";
import type { Barrel, Bullet, Floor, Pickup, Run } from "../../rules/state.ts";
import {
  cellsWhere,
  centreOf,
  isDoor,
  isSwitch,
  LIFT,
  OPEN_DOOR,
  USED_SWITCH,
} from "../../rules/terrain.ts";
import { TUNING } from "../../rules/tuning.ts";
import { tiles } from "../../rules/units.ts";
import { pointing } from "../art/figure.ts";
import { barrel, door, doorSlot, floorSwitch, liftPad, pickup } from "../art/props.ts";
import { isRound, MENACE, shot } from "../art/shots.ts";
import { label } from "../art/signs.ts";
import { WEAPON_NAMES } from "../words.ts";
import type { Easel } from "./easel.ts";
import { along, CHEST, FOOT, lengthOf, placeOf } from "./space.ts";
import type { Troupe } from "./troupe.ts";

const THROW = { from: 100, height: 230 };
/** In slow motion a shot draws out behind it as far as it would go in this many beats. */
const STREAK = { beats: 44, most: 170 };
/** Shots start small, so that they do not hide whoever fired them. */
const SWELL = { beats: 56, length: tiles(1.2) };

const isFixture = (tile: string): boolean =>
  isDoor(tile) || isSwitch(tile) || tile === LIFT || tile === OPEN_DOOR || tile === USED_SWITCH;

/** The tiles that change. */
export function drawFixtures(easel: Easel, floor: Floor, isLiftOpen: boolean): void {
  for (const cell of cellsWhere(floor, isFixture)) {
    const tile = floor.tiles[cell];
    const { x, y } = placeOf(centreOf(floor, cell));
    if (tile === LIFT) easel.draw(liftPad(isLiftOpen), x, y);
    else if (tile === OPEN_DOOR) easel.draw(doorSlot(), x, y);
    else easel.draw(isDoor(tile) ? door(tile) : floorSwitch(tile, tile === USED_SWITCH), x, y);
  }
}

export function drawBarrel(easel: Easel, drum: Barrel, troupe: Troupe): void {
  const { x, y } = troupe.placeOf(drum);
  const { flight, shove, fuseBeats } = drum;
  if (flight) {
    const share = 1 - flight.beatsLeft / TUNING.barrel.flightBeats;
    const from = placeOf(flight.from);
    const height = THROW.height * arc(share);
    easel.drawTurned(
      barrel(false),
      lerp(from.x, x, share),
      lerp(from.y - THROW.from, y + FOOT, share) - height,
      share * TURN,
    );
  } else if (shove)
    easel.drawTurned(barrel(false), x, y + FOOT, Math.sin(troupe.worldClock * 30) * 0.25);
  else if (fuseBeats === null) easel.draw(barrel(false), x, y + FOOT);
  else easel.draw(barrel(fuseBeats % 40 < 24), x, y + FOOT, 1 + 8 / (fuseBeats + 28));
}

/** A gun on the floor gives its name as she comes this near. */
const NAMED_WITHIN = tiles(3.5);

export function drawPickup(easel: Easel, thing: Pickup, { worldClock }: Troupe, hero: Point): void {
  const { x, y } = placeOf(thing);
  easel.draw(pickup(thing.kind), x, y - 20 + Math.sin(worldClock * 4 + x) * 6);
  if (thing.kind !== "repair" && distance(hero, thing) < NAMED_WITHIN)
    easel.draw(label(WEAPON_NAMES[thing.kind], 30, PAPER, "center"), x, y - 84);
}

/** Hostile shots go on top of everything, since nothing matters more. */
export function drawShots(easel: Easel, { floor, hero }: Run, troupe: Troupe, drain: number): void {
  for (const areHostile of [false, true]) {
    const side = floor.bullets.filter((bullet) => isHostile(bullet) === areHostile);
    if (drain > 0)
      drawStreaks(easel, side, troupe, drain, areHostile ? MENACE.base : RAMPS.sun.light);
    for (const bullet of side) {
      const { kind, heading, lifeBeats } = bullet;
      const { x, y } = troupe.placeOf(bullet);
      const turn = kind === "disc" ? (troupe.worldClock * 900) % 45 : heading;
      const age = areHostile
        ? (TUNING.hostileShotBeats - lifeBeats) / SWELL.beats
        : distance(hero, bullet) / SWELL.length;
      easel.draw(
        isRound(kind) ? shot(kind) : pointing(shot(kind), turn),
        x,
        y - CHEST,
        clamp(age + (areHostile ? 0.4 : 0)),
      );
    }
  }
}

function drawStreaks(
  easel: Easel,
  bullets: readonly Bullet[],
  troupe: Troupe,
  drain: number,
  colour: string,
): void {
  const streaks = bullets.map((bullet) => {
    const { heading, speed } = bullet;
    const head = troupe.placeOf(bullet);
    const length = Math.min(lengthOf(speed) * STREAK.beats, STREAK.most) * drain;
    const corners = [
      along(head, heading, -length),
      along(head, heading + 90, 11),
      along(head, heading - 90, 11),
    ];
    return polygon(corners.map(({ x, y }) => [x, y - CHEST]));
  });
  easel.sketch((brush) => brush.fill(union(...streaks), faded(colour, 0.55)));
}
