import type { Context } from "../../../../gfx/brush.ts";
import { Shake } from "../../../../gfx/motion.ts";
import { type ParticleKind, Particles } from "../../../../gfx/particles.ts";
import type { GameEvent } from "../../rules/events.ts";
import type { Game } from "../../rules/state.ts";
import { fieldOf, type Station } from "../../rules/station.ts";
import { CELL } from "../../rules/tuning.ts";
import type { Sheets } from "../art/sheets.ts";
import { middleOf } from "./camera.ts";

type Mote = "spark" | "plasma" | "twinkle" | "dust";

/** Seen from the side, a particle's height is only how far it arcs before it drops back. */
const flying = (sprite: Mote, speed: number): ParticleKind<Mote> => ({
  sprite,
  life: [0.25, 0.55],
  speed: [speed / 3, speed],
  lift: [0.5, 2.5],
  gravity: 9,
});

const KINDS = {
  spark: flying("spark", 4),
  fizz: flying("spark", 1.2),
  plasma: flying("plasma", 2.6),
  twinkle: flying("twinkle", 4.5),
  dust: { sprite: "dust", life: [0.3, 0.5], speed: [0.4, 1.4], lift: [0.2, 0.6], gravity: 0 },
} satisfies Record<string, ParticleKind<Mote>>;

/** Sparks, dust and shake. Lengths are in cells. */
export class Effects {
  readonly shake = new Shake();
  private readonly particles = new Particles<Mote>();

  onEvent(event: GameEvent, { mains: { station }, body }: Game): void {
    const atFoot = (kind: ParticleKind<Mote>, count: number): void =>
      this.particles.burst(kind, count, body.x / CELL, body.y / CELL + 0.95);
    if (event.type === "swapped")
      this.burst(station, event.cell, event.placed ? KINDS.spark : KINDS.dust, 9);
    if (event.type === "collected") this.burst(station, event.cell, KINDS.twinkle, 22);
    if (event.type === "pressed") this.burst(station, event.cell, KINDS.twinkle, 8);
    if (event.type === "stalled") this.burst(station, event.motor, KINDS.dust, 8);
    if (event.type === "undone" || event.type === "restarted") atFoot(KINDS.twinkle, 10);
    if (event.type === "landed") {
      atFoot(KINDS.dust, 10);
      this.shake.add(0.06);
    }
    if (event.type === "bumped" && event.into === "field") {
      this.burst(station, event.cell, KINDS.plasma, 12);
      this.shake.add(0.05);
    }
  }

  onReach(station: Station, cell: number): void {
    this.burst(station, cell, KINDS.fizz, 1);
  }

  onSwitch(station: Station, cell: number, isOn: boolean): void {
    const { kind } = station.level.tiles[cell];
    if (isOn || kind === "relay") this.burst(station, cell, KINDS.spark, 6);
    if (kind === "emitter")
      for (const each of fieldOf(station.level, cell)) this.burst(station, each, KINDS.plasma, 7);
  }

  advance(seconds: number): void {
    this.shake.advance(seconds);
    this.particles.advance(seconds);
  }

  draw(context: Context, sheets: Sheets, cellPixels: number): void {
    this.particles.draw(context, sheets, cellPixels);
  }

  private burst({ level }: Station, cell: number, kind: ParticleKind<Mote>, count: number): void {
    const { x, y } = middleOf(level, cell);
    this.particles.burst(kind, count, x, y);
  }
}
