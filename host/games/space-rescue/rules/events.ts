import type { Run } from "./state.ts";

export type GameEvent =
  | {
      readonly type:
        | "grabbed"
        | "laid"
        | "retracted"
        | "blocked"
        | "severed"
        | "connected"
        | "released"
        | "hinted";
      readonly pair: number;
      readonly cell: number;
    }
  | { readonly type: "undone" | "redone" | "restarted" }
  | { readonly type: "counted"; readonly secondsLeft: number }
  | { readonly type: "phaseBegan"; readonly phase: Run["phase"] };

export type Emit = (event: GameEvent) => void;
