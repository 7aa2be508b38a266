// Between rounds. The brush's origin is the arena's middle, at 100 units to a tile.

import type { RoomContext } from "../../../../contract/online.ts";
import type { Brush } from "../../../../gfx/brush.ts";
import { easeOut, overshoot } from "../../../../gfx/motion.ts";
import { faded, INK, RAMPS } from "../../../../gfx/palette.ts";
import { drawPrompt } from "../../../../gfx/prompt.ts";
import { box, oval } from "../../../../gfx/shapes.ts";
import { counted } from "../../../../ui/format.ts";
import { isBattle } from "../../rules/options.ts";
import type { Bomber, Match } from "../../rules/state.ts";
import { characterIn, teamsOf } from "../art/characters.ts";
import { drawPortrait } from "../art/heads.ts";
import { drawPlaque, drawTrophy } from "../art/prizes.ts";
import { UNITS } from "../scene/layout.ts";
import { roleOf } from "../words.ts";
import { drawTrail } from "./trail.ts";

const WIDTH = 1160;
const ROW = 160;
const PRIZE_DELAY_SECONDS = 0.45;
const INKED = { colour: INK, outline: 0 };

/** `skipKey` is what to press to go on, if anyone can. */
export function drawScoreboard(
  brush: Brush,
  match: Match,
  seconds: number,
  skipKey: string | null,
  room: RoomContext | null,
): void {
  const hasTrail = !isBattle(match.options);
  const heading = match.round.stage ? "The adventure" : "The ladder";
  const height = 130 + ROW * (hasTrail ? 3 : match.round.bombers.length);
  const { rows, columns } = match.round.grid;
  const top = -height / 2;
  const scale = Math.min(1, ((rows - 3.5) * UNITS) / height, ((columns - 1) * UNITS) / WIDTH);
  brush.at({ y: (1 - easeOut(seconds / 0.3)) * -900, scale }, () => {
    drawPlaque(brush, -WIDTH / 2, top, WIDTH, height, RAMPS.cream);
    drawPlaque(brush, -300, top - 56, 600, 108, RAMPS.cherry);
    brush.text(hasTrail ? heading : `First to ${match.round.rules.roundsToWin}`, 0, top - 5, {
      size: 68,
    });
    if (hasTrail) {
      drawTrail(brush, match, seconds);
    } else {
      const rows = match.round.bombers.toSorted((one, other) => one.side - other.side);
      rows.forEach((bomber, row) =>
        brush.at({ y: top + 165 + row * ROW }, () => drawRow(brush, match, bomber, seconds, room)),
      );
    }
    if (skipKey === null || match.phaseTicks < match.tuning.scoreboardHoldTicks) return;
    brush.at({ y: top + height + 75, scale: 1.6 }, () =>
      drawPrompt(brush, `[${skipKey}] to go on`),
    );
  });
}

function drawRow(
  brush: Brush,
  match: Match,
  bomber: Bomber,
  seconds: number,
  room: RoomContext | null,
): void {
  const character = characterIn(bomber.seat, teamsOf(match));
  const { wins, knockouts } = match.seats[bomber.seat];
  const hasWon = bomber.side === match.round.winner;
  const ramp = RAMPS[character.colour];

  brush.fill(box(-WIDTH / 2 + 40, -68, WIDTH - 80, 136, 30), faded(ramp.base, hasWon ? 0.55 : 0.2));
  brush.at({ x: -450, y: 14, scale: 1.3 }, () =>
    drawPortrait(brush, character, hasWon ? "glad" : "calm"),
  );
  brush.text(character.name, -360, -22, { size: 64, align: "left", ...INKED });
  const record = `${roleOf(match, bomber, room)}, ${counted(knockouts, "knockout")}`;
  brush.text(record, -360, 34, {
    size: brush.legible(36),
    room: 490,
    align: "left",
    ...INKED,
    colour: RAMPS.bark.shade,
  });

  const places = match.round.rules.roundsToWin;
  const fit = Math.min(1, 3 / places);
  for (let place = 0; place < places; place++) {
    const x = 460 - (places - 1 - place) * 135 * fit;
    brush.fill(oval(x, 0, 46 * fit), faded(INK, 0.13));
    const isNew = hasWon && place === wins - 1;
    const size = isNew ? overshoot((seconds - PRIZE_DELAY_SECONDS) / 0.3) : Number(place < wins);
    if (size > 0.01) brush.at({ x, scale: size * 1.7 * fit }, () => drawTrophy(brush));
  }
}
