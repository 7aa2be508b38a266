import type { ConveyorExports } from "../wasm.ts";

/** Copies the table that a reading has just written. Writing it may have grown the memory. */
export function copyRows(wasm: ConveyorExports, words: number): Int32Array {
  return new Int32Array(wasm.memory.buffer, wasm.conveyorRowsAddress(), words).slice();
}
