/** Reads a board drawn as rows of symbols, separated by white space. */
export function parseDrawing(drawing) {
  const rows = drawing.trim().split(/\s+/);
  return { width: rows[0].length, height: rows.length, symbols: [...rows.join("")] };
}

export function toRows(symbols, width) {
  return [...symbols].join("").match(new RegExp(`.{${width}}`, "g"));
}

export const rowsOf = (drawing) => drawing.trim().split(/\s+/);
