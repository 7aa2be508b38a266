// A checker and a brute-force solver for Numberlink, which share no code with the kernel.

import { parseDrawing } from "./drawing.ts";

export function puzzleOf(drawing) {
  const { width, height, symbols } = parseDrawing(drawing);
  const labels = [...new Set(symbols)].filter((symbol) => symbol !== ".");
  return {
    width,
    height,
    pairs: labels.map((label) => [symbols.indexOf(label), symbols.lastIndexOf(label)]),
  };
}

export function neighboursOf({ width, height }, cell) {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  return [
    y > 0 && cell - width,
    x < width - 1 && cell + 1,
    y < height - 1 && cell + width,
    x > 0 && cell - 1,
  ].filter((next) => next !== false);
}

/** "tidy", "connected", or what is wrong. */
export function judge(puzzle, wires) {
  if (wires.length !== puzzle.pairs.length) return "a wire is missing";
  const cells = wires.flat();
  if (new Set(cells).size < cells.length) return "wires share a cell";
  let isTidy = cells.length === puzzle.width * puzzle.height;
  for (const [pair, wire] of wires.entries()) {
    if (String([wire[0], wire.at(-1)]) !== String(puzzle.pairs[pair]))
      return "a wire has the wrong ends";
    const own = new Set(wire);
    for (const [step, cell] of wire.entries()) {
      const around = neighboursOf(puzzle, cell);
      if (step > 0 && !around.includes(wire[step - 1])) return "a wire is broken";
      isTidy &&= around.every(
        (next) => !own.has(next) || next === wire[step - 1] || next === wire[step + 1],
      );
    }
  }
  return isTidy ? "tidy" : "connected";
}

/** Every way to connect the pairs; with `isStrict`, only those in which no wire is beside itself. */
export function* allSolutions(puzzle, isStrict = false) {
  const taken = new Set(puzzle.pairs.flat());
  const wires = [];
  function* extend(wire) {
    const goal = puzzle.pairs[wires.length][1];
    for (const next of neighboursOf(puzzle, wire.at(-1))) {
      if (
        isStrict &&
        neighboursOf(puzzle, next).some((cell) => cell !== wire.at(-1) && wire.includes(cell))
      )
        continue;
      if (next === goal) {
        wires.push([...wire, goal]);
        if (wires.length === puzzle.pairs.length) yield [...wires];
        else yield* extend([puzzle.pairs[wires.length][0]]);
        wires.pop();
      } else if (!taken.has(next)) {
        taken.add(next);
        yield* extend([...wire, next]);
        taken.delete(next);
      }
    }
  }
  yield* extend([puzzle.pairs[0][0]]);
}

/** Whether joining the pairs in an order, each along a shortest free path, connects them all. */
export function yieldsToGreed(puzzle, pairs) {
  const taken = new Set(pairs.flat());
  return pairs.every(([from, to]) => {
    const paths = [[from]];
    const seen = new Set(taken);
    for (const path of paths) {
      const around = neighboursOf(puzzle, path.at(-1));
      if (around.includes(to)) return path.every((cell) => taken.add(cell));
      for (const next of around) if (!seen.has(next) && seen.add(next)) paths.push([...path, next]);
    }
    return false;
  });
}
