import type { Brush } from "../../../../gfx/brush.ts";
import { between, clamp, easeOut, lerp, Shake } from "../../../../gfx/motion.ts";
import { faded, PAPER, RAMPS } from "../../../../gfx/palette.ts";
import { oval, type Point, segment, star, TURN } from "../../../../gfx/shapes.ts";
import type { GameEvent } from "../../rules/events.ts";
import type { Run } from "../../rules/state.ts";
import { rampOf } from "../art/insignia.ts";
import type { Lattice } from "../layout.ts";

const BURST_SECONDS = 0.5;
const SPARKS = 9;
/** Cells a second, and cells between pulses. */
const CURRENT = { speed: 5, gap: 5 };
const MOST_PULSES = 120;

interface Burst {
  readonly cell: number;
  readonly colour: string;
  readonly hasRing: boolean;
  readonly at: number;
  readonly twist: number;
}

/** What follows from events and changes nothing. */
export class Effects {
  now = 0;
  readonly shake = new Shake();
  /** From 0 to 1: how hard the engines burn. */
  thrust = 0;
  /** How far the stars have drifted. */
  drift = 0;
  connectedAt = -Infinity;
  /** When the flight home began. After a seek past that, it is long ago. */
  homewardAt = -Infinity;
  private bursts: Burst[] = [];

  onEvent(event: GameEvent, run: Run): void {
    const burst = (cell: number, colour: string, hasRing: boolean): void =>
      void this.bursts.push({ cell, colour, hasRing, at: this.now, twist: between(0, TURN) });
    if (event.type === "connected") {
      this.connectedAt = this.now;
      for (const cell of run.board?.pairs[event.pair] ?? [])
        burst(cell, rampOf(event.pair).light, true);
    }
    if (event.type === "severed") burst(event.cell, RAMPS.sun.light, false);
    if (event.type === "severed" || event.type === "blocked")
      this.shake.add(event.type === "severed" ? 4 : 2);
    if (event.type === "phaseBegan" && (event.phase === "cleared" || event.phase === "failed"))
      this.shake.add(12);
    if (event.type === "phaseBegan" && event.phase === "play") this.bursts = [];
    if (event.type === "phaseBegan" && event.phase === "homecoming") this.homewardAt = this.now;
  }

  advance(seconds: number, isBurning: boolean): void {
    this.now += seconds;
    this.thrust = clamp(this.thrust + seconds * (isBurning ? 2.5 : -1));
    this.drift += seconds * (9 + 1100 * this.thrust ** 2);
    this.shake.advance(seconds);
    this.bursts = this.bursts.filter(({ at }) => this.now < at + BURST_SECONDS).slice(-64);
  }

  /** Current along the live wires, and sparks, about the middle of the board. */
  draw(brush: Brush, lattice: Lattice, { wires, connected }: Run): void {
    const { pitch } = lattice;
    let pulses = 0;
    wires.forEach((wire, pair) => {
      const first = (this.now * CURRENT.speed + pair * 1.7) % CURRENT.gap;
      for (
        let along = first;
        connected[pair] && along < wire.length - 1.4 && pulses < MOST_PULSES;
        along += CURRENT.gap
      ) {
        if (along < 0.4) continue;
        const { x, y } = pointAlong(lattice, wire, along);
        brush.fill(oval(x, y, pitch * 0.17), faded(rampOf(pair).light, 0.6));
        brush.fill(oval(x, y, pitch * 0.08), PAPER);
        pulses++;
      }
    });

    for (const { cell, colour, hasRing, at, twist } of this.bursts) {
      const age = (this.now - at) / BURST_SECONDS;
      const reach = pitch * (0.3 + 0.75 * easeOut(age));
      brush.at(lattice.middleOf(cell), () => {
        if (hasRing)
          brush.stroke(oval(0, 0, reach), faded(colour, 1 - age), pitch * 0.14 * (1 - age));
        else brush.fill(star(0, 0, pitch * 0.5 * (1 - age), pitch * 0.14 * (1 - age), 6), PAPER);
        for (let spark = 0; spark < SPARKS; spark++) {
          const [x, y] = [Math.cos, Math.sin].map(
            (axis) => axis(twist + (spark * TURN) / SPARKS) * reach * (spark % 2 ? 1.3 : 1),
          );
          brush.stroke(
            segment(x * (0.7 + 0.3 * age), y * (0.7 + 0.3 * age), x, y),
            colour,
            pitch * 0.06 * (1 - age),
          );
        }
      });
    }
  }
}

/** Averages the points a little ahead and behind, which rounds the corners as the cable does. */
export function pointAlong(lattice: Lattice, wire: readonly number[], along: number): Point {
  const [behind, ahead] = [along - 0.2, along + 0.2].map((near) => {
    const at = clamp(near, 0, wire.length - 1);
    const [from, to] = [Math.floor(at), Math.ceil(at)].map((step) => lattice.middleOf(wire[step]));
    return { x: lerp(from.x, to.x, at % 1), y: lerp(from.y, to.y, at % 1) };
  });
  return { x: (behind.x + ahead.x) / 2, y: (behind.y + ahead.y) / 2 };
}
