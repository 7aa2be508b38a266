import type { Point } from "./geometry.ts";
import type { Curse, Phase, PowerUp } from "./state.ts";

export type GameEvent =
  | { type: "phaseBegan"; phase: Phase }
  | { type: "bombDropped"; cell: number; seat: number }
  | { type: "bombKicked" | "bombThrown" | "bombBounced" | "bombStopped"; cell: number }
  /** `owners` has the seat of each bomb. */
  | { type: "blast"; bombCells: number[]; owners: number[]; burntCells: number[] }
  | { type: "crateBroken" | "powerUpRevealed" | "powerUpBurnt" | "wallLanded"; cell: number }
  | { type: "collected"; cell: number; seat: number; powerUp: PowerUp }
  | { type: "scattered"; cell: number; from: Point }
  | { type: "cursed"; seat: number; curse: Curse }
  | { type: "shieldBroken"; seat: number }
  | { type: "warped"; from: number; to: number }
  /** `blamed` has a bit for each seat whose bombs did it, and is 0 for a falling wall. */
  | { type: "fell"; seat: number; blamed: number }
  | { type: "secondPassed"; secondsLeft: number }
  | { type: "suddenDeath" };

export type Emit = (event: GameEvent) => void;
