import type { ComponentChildren } from "preact";
import { liveryOf } from "../../ui/livery.ts";

const TILE_RAMPS = ["cherry", "ember", "sun", "leaf", "mint", "sky", "grape", "rose"];

/** The name, a letter to a tile. */
export function Logo(): ComponentChildren {
  return (
    <h1 class="logo" aria-label="Gridcade">
      {"GRIDCADE".split("").map((letter, index) => (
        <span
          key={index}
          aria-hidden="true"
          style={{ ...liveryOf(TILE_RAMPS[index]), "--place": index }}
        >
          {letter}
        </span>
      ))}
    </h1>
  );
}
