// How far each moving part of a level has got on its way to where the rules say it is.

import { clamp } from "../../../../gfx/motion.ts";
import { cellBeside, cellsOf } from "../../rules/level/level.ts";
import { COLOURS, SIDES } from "../../rules/level/tiles.ts";
import { toward } from "../../rules/rolling.ts";
import type { Game } from "../../rules/state.ts";
import { NOWHERE, type Shaft, type Station } from "../../rules/station.ts";
import { Current } from "./current.ts";

const SWITCH_SECONDS = 0.3;
const DOOR_SECONDS = 0.3;
/** In cells a second. */
const CAR_SPEED = 9;

export interface Listener {
  /** A device or a lamp is seen to gain or lose its power. */
  onSwitch(cell: number, isOn: boolean): void;
  onReach(cell: number): void;
}

export interface Appliance {
  isOn: boolean;
  /** It follows `isOn`, from 0 to 1. */
  charge: number;
  /** A button's plunger, from 0, out, to 1. */
  push: number;
}

export class Machinery {
  readonly station: Station;
  readonly current: Current;
  /** Devices and lamps, by cell. */
  readonly appliances = new Map<number, Appliance>();
  /** For each colour, from 0, shut, to 1. */
  readonly doors: number[];
  /** The row that each shaft's car is at. */
  readonly cars = new Map<Shaft, number>();
  /** In seconds. */
  now = 0;

  constructor(game: Game) {
    const station = (this.station = game.mains.station);
    this.current = new Current(game);
    for (const cell of [...station.devices, ...cellsOf(station.level, "lamp")]) {
      const isOn = this.hasPower(game, cell);
      this.appliances.set(cell, { isOn, charge: Number(isOn), push: 0 });
    }
    this.doors = COLOURS.map((_, colour) => (game.situation.setting.openDoors >> colour) & 1);
    for (const shaft of station.shafts) this.cars.set(shaft, this.landingFor(game, shaft));
  }

  isOn(cell: number): boolean {
    return cell === NOWHERE || (this.appliances.get(cell)?.isOn ?? false);
  }

  press(cell: number): void {
    const button = this.appliances.get(cell);
    if (button) button.push = 1;
  }

  /** `botRow` is where the bot is drawn, which a car that carries it must be too. */
  advance(game: Game, botRow: number, seconds: number, listener: Listener): void {
    const { situation, body } = game;
    this.now += seconds;
    this.current.advance(game, this.now, (cell) => listener.onReach(cell));
    for (const [cell, appliance] of this.appliances) {
      const isOn = this.hasPower(game, cell);
      if (isOn !== appliance.isOn && (this.current.isSettled || isOn === this.isSeenFed(cell))) {
        appliance.isOn = isOn;
        listener.onSwitch(cell, isOn);
      }
      appliance.charge = toward(appliance.charge, Number(appliance.isOn), seconds / SWITCH_SECONDS);
      if (!body.isLeaning) appliance.push = clamp(appliance.push - seconds * 8);
    }
    for (const [colour, open] of this.doors.entries()) {
      this.doors[colour] = toward(
        open,
        (situation.setting.openDoors >> colour) & 1,
        seconds / DOOR_SECONDS,
      );
    }
    for (const [shaft, row] of this.cars) {
      const isAboard =
        (body.isRiding || situation.hasLeft) && this.isInShaft(situation.cell, shaft);
      const reach = this.isOn(shaft.motor) ? CAR_SPEED * seconds : 0;
      this.cars.set(shaft, isAboard ? botRow : toward(row, this.landingFor(game, shaft), reach));
    }
  }

  private hasPower({ supply }: Game, cell: number): boolean {
    const device = this.station.deviceAt[cell];
    return device === NOWHERE ? this.current.shown[cell] !== 0 : supply[device];
  }

  private isSeenFed(cell: number): boolean {
    const { level } = this.station;
    const { wire, kind } = level.tiles[cell];
    if (kind === "lamp") return this.current.shown[cell] !== 0;
    return SIDES.some(
      ({ arm, facing, dx, dy }) =>
        !(wire & arm) && this.current.shown[cellBeside(level, cell, dx, dy)] & facing,
    );
  }

  private isInShaft(cell: number, { top, bottom }: Shaft): boolean {
    return cell >= top && cell <= bottom && (cell - top) % this.station.level.width === 0;
  }

  /** A car comes by itself to the stop that is nearest to the bot. */
  private landingFor({ situation }: Game, { stops }: Shaft): number {
    const rowOf = (cell: number): number => Math.floor(cell / this.station.level.width);
    const away = (row: number): number => Math.abs(row - rowOf(situation.cell));
    return stops.map(rowOf).reduce((best, row) => (away(row) < away(best) ? row : best));
  }
}
