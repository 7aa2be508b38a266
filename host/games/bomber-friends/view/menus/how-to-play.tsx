import type { ComponentChildren } from "preact";
import { POWER_UPS } from "../art/power-ups.ts";
import { POWER_UP_WORDS } from "../words.ts";
import { LessonPicture, TokenPicture } from "./pictures.tsx";

export function HowToPlay(): ComponentChildren {
  return (
    <>
      <div class="bomber-lesson">
        <LessonPicture />
        <p>
          <strong>Drop a bomb, then get round a corner.</strong> Two seconds later it burns in a
          cross, breaks crates and sets off other bombs. Be the last one standing in three rounds to
          win.
        </p>
      </div>
      <ul class="bomber-power-ups">
        {POWER_UPS.map((powerUp) => (
          <li key={powerUp}>
            <TokenPicture powerUp={powerUp} />
            <span>
              <strong>{POWER_UP_WORDS[powerUp][0]}</strong>
              {POWER_UP_WORDS[powerUp][1]}
            </span>
          </li>
        ))}
      </ul>
    </>
  );
}
