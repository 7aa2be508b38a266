// Shape keys such as `CuRr----:SbSbSbSb`, and the four words that the kernels hold for each.

const OUTLINES = "CRSW";
/** In the order of their red, green and blue bits. */
export const COLOURS = "urgybpcw";
const LAYER = "(?!-{8})(?:--|[CRSW][urgybpcw]){4}";
const SHAPE_KEY = new RegExp(`^${LAYER}(?::${LAYER}){0,3}$`);
const LONGEST_QUOTE = 40;

export function isShapeKey(key: unknown): boolean {
  return typeof key === "string" && SHAPE_KEY.test(key);
}

/** A word for each of the four layers. Throws, naming the argument, for a key that is not valid. */
export function layersOf(name: string, key: string): number[] {
  if (!isShapeKey(key)) refuse(name, key, "a shape key such as CuCuCuCu");
  const layers = [0, 0, 0, 0];
  for (const [height, layer] of key.split(":").entries()) {
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const outline = OUTLINES.indexOf(layer[quadrant * 2]) + 1;
      const piece = outline && (outline << 3) | COLOURS.indexOf(layer[quadrant * 2 + 1]);
      layers[height] |= piece << (quadrant * 8);
    }
  }
  return layers;
}

export function colourOf(name: string, letter: string): number {
  if (typeof letter !== "string" || letter.length !== 1 || !COLOURS.includes(letter)) {
    refuse(name, letter, `one of the colours ${[...COLOURS].join(" ")}`);
  }
  return COLOURS.indexOf(letter);
}

/** The key of the shape at an address, or "" for an empty one. */
export function keyAt(memory: WebAssembly.Memory, address: number): string {
  const pieces = Array.from(new Uint8Array(memory.buffer, address, 16), (piece) =>
    piece === 0 ? "--" : OUTLINES[(piece >> 3) - 1] + COLOURS[piece & 7],
  );
  const layers = [0, 4, 8, 12].map((first) => pieces.slice(first, first + 4).join(""));
  return layers.filter((layer) => layer !== "--------").join(":");
}

function refuse(name: string, value: string, wanted: string): never {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string`);
  const quoted = JSON.stringify(value.slice(0, LONGEST_QUOTE));
  throw new RangeError(`${name} must be ${wanted}, not ${quoted}`);
}
