import { beyond, type Piece, type Point, portsOf } from "../../rules/pieces.ts";

/** The sides that belts would take from, were these pieces alone on the map. */
export function entriesOf(pieces: readonly Piece[]): number[] {
  const nameOf = ({ x, y }: Point, side: number): string => `${x},${y},${side}`;
  const outputs = pieces.flatMap(portsOf).filter(({ isInput }) => !isInput);
  const fed = new Set(outputs.map((port) => nameOf(beyond(port, port.side), port.side ^ 2)));
  return pieces.map((piece) => {
    const sides = [2, 1, 3].map((turn) => (piece.facing + turn) % 4);
    return sides.find((side) => fed.has(nameOf(piece, side))) ?? sides[0];
  });
}
