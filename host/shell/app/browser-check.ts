/** A module whose one function returns a vector. */
// oxfmt-ignore
const SIMD_PROBE = Uint8Array.of(
  0, 97, 115, 109, 1, 0, 0, 0, // the magic word and the version
  1, 5, 1, 96, 0, 1, 123, // a type: () → v128
  3, 2, 1, 0, // a function of that type
  10, 8, 1, 6, 0, 65, 0, 253, 15, 11, // its body: i8x16.splat(0)
);

/** Why no game can run in this browser, or null if they can. */
export function findMissingFeature(): string | null {
  if (typeof WebAssembly === "object" && WebAssembly.validate(SIMD_PROBE)) return null;
  return "The games need WebAssembly with SIMD, which this browser lacks or has switched off. A recent Chrome, Edge, Firefox or Safari has it.";
}
