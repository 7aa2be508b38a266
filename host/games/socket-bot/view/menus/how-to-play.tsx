import type { ComponentChildren } from "preact";
import { TilePicture } from "./pictures.tsx";

const LESSONS = [
  ["++[─*╴", "Power flows where arms meet. Panels can be moved, but never turned."],
  ["a!Da\\/", "A button needs power to open its door. A force field needs power to stop you."],
  ["@@$$^^", "Springs let you reach higher. Ride the red elevator up to leave."],
] as const;

export function HowToPlay(): ComponentChildren {
  return (
    <div class="columns lessons">
      {LESSONS.map(([codes, words]) => (
        <div key={codes}>
          <TilePicture codes={codes} />
          <p>{words}</p>
        </div>
      ))}
    </div>
  );
}
