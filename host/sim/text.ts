/** Reads a text file as editors save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  // TextDecoder drops the mark of its own encoding.
  return new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, "\n");
}

function encodingOf([first, second]: Uint8Array): string {
  // Our formats begin with an ASCII character, which unmarked UTF-16 pairs with a zero byte.
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  return "utf-8";
}
