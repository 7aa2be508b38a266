import { between, Shake } from "../../../gfx/motion.ts";
import { PAPER, RAMPS } from "../../../gfx/palette.ts";
import { type ParticleKind, Particles } from "../../../gfx/particles.ts";
import { TICKS_PER_SECOND } from "../../../sim/rules.ts";
import { isInView, isPerson, standing } from "../rules/board.ts";
import type { GameEvent } from "../rules/events.ts";
import { cellAt, columnOf, type Point, rowOf, TILE } from "../rules/geometry.ts";
import type { Round } from "../rules/state.ts";
import { TUNING } from "../rules/tuning.ts";
import type { Dust } from "./sprites.ts";
import { Troupe } from "./troupe.ts";
import { causeOfFall, CURSE_NAMES, POWER_UP_WORDS } from "./words.ts";

/** In tiles and seconds. */
const KINDS = {
  smoke: { sprite: "smoke", life: [0.35, 0.7], speed: [0.1, 0.7], lift: [0.5, 1.1], gravity: 0 },
  dust: { sprite: "dust", life: [0.25, 0.4], speed: [0.1, 0.5], lift: [0.2, 0.5], gravity: 0 },
  thud: { sprite: "dust", life: [0.25, 0.45], speed: [1.8, 2.6], lift: [0.1, 0.4], gravity: 0 },
  fluff: { sprite: "fluff", life: [0.4, 0.8], speed: [1, 3.2], lift: [0.4, 1.4], gravity: 0 },
  hex: { sprite: "hex", life: [0.5, 0.8], speed: [0.3, 0.9], lift: [0.6, 1.2], gravity: 0 },
  spark: { sprite: "spark", life: [0.3, 0.6], speed: [1.5, 5], lift: [1, 4], gravity: 9 },
  ring: { sprite: "ring", life: [0.24, 0.24], speed: [0, 0], lift: [0, 0], gravity: 0 },
  splinter: {
    sprite: "splinter",
    life: [0.7, 1],
    speed: [1, 3.2],
    lift: [3, 6],
    gravity: 20,
    spin: 24,
    litters: true,
  },
  confetti: {
    sprite: "confetti",
    life: [1, 1.8],
    speed: [1, 6],
    lift: [3, 7],
    gravity: 8,
    spin: 14,
  },
} satisfies Record<string, ParticleKind<Dust>>;
type Kind = keyof typeof KINDS;

/** In seconds, and units of which a tile is 100. */
export const LABEL_STYLES = {
  good: { seconds: 1.3, size: 38, colour: PAPER },
  bad: { seconds: 1.3, size: 38, colour: RAMPS.grape.light },
  fatal: { seconds: 2.4, size: 76, colour: RAMPS.sun.base },
};
const FLAME_SECONDS = TUNING.flameTicks / TICKS_PER_SECOND;

/** A few words that float up from where something happened. */
export interface Label extends Point {
  readonly words: string;
  readonly style: keyof typeof LABEL_STYLES;
  readonly at: number;
}

/** A power-up on its way in: popping out of a crate, or flying from a fallen bomber. */
export interface Arrival {
  readonly from: Point | null;
  readonly at: number;
}

const tileOf = (cell: number): Point => ({ x: columnOf(cell), y: rowOf(cell) });
const inTiles = ({ x, y }: Point): Point => ({ x: x / TILE, y: y / TILE });
const isSeen = (round: Round, body: Point): boolean => isInView(round, cellAt(body));

/** Turns events into everything that shows but does not matter. Places are in tiles. */
export class Effects {
  /** Seconds of game time since the view began. */
  now = 0;
  readonly troupe = new Troupe();
  readonly particles = new Particles<Dust>();
  readonly shake = new Shake();
  readonly arrivals = new Map<number, Arrival>();
  labels: Label[] = [];
  /** Cells to be scorched, once the painter has got to them. */
  scorches: number[] = [];
  suddenDeathAt = -Infinity;
  private delayed: { readonly at: number; readonly run: () => void }[] = [];

  reset(): void {
    this.troupe.reset();
    this.particles.clear();
    this.arrivals.clear();
    this.labels = [];
    this.scorches = [];
    this.delayed = [];
    this.suddenDeathAt = -Infinity;
  }

  advance(seconds: number): void {
    this.now += seconds;
    this.shake.advance(seconds);
    this.labels = this.labels.filter(
      ({ at, style }) => this.now - at < LABEL_STYLES[style].seconds,
    );
    const due = this.delayed.filter(({ at }) => at <= this.now);
    this.delayed = this.delayed.filter(({ at }) => at > this.now);
    for (const { run } of due) run();
  }

  /** The trails of things that move. Nothing may give away what is in a tunnel. */
  beforeTick(round: Round, isFighting: boolean): void {
    this.troupe.beforeTick(round);
    if (!isFighting) return;
    for (const bomber of standing(round).filter((body) => isSeen(round, body))) {
      const { x, y } = inTiles(bomber);
      if (bomber.heading && between(0, 1) < 0.1) this.burst("dust", 1, { x, y: y + 0.25 });
      if (bomber.curse && between(0, 1) < 0.2) this.burst("hex", 1, { x, y }, 0.2);
    }
    for (const bomb of round.bombs.filter((body) => isSeen(round, body))) {
      if (bomb.motion.kind === "sliding") this.burst("dust", 1, inTiles(bomb), -0.2);
    }
  }

  onEvent(event: GameEvent, round: Round): void {
    const bodyOf = (seat: number): Point =>
      round.bombers.find((bomber) => bomber.seat === seat) ?? round.bombers[0];
    const placeOf = (seat: number): Point => inTiles(bodyOf(seat));
    const burstIfSeen = (kind: Kind, count: number, cell: number, height?: number): void => {
      if (isInView(round, cell)) this.burst(kind, count, tileOf(cell), height);
    };
    switch (event.type) {
      case "blast":
        this.blast(event.bombCells, event.burntCells);
        break;
      case "crateBroken":
        this.burst("splinter", 3, tileOf(event.cell), 0.3);
        this.after(FLAME_SECONDS * 0.7, () => this.burst("splinter", 4, tileOf(event.cell), 0.2));
        break;
      case "powerUpRevealed":
        this.arrivals.set(event.cell, { from: null, at: this.now });
        break;
      case "scattered":
        this.arrivals.set(event.cell, { from: inTiles(event.from), at: this.now });
        break;
      case "powerUpBurnt":
        this.burst("spark", 5, tileOf(event.cell), 0.1);
        break;
      case "bombKicked":
        burstIfSeen("spark", 5, event.cell, 0.1);
        break;
      case "bombDropped":
        this.troupe.actors[event.seat].squashedAt = this.now;
        break;
      case "bombThrown":
      case "bombBounced":
      case "bombStopped":
        burstIfSeen("thud", 4, event.cell);
        break;
      case "collected":
        this.troupe.actors[event.seat].squashedAt = this.now;
        burstIfSeen("spark", 6, event.cell, 0.3);
        if (event.powerUp !== "skull" && isPerson(round, event.seat)) {
          this.label(POWER_UP_WORDS[event.powerUp][0], tileOf(event.cell), "good");
        }
        break;
      case "cursed":
        if (isPerson(round, event.seat) || isSeen(round, bodyOf(event.seat))) {
          this.label(`${CURSE_NAMES[event.curse]}!`, placeOf(event.seat), "bad");
        }
        break;
      case "shieldBroken":
        this.burst("ring", 1, placeOf(event.seat), 0.2);
        this.burst("spark", 12, placeOf(event.seat), 0.3);
        break;
      case "warped":
        for (const cell of [event.from, event.to]) {
          this.burst("ring", 1, tileOf(cell));
          this.burst("spark", 8, tileOf(cell));
        }
        break;
      case "fell":
        this.troupe.actors[event.seat].fellAt = this.now;
        this.shake.add(0.26);
        this.burst("ring", 1, placeOf(event.seat), 0.2);
        this.burst("fluff", 10, placeOf(event.seat), 0.2);
        if (isPerson(round, event.seat))
          this.label(causeOfFall(event.seat, event.blamed), placeOf(event.seat), "fatal");
        break;
      case "wallLanded":
        this.shake.add(0.05);
        this.burst("thud", 6, tileOf(event.cell), -0.2);
        break;
      case "suddenDeath":
        this.suddenDeathAt = this.now;
        break;
      case "phaseBegan":
        if (event.phase === "ready") this.reset();
        if (event.phase === "verdict") this.celebrate(round);
        break;
      case "secondPassed":
        break;
    }
  }

  private blast(bombCells: readonly number[], burntCells: readonly number[]): void {
    this.shake.add(Math.min(0.2, 0.045 + bombCells.length * 0.03));
    for (const cell of bombCells) {
      this.burst("ring", 1, tileOf(cell));
      this.burst("spark", 7, tileOf(cell), 0.2);
    }
    this.scorches.push(...bombCells);
    this.after(FLAME_SECONDS * 0.8, () => {
      for (const cell of burntCells) this.burst("smoke", 1, tileOf(cell));
    });
  }

  private celebrate({ bombers, winner }: Round): void {
    for (const bomber of bombers.filter(({ side, hasFallen }) => side === winner && !hasFallen)) {
      this.after(0.4, () => this.burst("confetti", 50, inTiles(bomber), 0.6));
    }
  }

  private label(words: string, place: Point, style: Label["style"]): void {
    this.labels.push({ ...place, words, style, at: this.now });
  }

  /** A negative height is that far down the screen, on the ground. */
  private burst(kind: Kind, count: number, { x, y }: Point, height = 0): void {
    this.particles.burst(KINDS[kind], count, x, y - Math.min(height, 0), Math.max(height, 0));
  }

  private after(seconds: number, run: () => void): void {
    this.delayed.push({ at: this.now + seconds, run });
  }
}
