import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { trail } from "../../input/trail.ts";
import { Picture } from "../../ui/widgets/picture.tsx";
import { paintPlayground, TILE } from "./art.ts";
import { COLUMNS, GRASS, type PaintedMap, ROWS } from "./map.ts";
import type { Answer } from "./queries.ts";

/** In CSS pixels: a finger this near an end takes it, however small the cells are. */
const FINGER_REACH = 22;

interface BoardProps {
  readonly map: PaintedMap;
  readonly answer: Answer;
  readonly radius: number;
  readonly tile: number;
  readonly onChange: (change: (map: PaintedMap) => PaintedMap) => void;
  readonly onRelease: () => void;
}

/** What a pointer is doing: carrying an end, or painting a tile. Its place is in cells. */
interface Drag {
  readonly job: "from" | "to" | number;
  x: number;
  y: number;
}

type BoardEvent = PointerEvent & { readonly currentTarget: HTMLElement };

const cellAt = (x: number, y: number): number => Math.floor(y) * COLUMNS + Math.floor(x);

export function Board({
  map,
  answer,
  radius,
  tile,
  onChange,
  onRelease,
}: BoardProps): ComponentChildren {
  const drags = useRef(new Map<number, Drag>()).current;

  function placeOf({
    currentTarget,
    clientX,
    clientY,
  }: BoardEvent): [x: number, y: number, cellPixels: number] {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const side = width / COLUMNS;
    const within = (pixels: number, cells: number): number =>
      Math.min(Math.max(pixels / side, 0), cells - 0.01);
    return [within(clientX - left, COLUMNS), within(clientY - top, ROWS), side];
  }

  function press(event: BoardEvent): void {
    const [x, y, side] = placeOf(event);
    const gapTo = (cell: number): number =>
      Math.hypot((cell % COLUMNS) + 0.5 - x, Math.floor(cell / COLUMNS) + 0.5 - y);
    const end = gapTo(map.from) <= gapTo(map.to) ? "from" : "to";
    const reach = Math.max(0.7, event.pointerType === "touch" ? FINGER_REACH / side : 0);
    // A stroke that begins on the chosen tile rubs it out.
    const paint = map.tiles[cellAt(x, y)] === tile || event.button === 2 ? GRASS : tile;
    drags.set(event.pointerId, { job: gapTo(map[end]) <= reach ? end : paint, x, y });
    event.currentTarget.setPointerCapture(event.pointerId);
    if (gapTo(map[end]) > reach) move(event);
  }

  function move(event: BoardEvent): void {
    const drag = drags.get(event.pointerId);
    if (!drag) return;
    const [[x, y], { job }] = [placeOf(event), drag];
    const last = { x: Math.floor(drag.x), y: Math.floor(drag.y) };
    Object.assign(drag, { x, y });
    onChange((before) => {
      if (typeof job === "string")
        return before[job] === cellAt(x, y) ? before : { ...before, [job]: cellAt(x, y) };
      const tiles = before.tiles.slice();
      for (const point of [last, ...trail(last, { x, y }, 0)]) {
        const cell = cellAt(point.x, point.y);
        if (cell !== before.from && cell !== before.to) tiles[cell] = job;
      }
      return tiles.every((it, cell) => it === before.tiles[cell]) ? before : { ...before, tiles };
    });
  }

  function release({ pointerId }: BoardEvent): void {
    if (drags.delete(pointerId)) onRelease();
  }

  return (
    <div
      class="playground-board"
      role="img"
      aria-label="A map to paint on, with a start and a goal to drag"
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
    >
      <Picture
        width={COLUMNS * TILE}
        height={ROWS * TILE}
        shows={[answer]}
        paint={(brush) => paintPlayground(brush, map, answer, radius)}
      />
    </div>
  );
}
