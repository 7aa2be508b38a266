import { type Board, isFilled, wireThrough } from "../games/space-rescue/rules/board.ts";
import {
  checkPuzzleSize,
  FORMATS,
  readPuzzles,
} from "../games/space-rescue/rules/formats/reader.ts";
import { drawWired } from "../games/space-rescue/rules/formats/writer.ts";
import type { Solution } from "../kernels/circuit.ts";
import { circuit } from "../kernels/entries/circuit.ts";
import { InputError } from "../sim/formats/input-error.ts";
import { parseChoice } from "../sim/formats/text.ts";
import { readArguments } from "./arguments.ts";
import { nameOf, readFileOrLink } from "./files.ts";
import { EXIT, print, ProgressLine } from "./output.ts";

const IS_LINK = /^\s*(?:https?:\/\/|(?:puzz\.link|pzv\.jp)\/)/;

export async function solve(args: string[]): Promise<number> {
  const { values, positionals } = readArguments(args, ["FILE"], {
    budget: { type: "string" },
    fill: { type: "boolean" },
    format: { type: "string" },
    json: { type: "boolean" },
    progress: { type: "boolean" },
  });
  const budgetSeconds = values.budget === undefined ? undefined : Number(values.budget);
  if (budgetSeconds !== undefined && !(budgetSeconds > 0 && budgetSeconds < Infinity)) {
    throw new InputError(
      `--budget must be a number of seconds above 0, not ${JSON.stringify(values.budget)}`,
    );
  }
  const [source] = positionals;
  const format =
    values.format === undefined ? undefined : parseChoice("--format", values.format, FORMATS);
  const warn = (doubt: InputError): void =>
    console.error(`gridcade: warning: ${doubt.in(nameOf(source))}`);
  const boards = await readFileOrLink(source, IS_LINK.test(source), checkPuzzleSize, (text) =>
    readPuzzles(text, { format, warn }),
  );
  const fills = values.fill ?? false;

  let exit: number = EXIT.done;
  const progress = new ProgressLine(values.progress);
  for (const [index, board] of boards.entries()) {
    progress.announce(`Solving puzzle ${index + 1} of ${boards.length}`);
    const solution = circuit.solve(board, { budgetSeconds, fills });
    progress.clear();
    if (solution.status !== "solved") exit = EXIT.negativeAnswer;
    await print(values.json ? asJson(board, solution) : describe(board, solution, index, fills));
  }
  return exit;
}

const nodesOf = (board: Board, { wires }: Solution): number[][] =>
  board.bridges ? wires.map((cells) => wireThrough(board, cells)) : wires;

function asJson(board: Board, solution: Solution): string {
  const { width, height } = board;
  const wires = solution.wires.map((wire) =>
    wire.map((cell) => [cell % width, Math.floor(cell / width)]),
  );
  return JSON.stringify({
    status: solution.status,
    width,
    height,
    filled: solution.status === "solved" && isFilled(board, nodesOf(board, solution)),
    wires,
  });
}

function describe(board: Board, solution: Solution, index: number, fills: boolean): string {
  const title = `${index > 0 ? "\n" : ""}Puzzle ${index + 1}, ${board.width}×${board.height}`;
  if (solution.status === "unsolvable")
    return `${title}: unsolvable. The pairs cannot all be connected${fills ? " in a way that fills the board" : ""}.`;
  if (solution.status === "gave-up") return `${title}: gave up. A larger --budget might settle it.`;
  const wires = nodesOf(board, solution);
  const remark = isFilled(board, wires) ? "filling the board" : "with cells left empty";
  return `${title}: solved, ${remark}.\n${drawWired(board, wires)}`;
}
