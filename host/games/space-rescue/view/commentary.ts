// The game in words, for a screen reader.

import { type Board, NO_PAIR, terminalAt } from "../rules/board.ts";
import type { GameEvent } from "../rules/events.ts";
import type { Run } from "../rules/state.ts";
import { pairAt } from "../rules/wiring.ts";
import { nameOf } from "./art/insignia.ts";
import { cardOf, gaugesOf } from "./readouts.ts";

const SPOKEN_SECONDS = [10, 5];

const placeOf = ({ width }: Board, cell: number): string =>
  `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;

export function describeCell({ board, wires, connected }: Run, cell: number): string {
  if (!board) return "";
  const pair = pairAt(board, wires, cell);
  if (pair === NO_PAIR) return `${placeOf(board, cell)}: empty.`;
  const part = terminalAt(board, cell) === pair ? "terminal" : "wire";
  return `${placeOf(board, cell)}: ${nameOf(board, pair)} ${part}${connected[pair] ? ", connected" : ""}.`;
}

/** "" for an event that needs no words. */
export function describeEvent(event: GameEvent, run: Run): string {
  const { board } = run;
  if (!board) return "";
  const tally = `${run.connected.filter(Boolean).length} of ${board.pairs.length} connected.`;
  switch (event.type) {
    case "grabbed": {
      const goal = board.pairs[event.pair].find((cell) => cell !== run.wires[event.pair][0]) ?? 0;
      return `Holding ${nameOf(board, event.pair)}. It goes to ${placeOf(board, goal)}.`;
    }
    case "laid":
      return `Laid to ${placeOf(board, event.cell)}.`;
    case "retracted":
      return `Back to ${placeOf(board, event.cell)}.`;
    case "blocked":
      return `Blocked by ${describeCell(run, event.cell)}`;
    case "severed":
      return `Cut ${nameOf(board, event.pair)}.`;
    case "connected":
      return `Joined ${nameOf(board, event.pair)}. ${tally}`;
    case "released":
      return run.connected[event.pair] ? "" : "Let go.";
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

function describePhase(run: Run, { width, height, pairs }: Board): string {
  const { title, subtitle, clock } = gaugesOf(run);
  if (run.phase === "play") {
    return `${subtitle}: ${title}. ${width} by ${height}, with ${pairs.length} pairs.${run.ticksLeft === null ? "" : ` You have ${clock}.`}`;
  }
  if (run.phase === "homecoming") return "All systems go. Welcome home!";
  const card = cardOf(run);
  if (!card) return run.phase === "cleared" ? "Solved!" : "";
  return [
    card.headline,
    ...card.rows.map((row) => `${row.join(" ").trim()}.`),
    card.total && `Total ${card.total}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
