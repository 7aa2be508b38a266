import type { ComponentChildren } from "preact";
import type { Brush } from "../../../../gfx/brush.ts";
import { Picture } from "../../../../ui/picture.tsx";
import type { Board, Wire } from "../../rules/board.ts";
import { paintSockets, paintWiring } from "../art/cables.ts";
import { FACE, Lattice } from "../layout.ts";

export const PICTURE_SIDE = FACE + 16;

interface BoardPictureProps {
  readonly board: Board;
  readonly wires: readonly Wire[];
  /** Paints over the board, about its middle. */
  readonly paintMore?: (brush: Brush, lattice: Lattice) => void;
}

export function BoardPicture({ board, wires, paintMore }: BoardPictureProps): ComponentChildren {
  const paint = (brush: Brush): void => {
    const lattice = new Lattice(board);
    const live = board.pairs.map((pair, index) =>
      pair.every((cell) => wires.at(index)?.includes(cell)),
    );
    brush.at({ x: PICTURE_SIDE / 2, y: PICTURE_SIDE / 2 }, () => {
      paintSockets(brush, lattice, board);
      paintWiring(brush, lattice, board, wires, live);
      paintMore?.(brush, lattice);
    });
  };
  return (
    <Picture
      width={PICTURE_SIDE}
      height={PICTURE_SIDE}
      shows={[board, wires, paintMore]}
      paint={paint}
    />
  );
}
