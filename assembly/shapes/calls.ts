// The shape algebra for the host, which cannot pass a SIMD register. It writes one or two shapes,
// of 16 bytes each, at `shapeAddress`; each call leaves its result in place of the first.

import { drop, keep, paint, rotate, stack } from "./algebra";

export { mix as shapeMix } from "./algebra";

const OPERANDS = memory.data(32, 16);

export function shapeAddress(): usize {
  return OPERANDS;
}

export function shapeKeep(quadrants: i32): void {
  v128.store(OPERANDS, keep(v128.load(OPERANDS), quadrants));
}

export function shapeRotate(quarterTurns: i32): void {
  v128.store(OPERANDS, rotate(v128.load(OPERANDS), quarterTurns));
}

export function shapePaint(colour: i32): void {
  v128.store(OPERANDS, paint(v128.load(OPERANDS), colour));
}

export function shapeStack(): void {
  v128.store(OPERANDS, stack(v128.load(OPERANDS), v128.load(OPERANDS, 16)));
}

export function shapeDrop(): void {
  v128.store(OPERANDS, drop(v128.load(OPERANDS), v128.load(OPERANDS, 16)));
}
