// What each event looks like.

import { between } from "../../../../gfx/motion.ts";
import { PAPER, RAMPS } from "../../../../gfx/palette.ts";
import { ATTACKS } from "../../rules/enemies/attacks.ts";
import { BESTIARY, isBoss } from "../../rules/enemies/bestiary.ts";
import type { GameEvent } from "../../rules/events.ts";
import type { Point } from "../../rules/geometry.ts";
import { isHostile } from "../../rules/shots.ts";
import type { Run, Weapon } from "../../rules/state.ts";
import { cellsWhere, centreOf, liftOf, OPEN_DOOR } from "../../rules/terrain.ts";
import { TUNING } from "../../rules/tuning.ts";
import { muzzleFlash, swoosh, SWOOSH_FRAMES } from "../art/bursts.ts";
import { LIVERIES, STATURES } from "../art/cast.ts";
import { pointing } from "../art/figure.ts";
import { MUZZLE } from "../art/guns.ts";
import { barrel } from "../art/props.ts";
import { MENACE } from "../art/shots.ts";
import { thought } from "../art/signs.ts";
import { WEAPON_NAMES } from "../words.ts";
import { showDeath } from "./deaths.ts";
import { figureOf } from "./draw-enemies.ts";
import { along, CHEST, FOOT, gripOf, lengthOf, placeOf } from "./space.ts";
import type { Stagehands } from "./stagehands.ts";
import {
  afterimage,
  announce,
  explode,
  fall,
  illuminate,
  pop,
  ripple,
  scatterPlates,
  spray,
} from "./stunts.ts";

const { sun, aqua, cherry, lime, stone, orchid } = RAMPS;
const RECOILS: Record<Weapon, number> = {
  riveter: 5,
  scatter: 18,
  stitcher: 4,
  rail: 26,
  rocket: 16,
  disc: 8,
};

type EventOf<Type> = GameEvent & { type: Type };

export function react(stagehands: Stagehands, event: GameEvent, run: Run): void {
  const { effects, troupe, camera } = stagehands;
  const place = placeOf("at" in event ? event.at : run.hero);
  const subject = "id" in event ? run.floor.enemies.find(({ id }) => id === event.id) : run.hero;
  const role = troupe.roleOf(subject ?? place);
  switch (event.type) {
    case "fired":
      role.struckAt = troupe.heroClock;
      return showGunfire(stagehands, place, event);
    case "kicked":
      return showKick(stagehands, place, event);
    case "rolled":
      return spray(effects, "dust", 6, place);
    case "heroHurt":
      role.hurtAt = troupe.heroClock;
      camera.shake.add(26);
      spray(effects, "charge", 14, place);
      return ripple(effects, place, cherry.base, 190);
    case "discharged":
      return ripple(effects, place, aqua.light, lengthOf(TUNING.upgrades.dischargeRange), 0.5);
    case "slowed":
      return ripple(effects, place, aqua.light, 520, 0.1);
    case "ranDry":
      return announce(effects, place, "Empty", stone.light);
    case "shotEnded":
      spray(effects, "spark", 1, place, event.heading + 180);
      return pop(effects, place, isHostile({ kind: event.shot }) ? MENACE.base : sun.base, 0.6);
    case "blocked":
    case "bounced":
    case "barrelLit":
      return spray(effects, "spark", 4, place);
    case "parried":
      return pop(effects, place, aqua.base);
    case "switched":
      camera.shake.add(10);
      for (const cell of cellsWhere(run.floor, (tile) => tile === OPEN_DOOR))
        spray(effects, "dust", 5, placeOf(centreOf(run.floor, cell)));
      return ripple(effects, place, aqua.light, 420, 0.6);
    case "barrelLanded":
      return spray(effects, "dust", 6, place);
    case "barrelFell":
      return fall(effects, barrel(false), place, 90);
    case "exploded":
      camera.shake.add(30);
      ripple(effects, place, PAPER, lengthOf(event.radius) * 1.5);
      return explode(effects, place, Math.round(lengthOf(event.radius)));
    case "collected":
      spray(effects, "charge", 10, place);
      if (event.pickup === "repair") return announce(effects, place, "Repaired", lime.light);
      return announce(effects, place, WEAPON_NAMES[event.pickup], aqua.light);
    case "phaseBegan":
      if (event.phase === "cleared")
        ripple(effects, placeOf(liftOf(run.floor)), lime.light, 900, 1);
      if (event.phase === "dying") spray(effects, "cog", 8, place);
      return;
    case "arrived":
      role.struckAt = troupe.worldClock;
      camera.shake.add(isBoss(event.kind) ? 30 : 6);
      return spray(effects, "dust", 9, place);
    case "gaveUp":
      return effects.add({
        seconds: 1,
        draw: (easel) => easel.draw(thought("…"), place.x, place.y - STATURES[event.kind] - 10),
      });
    case "stunned":
      camera.shake.add(isBoss(event.kind) ? 26 : 10);
      return pop(effects, place, sun.base, 1.6);
    case "dodged":
      return afterimage(
        effects,
        figureOf(event.kind, 0, 2, "angry"),
        { x: place.x + between(-50, 50), y: place.y + FOOT },
        orchid.light,
        0.3,
      );
    case "raged":
      camera.shake.add(36);
      scatterPlates(effects, place, LIVERIES[event.kind], 8);
      return ripple(effects, place, MENACE.light, 1100, 0.8);
    case "struck":
      role.struckAt = troupe.worldClock;
      return showStrike(stagehands, place, event);
    case "enemyHurt":
      role.hurtAt = troupe.worldClock;
      return spray(effects, "spark", 3, place, event.heading);
    case "enemyDied":
      return showDeath(stagehands, event, run);
    // These show in the state, or are only heard.
    case "heroFell":
    case "quickened":
    case "swapped":
    case "alarm":
    case "upgraded":
    case "noticed":
    case "woundUp":
      return;
  }
}

function showGunfire(
  { effects, camera }: Stagehands,
  place: Point,
  { heading, weapon }: EventOf<"fired">,
): void {
  const muzzle = gripOf(place, heading, 6 - MUZZLE);
  effects.add({
    seconds: 0.035,
    draw(easel) {
      if (easel.hasFlashes) easel.draw(pointing(muzzleFlash(), heading), muzzle.x, muzzle.y);
    },
  });
  illuminate(effects, muzzle, sun.light, 150, 0.08);
  spray(effects, weapon === "rocket" ? "smoke" : "casing", 1, place, heading + 130);
  camera.recoil(heading, RECOILS[weapon]);
  camera.shake.add(RECOILS[weapon] / 3);
}

function showKick(
  { effects, camera }: Stagehands,
  place: Point,
  { heading, hasLanded }: EventOf<"kicked">,
): void {
  effects.add({
    seconds: 0.16,
    draw: (easel, share) =>
      easel.draw(
        pointing(swoosh(Math.floor(share * SWOOSH_FRAMES)), heading),
        place.x,
        place.y - CHEST,
      ),
  });
  camera.recoil(heading, -16);
  if (!hasLanded) return;
  pop(effects, along(place, heading, 80), aqua.base, 1.8);
  camera.shake.add(14);
}

function showStrike(
  { effects, camera }: Stagehands,
  place: Point,
  { attack, heading, kind }: EventOf<"struck">,
): void {
  const { strike } = ATTACKS[attack];
  if (strike.type === "dash") spray(effects, "dust", 8, place, heading + 180);
  if (strike.type !== "volley") return;
  if (strike.count * strike.gap < 360) {
    pop(effects, along(place, heading, lengthOf(BESTIARY[kind].radius) + 26), MENACE.base, 0.8);
  } else if (strike.count > 8) {
    spray(effects, "dust", 10, place);
    camera.shake.add(12);
  }
}
