// The slow work, which a page sends to a worker.

import type { Circuit } from "../../../kernels/circuit.ts";
import type { Board, Solution } from "./board.ts";
import type { Order } from "./orders.ts";

export type Question =
  | { readonly ask: "generate"; readonly order: Order }
  | { readonly ask: "solve"; readonly board: Board; readonly countsTidy: boolean };

export interface Answer {
  readonly board: Board;
  readonly solution: Solution;
}

export function answer(circuit: Circuit, question: Question): Answer {
  if (question.ask === "solve") {
    const { board, countsTidy } = question;
    return { board, solution: circuit.solve(board, { countsTidy }) };
  }
  const { side, difficulty, seed } = question.order;
  const { width, height, pairs, wires } = circuit.generate(side, difficulty, seed);
  return { board: { width, height, pairs }, solution: { status: "solved", tidy: "one", wires } };
}
