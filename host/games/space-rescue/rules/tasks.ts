// The slow work, which a page runs in a worker: generating boards and solving them.

import type { Circuit, Difficulty, Solution } from "../../../kernels/circuit.ts";
import { scramble } from "../../../sim/state/hash.ts";
import { type Board, type Kind, KINDS, wireThrough } from "./board.ts";
import { makeBoard, type SolvedBoard } from "./making/boards.ts";
import type { Run } from "./state.ts";
import { MIXED, RACE } from "./tuning.ts";

/** All that decides a generated board. */
interface BoardSpec {
  readonly side: number;
  readonly difficulty: Difficulty;
  readonly seed: number;
  /** Without these, it is a square board from the first release's generator. */
  readonly kinds?: readonly Kind[];
  readonly rows?: number;
}

export interface Tasks {
  generate(spec: BoardSpec): SolvedBoard;
  /** Its wires are nodes, as the rules' are. */
  solve(request: { readonly board: Board; readonly countsTidy?: boolean }): Solution;
}

export const createTasks = (circuit: Circuit): Tasks => ({
  generate({ side, difficulty, seed, kinds, rows = side }) {
    if (kinds) return makeBoard(circuit, { width: side, height: rows, kinds, difficulty, seed });
    const { width, height, pairs, wires } = circuit.generate(side, difficulty, seed);
    return { board: { width, height, pairs }, wires };
  },
  solve({ board, countsTidy }) {
    const solution = circuit.solve(board, { countsTidy });
    return { ...solution, wires: solution.wires.map((cells) => wireThrough(board, cells)) };
  },
});

/** Remembers the last few boards, which a race asks for again for each seat and after each rollback. */
export function withRecentBoards(tasks: Tasks): Tasks {
  let recent: (readonly [key: string, solved: SolvedBoard])[] = [];
  return {
    ...tasks,
    generate(spec) {
      const key = JSON.stringify(spec);
      const known = recent.find(([other]) => other === key)?.[1];
      if (known) return known;
      recent = [[key, tasks.generate(spec)], ...recent.slice(0, RACE.boards.length)];
      return recent[0][1];
    },
  };
}

/** Null if there is no such level, or if the board is the player's or the star map's. */
export function boardSpecFor(run: Run, level: number): BoardSpec | null {
  const { tuning, options } = run;
  const seed = scramble(scramble(run.seed) + level);
  const specOf = (
    size?: Pick<BoardSpec, "side" | "difficulty">,
    kinds?: string,
  ): BoardSpec | null =>
    size
      ? {
          side: size.side,
          difficulty: size.difficulty,
          seed,
          ...(kinds && { kinds: KINDS.filter((kind) => kinds.includes(kind)) }),
        }
      : null;
  switch (options.mode) {
    case "rescue":
      return specOf(tuning.stages.at(level - 1), options.mixesKinds ? MIXED.rescue[level - 1] : "");
    case "race":
      return specOf(
        RACE.boards.at(level - 1),
        options.kind === "mixed" ? MIXED.race[level - 1] : options.kind,
      );
    case "attack": {
      const [{ firstSide, lastSide }, round] = [tuning.attack, tuning.attackDifficulties];
      const side = Math.min(lastSide, firstSide + Math.floor((level - 1) / round.length));
      return specOf({ side, difficulty: round[(level - 1) % round.length] });
    }
    case "daily":
      if (level > 1) return null;
      return specOf(tuning.daily, options.mixesKinds ? MIXED.daily[weekdayOf(run.seed)] : "");
    case "free": {
      const spec = level > 1 ? null : specOf(options, options.kind);
      return spec && options.kind && options.rows ? { ...spec, rows: options.rows } : spec;
    }
    case "map":
    case "custom":
      return null;
  }
}

/** From 0 for Sunday, of a day such as 20270131. This is Zeller's congruence, whose year begins in March. */
function weekdayOf(day: number): number {
  const month = Math.floor(day / 100) % 100;
  const year = Math.floor(day / 10_000) + 400 - Number(month < 3);
  const leapDays = Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
  const monthDays = Math.floor((13 * (month + (month < 3 ? 13 : 1))) / 5);
  return ((day % 100) + monthDays + year + leapDays + 6) % 7;
}
