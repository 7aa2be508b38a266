// A wired board as text, for a terminal.

import { WIRE } from "../../../../kernels/power.ts";
import { armsOf, type Board, type Wire } from "../board.ts";
import { labelsOf } from "./rows.ts";

/** By the arms of a cell: 1 north, 2 east, 4 south, 8 west. */
const GLYPHS: Partial<Record<number, string>> = {
  3: "└",
  5: "│",
  6: "┌",
  9: "┘",
  10: "─",
  12: "┐",
};

export function drawWired(board: Board, wires: readonly Wire[]): string {
  const arms = armsOf(board, wires);
  const labels = labelsOf(board);
  const pitch = 1 + labels.reduce((longest, label) => Math.max(longest, label.length), 0);
  const cells = labels.map((label, cell) =>
    (label || (GLYPHS[arms[cell]] ?? "·")).padEnd(pitch, arms[cell] & WIRE.east ? "─" : " "),
  );
  const rowAt = (row: number): string =>
    cells
      .slice(row * board.width, (row + 1) * board.width)
      .join("")
      .trimEnd();
  return Array.from({ length: board.height }, (_, row) => rowAt(row)).join("\n");
}
