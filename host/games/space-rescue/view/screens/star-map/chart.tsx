// The picture of the star map, with a button on each sector.

import type { ComponentChildren } from "preact";
import type { Brush } from "../../../../../gfx/brush.ts";
import { noise } from "../../../../../gfx/motion.ts";
import { faded, INK, PAPER, RAMPS } from "../../../../../gfx/palette.ts";
import { box, outline, oval, star } from "../../../../../gfx/shapes.ts";
import type { Point } from "../../../../../point.ts";
import { counted } from "../../../../../ui/format.ts";
import { Picture } from "../../../../../ui/widgets/picture.tsx";
import { SECTORS } from "../../../rules/star-map/sectors.ts";
import { LANDMARKS } from "../../art/landmarks.ts";
import { paintRepairs } from "../../art/repairs.ts";
import { bestsIn, countStars, isMended, isOpen, type MapProgress } from "./progress.ts";

const CHART = { width: 600, height: 600 };
/** Round the ship, clockwise from the top left. */
const PLACES: readonly Point[] = [
  [95, 95],
  [300, 78],
  [505, 95],
  [510, 300],
  [505, 495],
  [300, 510],
  [95, 495],
  [90, 300],
].map(([x, y]) => ({ x, y }));

interface ChartProps {
  readonly progress: MapProgress;
  readonly sector: number;
  readonly onChoose: (sector: number) => void;
}

export function Chart({ progress, sector, onChoose }: ChartProps): ComponentChildren {
  return (
    <div class="chart" role="group" aria-label="Sectors">
      <Picture {...CHART} shows={[progress]} paint={(brush) => paintChart(brush, progress)} />
      {SECTORS.map(({ name }, each) => {
        const { x, y } = PLACES[each];
        const stars = countStars(bestsIn(progress, each));
        return (
          <button
            key={name}
            type="button"
            aria-label={`${name}: ${isOpen(progress, each) ? counted(stars, "star") : "locked"}`}
            aria-pressed={each === sector}
            style={{ left: `${(100 * x) / CHART.width}%`, top: `${(100 * y) / CHART.height}%` }}
            onClick={() => onChoose(each)}
          >
            <span>{name.replace("The ", "")}</span>
          </button>
        );
      })}
    </div>
  );
}

function paintPadlock(brush: Brush): void {
  brush.cord(outline("M-10-4V-14A10 10 0 0 1 10-14V-4"), RAMPS.stone.light, 5, 2.5);
  brush.solid(box(-17, -7, 34, 27, 6), RAMPS.stone, { depth: 4, outline: 3 });
  brush.fill(box(-2.5, 1, 5, 11, 2.5), INK);
}

function paintChart(brush: Brush, progress: MapProgress): void {
  const { width, height } = CHART;
  brush.fill(box(0, 0, width, height), RAMPS.coal.deep);
  brush.glow(width / 2, height / 2, 380, faded(RAMPS.grape.shade, 0.75));
  for (let index = 0; index < 90; index++) {
    const size = 2 + 5 * noise(index, 3) ** 4;
    brush.fill(
      star(width * noise(index, 1), height * noise(index, 2), size, 1.2, 4),
      faded(PAPER, 0.6),
    );
  }
  PLACES.slice(1).forEach((to, leg) => {
    const [from, colour] = [
      PLACES[leg],
      isMended(progress, leg) ? RAMPS.sun.base : RAMPS.coal.light,
    ];
    for (let share = 0.35; share < 0.7; share += 0.1)
      brush.fill(
        oval(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, 4),
        colour,
      );
  });
  PLACES.forEach(({ x, y }, sector) => {
    const opacity = isOpen(progress, sector) ? 1 : 0.22;
    brush.at({ x, y: y - 10, scale: 0.42, opacity }, () => LANDMARKS[sector](brush));
    if (!isOpen(progress, sector)) brush.at({ x, y: y - 6 }, () => paintPadlock(brush));
  });
  const mended = SECTORS.map((_, sector) => isMended(progress, sector));
  brush.at({ x: width / 2 + 4, y: height / 2, scale: 0.7, angle: -0.3 }, () =>
    paintRepairs(brush, mended),
  );
}
