/** Line of sight in plain JavaScript: the sight kernel's baseline. */
export function canSee(walls: Uint8Array, width: number, from: number, to: number): boolean {
  if (walls[from] || walls[to]) return false;
  const east = (to % width) - (from % width);
  const south = ((to / width) | 0) - ((from / width) | 0);
  const across = Math.abs(east);
  const down = Math.abs(south);
  const stepX = east < 0 ? -1 : 1;
  const stepY = south < 0 ? -width : width;
  for (let cell = from, x = 0, y = 0; cell !== to;) {
    const lead = (2 * y + 1) * across - (2 * x + 1) * down;
    if (lead === 0 && walls[cell + stepX] && walls[cell + stepY]) return false;
    if (lead >= 0) {
      cell += stepX;
      x++;
    }
    if (lead <= 0) {
      cell += stepY;
      y++;
    }
    if (walls[cell]) return false;
  }
  return true;
}
