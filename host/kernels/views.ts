/** Keeps typed-array views of a memory, and makes them again after it has grown, which empties them. */
export function keepViews<Views>(
  memory: WebAssembly.Memory,
  make: (buffer: ArrayBuffer) => Views,
): () => Views {
  // Its length is far quicker to ask for than `memory.buffer` is.
  let canary = new Uint8Array(memory.buffer, 0, 1);
  let views = make(memory.buffer);
  return () => {
    if (canary.length > 0) return views;
    canary = new Uint8Array(memory.buffer, 0, 1);
    return (views = make(memory.buffer));
  };
}
