// Text for players: announcements for a screen reader, and the results.

import type { Summary } from "../../../contract/game-ui.ts";
import { counted, formatPoints } from "../../../ui/format.ts";
import { type Board, kindsOf, NO_PAIR, terminalAt, twinOf } from "../rules/board.ts";
import { LEVELS_IN_SECTOR, placeInSector } from "../rules/star-map/sectors.ts";
import { starsOf } from "../rules/star-map/stars.ts";
import { countConnected, type GameEvent, type Run } from "../rules/state.ts";
import { nodeUnder, pairAt } from "../rules/wiring.ts";
import { nameOf } from "./art/symbols.ts";
import { placeOf } from "./hud/hint-words.ts";
import { cardOf, formatElapsed, gaugesOf, wiringStatusOf } from "./hud/readouts.ts";

const SPOKEN_SECONDS = [10, 5];

export function describeCell({ board, wires, connected }: Run, cell: number): string {
  if (!board) return "";
  const pair = pairAt(board, wires, nodeUnder(board, wires, cell));
  const ground = board.holes?.includes(cell)
    ? "a hole"
    : board.bridges?.includes(cell)
      ? "a bridge"
      : "empty";
  if (pair === NO_PAIR) return `${placeOf(board, cell)}: ${ground}.`;
  const part = terminalAt(board, cell) === pair ? "terminal" : "wire";
  return `${placeOf(board, cell)}: ${nameOf(board, pair)} ${part}${connected[pair] ? ", connected" : ""}.`;
}

/** "" for an event that needs no words. */
export function describeEvent(event: GameEvent, run: Run): string {
  const { board } = run;
  if (!board) return "";
  const tally = `${countConnected(run)} of ${board.pairs.length} connected.`;
  switch (event.type) {
    case "grabbed": {
      const goal = twinOf(board, event.pair, run.wires[event.pair][0]);
      return `Holding ${nameOf(board, event.pair)}. It goes to ${placeOf(board, goal)}.`;
    }
    case "laid":
      return `Laid to ${placeOf(board, event.cell)}.`;
    case "retracted":
      return `Back to ${placeOf(board, event.cell)}.`;
    case "blocked":
      if (terminalAt(board, event.cell) === NO_PAIR) return "There is no way through.";
      return `Blocked by ${describeCell(run, event.cell)}`;
    case "severed":
      return `Cut ${nameOf(board, event.pair)}.`;
    case "connected":
      return `Joined ${nameOf(board, event.pair)}. ${tally}`;
    case "released":
      return run.connected[event.pair] ? "" : "Let go.";
    case "advised":
    case "hinted":
      return "Hint.";
    case "undone":
    case "redone":
    case "restarted":
      return `${{ undone: "Undone", redone: "Redone", restarted: "Cleared" }[event.type]}. ${tally}`;
    case "counted":
      return SPOKEN_SECONDS.includes(event.secondsLeft) ? `${event.secondsLeft} seconds.` : "";
    case "phaseBegan":
      return describePhase(run, board);
  }
}

function describePhase(run: Run, board: Board): string {
  const { width, height, pairs } = board;
  const parts = [counted(pairs.length, "pair"), ...kindsOf(board)].join(" and ");
  const { title, subtitle, clock } = gaugesOf(run);
  if (run.phase === "play") {
    return `${subtitle}: ${title}. ${width} by ${height}, with ${parts}.${run.ticksLeft === null ? "" : ` You have ${clock}.`}`;
  }
  if (run.phase === "homecoming") return "All systems go. Welcome home!";
  const card = cardOf(run);
  if (!card) return run.phase === "cleared" ? "Solved!" : "";
  const rows = card.rows.map((row) => `${row.join(" ").trim()}.`);
  return [card.headline, ...rows, ...(card.total ? [`Total ${card.total}.`] : [])].join(" ");
}

export function summarise(run: Run): Summary {
  const { options, totals } = run;
  const score = ["Score", formatPoints(run.score)] as const;
  const time = ["Time", formatElapsed(totals.ticks)] as const;
  const full = ["Full boards", String(totals.filled)] as const;
  if (options.mode === "rescue") {
    const headline = run.phase === "won" ? "Home safe!" : "Adrift";
    const systems = `${totals.levels} of ${run.tuning.stages.length + 1 - options.firstLevel}`;
    return { headline, facts: [score, ["Systems", systems], time, full], isRanked: true };
  }
  if (options.mode === "attack") {
    const pairs = ["Pairs", String(totals.pairs)] as const;
    const facts = [score, ["Boards", String(totals.levels)], pairs, full] as const;
    return { headline: "Time!", facts, isRanked: true };
  }
  const filled = ["Filled", `${wiringStatusOf(run).percentFilled}%`] as const;
  const moves = ["Moves", String(run.attempt.moves)] as const;
  if (options.mode === "map") {
    const stars = starsOf(run);
    const launch = {
      mode: "map",
      options: { ...options, level: options.level + 1 },
      returnsToSetup: true,
    };
    return {
      headline: ["Solved!", "Filled!", "Perfect!"][stars - 1],
      facts: [["Stars", `${stars} of 3`], time, moves, filled],
      isRanked: false,
      sequel:
        placeInSector(options.level) < LEVELS_IN_SECTOR
          ? { title: "Next board", launch }
          : undefined,
    };
  }
  const facts = [score, time, moves, filled] as const;
  const sequel =
    options.mode === "free" ? { title: "New board", launch: { mode: "free", options } } : undefined;
  return { headline: "Solved!", facts, isRanked: options.mode === "daily", sequel };
}
