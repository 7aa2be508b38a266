import type { Brush } from "../../../../gfx/brush.ts";
import { box } from "../../../../gfx/shapes.ts";
import { JOINED, paintBelt } from "./belts.ts";
import { paintItem } from "./items.ts";

/** A shape grows grander as it goes along a belt. */
const PROCESSION = [
  { key: "CuCuCuCu", x: -166, radius: 24 },
  { key: "CrCr----", x: -122, radius: 30 },
  { key: "CrCyCbCg", x: -48, radius: 35 },
  { key: "CcCcCcCc:SrSrSrSr", x: 34, radius: 42 },
  { key: "SyRpSyRp:WwWwWwWw:CcCbCcCb:RrRrRrRr", x: 136, radius: 58 },
];

export function paintMascots(brush: Brush): void {
  const [east, west] = [1, 3];
  for (let x = -160; x <= 160; x += 64) {
    brush.at({ x, y: -22, scale: 0.64 }, () =>
      brush.within(box(-51, -51, 102, 102), () => paintBelt(brush, east, west, 0, JOINED)),
    );
  }
  for (const { key, x, radius } of PROCESSION)
    brush.at({ x, y: -12 - radius, angle: x / 900 }, () => paintItem(brush, key, radius));
}
