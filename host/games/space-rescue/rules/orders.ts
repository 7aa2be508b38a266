import { scramble } from "../../../sim/hash.ts";
import type { Difficulty } from "./board.ts";
import type { Run } from "./state.ts";
import { STAGES, TUNING } from "./tuning.ts";

/** What the generator is asked for. */
export interface Order {
  readonly side: number;
  readonly difficulty: Difficulty;
  readonly seed: number;
}

/** Null where there is no such level, or the player brings the board. */
export function orderFor({ options, seed: runSeed }: Run, level: number): Order | null {
  const seed = scramble(scramble(runSeed) + level);
  const { firstSide, boardsPerSide, lastSide } = TUNING.attack;
  switch (options.mode) {
    case "rescue": {
      const stage = STAGES.at(level - 1);
      return stage ? { side: stage.side, difficulty: stage.difficulty, seed } : null;
    }
    case "attack": {
      const side = Math.min(lastSide, firstSide + Math.floor((level - 1) / boardsPerSide));
      return { side, difficulty: level % boardsPerSide === 0 ? "normal" : "easy", seed };
    }
    case "free":
      return level === 1 ? { side: options.side, difficulty: options.difficulty, seed } : null;
    case "daily":
      return level === 1 ? { ...TUNING.daily, seed } : null;
    case "custom":
      return null;
  }
}
