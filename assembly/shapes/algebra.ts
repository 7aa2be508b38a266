// The shape algebra. A shape is one SIMD register: a 32-bit lane for each layer, bottom first, and a
// byte for each quadrant, clockwise from the top right. A byte is 0 where there is no piece, and
// otherwise the piece's outline (1 to 4) above three bits of red, green and blue.
//
// So turning is a rotation of every lane, cutting is a mask, and a collision is an AND.

const COLOUR_BITS: i8 = 7;

/** Quadrants, as bits in key order. */
export const RIGHT_HALF = 0b0011;
export const LEFT_HALF = 0b1100;

export function rotate(shape: v128, quarterTurns: i32): v128 {
  const bits = (quarterTurns & 3) << 3;
  return v128.or(i32x4.shl(shape, bits), i32x4.shr_u(shape, 32 - bits));
}

/** Keeps some quadrants, and closes up the layers that this leaves empty. */
export function keep(shape: v128, quadrants: i32): v128 {
  // The product copies bit n to the foot of byte n.
  const mask = ((quadrants * 0x204081) & 0x01010101) * 0xff;
  let rest = v128.and(shape, i32x4.splat(mask));
  let kept = i32x4.splat(0);
  for (; v128.any_true(rest); rest = raise(rest, -1)) {
    const layer = i32x4.extract_lane(rest, 0);
    kept = v128.or(kept, raise(i32x4.replace_lane(i32x4.splat(0), 0, layer), heightOf(kept)));
  }
  return kept;
}

export function paint(shape: v128, colour: i32): v128 {
  const colours = v128.and(piecesOf(shape), i8x16.splat(COLOUR_BITS));
  return v128.bitselect(i8x16.splat(i8(colour)), shape, colours);
}

export function mix(colour: i32, other: i32): i32 {
  return colour | other;
}

/** Merges layer by layer if nothing is in the way, and otherwise sets `top` wholly on `bottom`. */
export function stack(bottom: v128, top: v128): v128 {
  return v128.or(bottom, raise(top, collide(bottom, top) ? heightOf(bottom) : 0));
}

/** Lets `top` fall as one body until it rests on a piece or on the ground. */
export function drop(bottom: v128, top: v128): v128 {
  let height = heightOf(bottom);
  while (height > 0 && !collide(bottom, raise(top, height - 1))) height--;
  return v128.or(bottom, raise(top, height));
}

function piecesOf(shape: v128): v128 {
  return i8x16.ne(shape, i8x16.splat(0));
}

function collide(one: v128, other: v128): bool {
  return v128.any_true(v128.and(piecesOf(one), other));
}

function heightOf(shape: v128): i32 {
  return 32 - clz(i32x4.bitmask(i32x4.ne(shape, i32x4.splat(0))));
}

/** A swizzle reads zero from outside the register, so layers that leave it are lost. */
function raise(shape: v128, layers: i32): v128 {
  const inPlace = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  return i8x16.swizzle(shape, i8x16.sub(inPlace, i8x16.splat(i8(layers << 2))));
}
