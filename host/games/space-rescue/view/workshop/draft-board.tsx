import type { ComponentChildren } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { Brush } from "../../../../gfx/brush.ts";
import { clamp } from "../../../../gfx/motion.ts";
import { PAPER } from "../../../../gfx/palette.ts";
import { box } from "../../../../gfx/shapes.ts";
import { ARROW_STEPS } from "../../../../ui/focus.ts";
import { areaOf, type Wire } from "../../rules/board.ts";
import { paintTerminal } from "../art/cables.ts";
import { Lattice } from "../layout.ts";
import { BoardPicture, PICTURE_SIDE } from "../menus/board-picture.tsx";
import type { Draft } from "./draft.ts";

interface DraftBoardProps {
  readonly draft: Draft;
  readonly wires: readonly Wire[];
  readonly onTouch: (cell: number) => void;
}

export function DraftBoard({
  draft: { board, single },
  wires,
  onTouch,
}: DraftBoardProps): ComponentChildren {
  const [place, setCursor] = useState<number | null>(null);
  const cursor = place === null ? null : Math.min(place, areaOf(board) - 1);
  const paintMore = useCallback(
    (brush: Brush, lattice: Lattice) => {
      const inCell = (cell: number, paint: () => void): void =>
        brush.at({ ...lattice.middleOf(cell), scale: lattice.pitch / 100 }, paint);
      const withSingle = { ...board, numbers: undefined, pairs: [...board.pairs, [0, 0] as const] };
      if (single !== null)
        inCell(single, () => paintTerminal(brush, withSingle, board.pairs.length, true));
      if (cursor !== null) inCell(cursor, () => brush.stroke(box(-47, -47, 94, 94, 14), PAPER, 5));
    },
    [board, single, cursor],
  );

  const click = (element: Element, { clientX, clientY }: MouseEvent): void => {
    const { left, top, width } = element.getBoundingClientRect();
    const [x, y] = [clientX - left, clientY - top].map(
      (pixels) => (pixels / width - 0.5) * PICTURE_SIDE,
    );
    const lattice = new Lattice(board);
    const cell = lattice.cellAt(lattice.toCells({ x, y }));
    if (cell !== null) onTouch(cell);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [from, step] = [cursor ?? 0, ARROW_STEPS[event.code]];
    if (!step && event.code !== "Space" && event.code !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
    const [across, down] = step ?? [0, 0];
    const x = clamp((from % board.width) + across, 0, board.width - 1);
    setCursor(clamp(Math.floor(from / board.width) + down, 0, board.height - 1) * board.width + x);
    if (!step) onTouch(from);
  };

  return (
    <div
      class="draft"
      role="application"
      tabIndex={0}
      aria-label="Board. The arrows move, and Space sets or lifts a terminal."
      onClick={(event) => click(event.currentTarget, event)}
      onKeyDown={onKeyDown}
    >
      <BoardPicture board={board} wires={wires} paintMore={paintMore} />
    </div>
  );
}
