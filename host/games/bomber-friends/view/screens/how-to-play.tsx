import type { ComponentChildren } from "preact";
import { TICKS_PER_SECOND } from "../../../../sim/game/rules.ts";
import { capitalised } from "../../../../ui/format.ts";
import { LATEST_TUNING, POWER_UPS } from "../../rules/tuning.ts";
import { inWords, POWER_UP_WORDS } from "../words.ts";
import { LessonPicture, TokenPicture } from "./pictures.tsx";

export function HowToPlay(): ComponentChildren {
  const fuseSeconds = inWords(Math.round(LATEST_TUNING.fuseTicks / TICKS_PER_SECOND));
  return (
    <>
      <div class="bomber-lesson">
        <LessonPicture />
        <p>
          <strong>Drop a bomb, then get round a corner.</strong> {capitalised(fuseSeconds)} seconds
          later it burns in a cross, breaks crates and sets off other bombs. Be the last one
          standing in {inWords(LATEST_TUNING.roundsToWin)} rounds to win. If you fall, ride a cart
          round the rim and lob bombs: a knockout brings you back.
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
