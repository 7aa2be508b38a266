import type { Brush } from "../../../../gfx/brush.ts";
import { line } from "../../../../gfx/shapes.ts";
import type { Point } from "../../rules/geometry.ts";
import { SCARF } from "../art/hero.ts";

const LINKS = 6;
const LINK_LENGTH = 12;

/** A chain that trails from the hero's neck, and flutters in a wind from ahead of her. */
export class Scarf {
  private readonly links: Point[] = Array.from({ length: LINKS }, () => ({ x: 0, y: 0 }));
  private clock = 0;

  advance(seconds: number, neck: Point, wind: number): void {
    this.clock += seconds;
    this.links[0] = { ...neck };
    for (let index = 1; index < LINKS; index++) {
      const [link, ahead] = [this.links[index], this.links[index - 1]];
      link.x += wind * seconds;
      link.y += (45 + Math.sin(this.clock * 9 - index * 1.1) * 130) * seconds;
      const slack = Math.min(1, LINK_LENGTH / Math.hypot(link.x - ahead.x, link.y - ahead.y));
      link.x = ahead.x + (link.x - ahead.x) * slack;
      link.y = ahead.y + (link.y - ahead.y) * slack;
    }
  }

  paint(brush: Brush): void {
    const ribbon = line(this.links.map(({ x, y }) => [x, y]));
    brush.cord(ribbon, SCARF.shade, 10);
    brush.at({ y: -1.5 }, () => brush.stroke(ribbon, SCARF.base, 6));
  }
}
