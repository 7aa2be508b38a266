// The release kernels check no bounds, so every argument is checked here first.

export const MAX_SIDE = 4096;

export function checkInteger(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  if (typeof value !== "number") throw new TypeError(`${name} must be a number`);
  throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${value}`);
}

export function checkObject(name: string, value: unknown): void {
  if (typeof value !== "object" || value === null) throw new TypeError(`${name} must be an object`);
}

export function checkList(name: string, value: unknown): void {
  if (!Array.isArray(value)) throw new TypeError(`${name} must be an array`);
}

/** Checks a size, and an array that should hold one byte for each of its cells. */
export function checkCells(width: number, height: number, name: string, cells: Uint8Array): void {
  checkInteger("width", width, 1, MAX_SIDE);
  checkInteger("height", height, 1, MAX_SIDE);
  checkArray(name, cells, Uint8Array, width * height);
}

type ArrayKind = Uint8ArrayConstructor | Int32ArrayConstructor;

export function checkArray(
  name: string,
  array: Uint8Array | Int32Array,
  kind: ArrayKind,
  length?: number,
): void {
  if (!(array instanceof kind))
    throw new TypeError(`${name} must be ${kind === Int32Array ? "an" : "a"} ${kind.name}`);
  if (length !== undefined && array.length !== length) {
    throw new RangeError(`${name} must have a length of ${length}, not ${array.length}`);
  }
}
