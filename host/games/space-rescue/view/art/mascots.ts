import type { Brush } from "../../../../gfx/brush.ts";
import { RAMPS } from "../../../../gfx/palette.ts";
import { outline, star, TURN } from "../../../../gfx/shapes.ts";
import { paintAstronaut } from "./astronaut.ts";
import { NOZZLE_HEIGHT, paintFlame, paintRocket } from "./rocket.ts";
import { paintPlanet } from "./sky.ts";

export function paintMascots(brush: Brush): void {
  for (const [x, y] of [
    [-186, -112],
    [-60, -124],
    [70, -122],
    [182, -30],
  ])
    brush.fill(star(x, y, 9, 3, 4), RAMPS.sun.light);
  brush.at({ x: 138, y: -72, scale: 0.44 }, () => paintPlanet(brush));
  brush.cord(outline("M-112-56C-80-6-50-4 8-44"), RAMPS.sun.base, 4, 2.5);
  brush.at({ x: -158, y: -26, angle: 0.85, scale: 0.3 }, () => {
    brush.at({ y: -NOZZLE_HEIGHT, angle: -TURN / 4, scale: 2.6 }, () => paintFlame(brush, 48));
    paintRocket(brush);
  });
  brush.at({ x: 14, y: -68, angle: 0.18, scale: 0.76 }, () => paintAstronaut(brush, "cheering"));
}
