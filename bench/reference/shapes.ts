// The shape algebra on keys, a quadrant at a time.

const EMPTY = "--";
const COLOURS = "urgybpcw";
const MAX_LAYERS = 4;

type Layers = string[][];

const parse = (key: string): Layers => key.split(":").map((layer) => layer.match(/../g) ?? []);

function write(layers: Layers): string {
  const filled = layers.filter((layer) => layer.some((piece) => piece !== EMPTY));
  return filled.map((layer) => layer.join("")).join(":");
}

function change(key: string, pieceAt: (layer: string[], quadrant: number) => string): string {
  return write(parse(key).map((layer) => layer.map((_, quadrant) => pieceAt(layer, quadrant))));
}

/** "" if nothing is left. */
export function keep(key: string, quadrants: readonly number[]): string {
  return change(key, (layer, at) => (quadrants.includes(at) ? layer[at] : EMPTY));
}

export function rotate(key: string, quarterTurns: number): string {
  return change(key, (layer, at) => layer[(at + 4 - quarterTurns) % 4]);
}

export function paint(key: string, colour: string): string {
  return change(key, (layer, at) => (layer[at] === EMPTY ? EMPTY : layer[at][0] + colour));
}

export function mix(colour: string, other: string): string {
  return COLOURS[COLOURS.indexOf(colour) | COLOURS.indexOf(other)];
}

export function stack(bottom: string, top: string): string {
  const [under, over] = [parse(bottom), parse(top)];
  return join(under, over, collide(under, over, 0) ? under.length : 0);
}

export function drop(bottom: string, top: string): string {
  const [under, over] = [parse(bottom), parse(top)];
  let height = under.length;
  while (height > 0 && !collide(under, over, height - 1)) height--;
  return join(under, over, height);
}

function collide(under: Layers, over: Layers, height: number): boolean {
  return over.some((layer, index) =>
    layer.some(
      (piece, at) => piece !== EMPTY && (under.at(height + index)?.[at] ?? EMPTY) !== EMPTY,
    ),
  );
}

function join(under: Layers, over: Layers, height: number): string {
  over.forEach((layer, index) => {
    const below = under.at(height + index);
    under[height + index] = layer.map((piece, at) =>
      piece === EMPTY && below ? below[at] : piece,
    );
  });
  return write(under.slice(0, MAX_LAYERS));
}
