import type { Phase } from "./state.ts";

export type GameEvent =
  /** `taken` and `placed` are panels, and either may be none. */
  | {
      readonly type: "swapped";
      readonly cell: number;
      readonly taken: number;
      readonly placed: number;
    }
  /** Space, with no socket in reach or nothing to exchange. */
  | { readonly type: "fumbled" }
  | {
      readonly type: "bumped";
      readonly cell: number;
      readonly into: "wall" | "field" | "deadButton";
    }
  | { readonly type: "pressed"; readonly cell: number }
  | { readonly type: "collected"; readonly cell: number }
  | { readonly type: "stretched"; readonly rise: number }
  /** An elevator has no power. */
  | { readonly type: "stalled"; readonly motor: number }
  | { readonly type: "departed" | "arrived" | "landed" | "undone" | "restarted" }
  | { readonly type: "phaseBegan"; readonly phase: Phase };

export type Emit = (event: GameEvent) => void;
